# A floor plan or a room tile. with: plan, and s, the side of a square in millimetres.
extends: [builtin:ebbwall/look, builtin:ebbwall/scenery, builtin:ebbwall/flooring]
let:
  named: true    # whether rooms show their names
  floor_tag: ""    # printed under each room's name
  crowded: ""    # a square whose mark leaves room for a tile's tag
  tag_high: 5.8
parts:
  plan:
    - use: flooring
    - use:
        repeat: plan.grounds if ink == 'color' else []
        part: ground
        style: in_its_square
        with: {kind: "{{ item.kind }}"}
    - group:
        if: s > 15
        x: "{{ s * 0.035 }}"
        y: "{{ s * 0.05 }}"
        opacity: 0.28
        decoration: true
        low: hide
        elements:
          - use: {repeat: plan.furniture, part: shadow, style: in_its_square, with: {kind: "{{ item.kind }}"}}
    - use: {repeat: plan.furniture, part: furniture, style: in_its_square, with: {kind: "{{ item.kind }}"}}
    - group:
        repeat: "[1.7, 2.4, 3.1, 3.8] if s > 15 else [2]"
        as: spread
        opacity: "{{ 0.055 if s > 15 else 0.12 }}"
        decoration: true
        clip: true
        low: hide
        elements:
          - use: {part: walls, with: {bulk: "{{ spread }}", paint: ink}, x: "{{ s * 0.03 }}", y: "{{ s * 0.04 }}"}
    - use:
        repeat: plan.rooms | where('label')
        if: named
        part: name
        x: "{{ item.label.x * s }}"
        y: "{{ item.label.y * s }}"
        width: "{{ item.label.width * s }}"
        height: "{{ item.label.height * s }}"
    - use: {if: s > 15, part: walls, with: {bulk: 1.3, paint: "{{ neon }}"}, low: hide}
    - use: {part: walls, with: {bulk: 1, paint: ink}}
    - use: {repeat: plan.openings, part: opening, style: in_its_square, with: {kind: "{{ item.kind }}"}}
    - section:
        repeat: [[hiding, hiding], [terminals, terminal], [caches, cache], [posts, guard], [surveillance, surveillance]]
        as: mark
        elements:
          - use:
              repeat: "plan[mark[0]]"
              part: chip
              with: {kind: "{{ mark[1] }}"}
              let:
                shares: "{{ crowded and [item.x, item.y] == [crowded.x, crowded.y] }}"
                side: "{{ s * 0.72 - tag_high - 0.4 if shares else s * 0.66 }}"
              cx: "{{ (item.x + 0.5) * s }}"
              cy: "{{ (item.y + 0.5) * s - (tag_high / 2 + 0.3 if shares else 0) }}"
              size: "{{ side }}"
    - use:
        repeat: plan.hallway_posts
        part: post
        with: {turn: "{{ item.turn }}", label: "{{ item.number }}"}
        let:
          shares: "{{ crowded and [item.x, item.y] == [crowded.x, crowded.y] }}"
          side: "{{ s * 0.72 - tag_high - 0.4 if shares else s * 0.8 }}"
        cx: "{{ (item.x + 0.5) * s }}"
        cy: "{{ (item.y + 0.5) * s - (tag_high / 2 + 0.3 if shares else 0) }}"
        size: "{{ side }}"
  flooring:
    - section:
        if: plan.walls or not plan.rooms
        elements:
          - rect: {fill: "{{ floors_of.hallway }}", low: hide}
          - rect: {if: ink == 'low' and s < 15, fill: "{{ floors_of.faint }}", low: keep}
          - use: {part: pattern, with: {finish: hallway, across: "{{ plan.width }}", down: "{{ plan.height }}"}}
    # On a hallway's tile, this tells the cut from the lines between squares.
    - rect: {if: not plan.rooms, stroke: terminal, stroke_width: 1.2, dash: 0.6 1.4, decoration: true, low: keep}
    - group:
        repeat: plan.rooms
        let:
          finish: "{{ (tables.rooms | where('name', item.name) | first).flooring | default('marble') }}"
          tint: "{{ floors_of[item.role] if item.role in floors_of else finishes[finish] }}"
        x: "{{ item.x * s }}"
        y: "{{ item.y * s }}"
        width: "{{ item.width * s }}"
        height: "{{ item.height * s }}"
        elements:
          - rect: {fill: {radial: ["{{ tint }} 50%", "{{ tint }}"]}, decoration: true, low: {fill: white, stroke: none}}
          - use: {part: pattern, with: {across: "{{ item.width }}", down: "{{ item.height }}"}}
    - line: {repeat: "range(plan.width + 1)", x1: "{{ item * s }}", y2: 100%, style: seam}
    - line: {repeat: "range(plan.height + 1)", y1: "{{ item * s }}", style: seam}
    - rect:
        repeat: plan.closed
        x: "{{ item.x * s - 0.25 }}"
        y: "{{ item.y * s - 0.25 }}"
        width: "{{ item.width * s + 0.5 }}"
        height: "{{ item.height * s + 0.5 }}"
        fill: "{{ floors_of.outside if plan.openings | any('kind', 'entry') else floors_of.roofs }}"
        decoration: true
        low: {fill: white, stroke: none}
  # with: paint; and bulk, by which their glow and shadow are thicker
  walls:
    - rect:
        repeat: plan.rooms
        x: "{{ item.x * s }}"
        y: "{{ item.y * s }}"
        width: "{{ item.width * s }}"
        height: "{{ item.height * s }}"
        stroke: "{{ paint }}"
        stroke_width: "{{ bulk * min(s, 25) * (0.1 if plan.walls or not loop.first else 0.14) }}"
        decoration: true
        low: {stroke_width: "{{ min(s, 25) * (0.075 if plan.walls else 0.09) }}", stroke: ink}
    - line:
        repeat: plan.walls
        points: [["{{ item.x1 * s }}", "{{ item.y1 * s }}"], ["{{ item.x2 * s }}", "{{ item.y2 * s }}"]]
        stroke: "{{ paint }}"
        stroke_width: "{{ bulk * min(s, 25) * 0.14 }}"
        cap: square
        decoration: true
        low: {stroke_width: "{{ min(s, 25) * 0.11 }}", stroke: ink}
  # with: kind. It is drawn in the south wall of its square. The square beyond draws a door's other half.
  opening:
    - group:
        low: keep
        decoration: true
        elements:
          - rect: {if: kind == 'window', x: 14%, y: 95%, width: 72%, height: 8%, fill: "#a8dcf5"}
          # The glass would leave a thin wall looking open.
          - path:
              if: kind == 'window' and (ink == 'low' or box.width < 15)
              view: [100, 100]
              d: M14 94.5H86V97H14ZM14 103H86V105.5H14Z
              fill: ink
          - section:
              if: kind == 'door'
              elements:
                - path: {view: [100, 100], d: M8 100V88L13 83H87L92 88V100Z, fill: ink}
                - rect:
                    {x: 17%, y: 87%, width: 66%, height: 13.5%, fill: "{{ '#ffd23e' if ink == 'color' else 'white' }}"}
                - path:
                    if: box.width > 15
                    view: [100, 100]
                    d: M49 87H51V100H49ZM22 87H26V100H22ZM30 87H32V100H30ZM74 87H78V100H74ZM68 87H70V100H68Z
                    fill: ink
          - section:
              if: kind == 'entry'
              elements:
                - rect: {x: 12%, y: 91%, width: 76%, height: 14%, fill: "#a8dcf5", stroke: ink}
                - path: {view: [100, 100], d: M50 38L74 66H59V86H41V66H26Z, fill: ink}
  # A plate, which hides the lines under it. At playing size it is a lit sign.
  name:
    - row:
        let:
          lit: "{{ s > 15 and ink == 'color' }}"
          tall: "{{ item.label.height > 1 }}"
          type: "{{ max(6.5, s * 0.5, min(s * 0.9, 8)) }}"
          # It keeps clear of a door, unless it is too short of room.
          room: "{{ box.width - s * (0.36 if s > 15 or item.label.width > 2 else 0.16) }}"
          words: "{{ box.width > 11.5 and box.height > 4.6 and room > s }}"
          badge: "{{ not words or (room > 17 and not tall) }}"
          sign: "{{ s * 0.5 if s < 15 else s * 0.36 }}"
          beside: "{{ (sign + s * 0.07 if badge else 0) + s * (0.2 if s > 15 else 0.06) }}"
          note: "{{ floor_tag if words and (item.role != 'inset' or loop.first) }}"
          lines: "{{ 2 if item.name | length * type * 0.19 + beside > room and ' ' in item.name else 1 }}"
          letters: "{{ item.name | length if lines == 1 else item.name | length * 0.6 }}"
          needed: "{{ max(letters * type * 0.2 + 1.5, note | length * 1.4) + beside }}"
          high: "{{ lines * type * 0.36 + (3 if note else 0) }}"
        cx: 50%
        cy: 50%
        width: "{{ min(room, needed) if words else beside }}"
        height: "{{ max(high if words else 0, sign if badge else 0) + s * (0.12 if s > 15 else 0.06) }}"
        padding: "0 {{ s * (0.09 if s > 15 else 0.02) }}"
        gap: "{{ s * 0.07 }}"
        valign: middle
        align: center
        chamfer: "0 0 {{ s * 0.09 }} 0"
        fill: "{{ night if lit else 'white' }}"
        stroke: "{{ neon if lit }}"
        low: {fill: white, stroke: "{{ 'line' if s > 15 else 'none' }}"}
        elements:
          - icon: {if: badge, name: "{{ item.icon }}", size: "{{ sign }}", color: "{{ neon if lit else 'accent' }}"}
          - column:
              if: words
              elements:
                - text:
                    text: "{{ item.name }}"
                    style: title
                    height: "{{ lines * type * 0.36 }}"
                    align: center
                    size: "{{ type }}"
                    min_size: 6
                    color: "{{ 'white' if lit else 'ink' }}"
                - text:
                    if: note
                    text: "{{ note | replace(' and', ',') }}"
                    style: one_line
                    bold: true
                    height: 3
                    size: 7.5
                    leading: 1
                    align: center
                    valign: middle
                    color: "{{ neon if lit else 'muted' }}"
  # The plan with its letters and numbers, which take a margin `m` above it and to its left.
  lettered:
    - use:
        if: plan.rooms
        part: plan
        x: "{{ m }}"
        y: "{{ m }}"
        width: "{{ plan.width * s }}"
        height: "{{ plan.height * s }}"
    - text:
        repeat: plan.columns
        text: "{{ item }}"
        style: [figure, axis]
        x: "{{ m + loop.index0 * s }}"
        y: "{{ m * 0.25 - 0.6 }}"
        width: "{{ s }}"
        height: "{{ m * 0.6 }}"
    - text:
        repeat: range(plan.height)
        text: "{{ item + 1 }}"
        style: [figure, axis]
        x: "{{ m * 0.27 - 1.3 }}"
        y: "{{ m + item * s }}"
        width: "{{ m * 0.7 }}"
        height: "{{ s }}"
  # Every colour and mark of `plan`.
  legend:
    defaults: {across: 6, drop: []}
    elements:
      - grid:
          let:
            entries:
              - {part: chip, kind: terminal, name: Terminal, shown: true}
              - {part: chip, kind: cache, name: Cache, shown: true}
              - {part: chip, kind: guard, name: Mandatory post, shown: true}
              - {part: chip, kind: hallway, name: "Hallway post, facing", shown: "{{ plan.hallway_posts }}"}
              - {part: chip, kind: surveillance, name: Surveillance bead, shown: "{{ plan.surveillance }}"}
              - {part: chip, kind: hiding, name: Hiding spot, shown: true}
              - {part: swatch, kind: hallway, name: Hallway, shown: true}
              - {part: swatch, kind: room, name: Room, shown: true}
              - {part: swatch, kind: entrance, name: Entrance, shown: "{{ ink == 'color' }}"}
              - {part: swatch, kind: shaft, name: Elevator or stairs, shown: "{{ ink == 'color' }}"}
              - {part: swatch, kind: inset, name: Personal Elevator, shown: "{{ ink == 'color' }}"}
              - {part: swatch, kind: outside, name: "Outside: no\u00a0entry", shown: true}
              - {part: furniture, kind: desk, name: "Scenery: no\u00a0effect", shown: true}
              - {part: wall, kind: none, name: Wall, shown: true}
              - {part: wall, kind: window, name: "Window: a\u00a0wall", shown: true}
              - {part: wall, kind: door, name: Door, shown: true}
              - {part: wall, kind: entry, name: "Street door: a\u00a0wall",
                 shown: "{{ plan.openings | any('kind', 'entry') }}"}
              - {part: north, kind: none, name: North, shown: true}
          items: "{{ entries | where('shown') | where('name', 'not in', drop) }}"
          columns: "{{ across }}"
          gap: 1 0.7
          elements:
            - use: {part: "{{ item.part }}", with: {kind: "{{ item.kind }}"}, cy: 50%, size: 4.2}
            - text: {x: 5.4, right: 1, text: "{{ item.name }}", size: 7.5, min_size: 6, leading: 1, valign: middle}
  north:
    - icon: {name: navigation-2, fill: accent, color: accent, x: 10%, y: 10%, size: 80%}
  swatch:
    - section:
        let: {upstairs: "{{ kind == 'outside' and not plan.openings | any('kind', 'entry') }}"}
        if: ink == 'color'
        elements:
          - rect: {fill: "{{ floors_of['roofs' if upstairs else kind] }}", stroke: line, stroke_width: 0.2}
          - use: {if: kind == 'outside', part: ground, with: {kind: "{{ 'panels' if upstairs else 'tree' }}"}}
          - rect:
              repeat: "['wood', 'carpet', 'ceramic', 'tread'] if kind == 'room' else []"
              x: "{{ loop.index0 % 2 * 50 }}%"
              y: "{{ loop.index0 // 2 * 50 }}%"
              size: 50%
              fill: "{{ finishes[item] }}"
              decoration: true
    - rect:
        if: kind != 'outside' and ink == 'low'
        fill: "{{ floors_of.faint if kind == 'hallway' else 'white' }}"
        stroke: line
        low: keep
    - text: {if: kind == 'outside' and ink == 'low', text: no grid, size: 6, leading: 0.9, align: center}
  wall:
    - group:
        y: "{{ -0.9 if kind == 'entry' else -2 }}"
        size: "{{ box.width }}"
        elements:
          - rect: {y: 93%, height: 14%, fill: ink, low: keep}
          - use: {if: kind != 'none', part: opening}
          - use: {if: kind == 'door', part: opening, y: 100%, size: "{{ box.width }}", rotate: 180}
styles:
  in_its_square: {x: "{{ item.x * s }}", y: "{{ item.y * s }}", size: "{{ s }}", rotate: "{{ item.turn }}"}
  axis: {font: body, size: "{{ m * 1.4 }}", color: muted}
  seam:
    {stroke: "{{ '#76869a' if s > 15 else '#a7b3bf' }}", stroke_width: "{{ 0.08 + s * 0.009 }}", decoration: true}

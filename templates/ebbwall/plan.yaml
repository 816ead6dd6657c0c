# A floor plan or a room tile. with: plan, and s, the side of a square in millimetres.
extends: [builtin:ebbwall/look, builtin:ebbwall/scenery]
let:
  floors_of: {hallway: "#d8e1ea", room: "#f8efdf", entrance: "#fde3a7", shaft: "#bfe5e2", outside: "#e9f2e2"}
  named: true    # whether rooms show their names
  floor_tag: ""    # printed under each room's name
parts:
  plan:
    - use: flooring
    - use:
        repeat: plan.furniture + (plan.grounds if ink == 'color' else [])
        part: furniture
        with: {kind: "{{ item.kind }}"}
        x: "{{ item.x * s }}"
        y: "{{ item.y * s }}"
        size: "{{ s }}"
        rotate: "{{ item.turn }}"
    - group:
        opacity: 0.13
        decoration: true
        clip: true
        low: hide
        elements:
          - use: {part: walls, with: {bulk: 2}, x: "{{ s * 0.08 }}", y: "{{ s * 0.1 }}"}
    - use: {part: walls, with: {bulk: 1}}
    - use:
        repeat: plan.openings
        part: opening
        with: {kind: "{{ item.kind }}"}
        x: "{{ item.x * s }}"
        y: "{{ item.y * s }}"
        size: "{{ s }}"
        rotate: "{{ item.turn }}"
    - use:
        repeat: plan.rooms | where('label')
        if: named
        part: name
        x: "{{ item.label.x * s }}"
        y: "{{ item.label.y * s }}"
        width: "{{ item.label.width * s }}"
        height: "{{ item.label.height * s }}"
    - section:
        repeat: [[hiding, hiding], [terminals, terminal], [caches, cache], [posts, guard], [surveillance, surveillance]]
        as: mark
        elements:
          - use:
              repeat: "plan[mark[0]]"
              part: chip
              with: {kind: "{{ mark[1] }}"}
              x: "{{ (item.x + 0.14) * s }}"
              y: "{{ (item.y + 0.14) * s }}"
              size: "{{ 0.72 * s }}"
    - use:
        repeat: plan.hallway_posts
        part: post
        with: {turn: "{{ item.turn }}", label: "{{ item.number }}"}
        x: "{{ (item.x + 0.05) * s }}"
        y: "{{ (item.y + 0.05) * s }}"
        size: "{{ 0.9 * s }}"
  flooring:
    - rect: {if: plan.rooms, fill: "{{ floors_of.hallway }}", low: hide}
    - rect:
        repeat: plan.rooms
        let:
          use_of: {entrance: entrance, shaft: shaft, inset: shaft}
          tint: "{{ floors_of[use_of[item.role] if item.role in use_of else 'room'] }}"
        x: "{{ item.x * s }}"
        y: "{{ item.y * s }}"
        width: "{{ item.width * s }}"
        height: "{{ item.height * s }}"
        fill: {radial: ["{{ tint }} 35%", "{{ tint }}"]}
        low: hide
    - line: {repeat: "range(plan.width + 1)", x1: "{{ item * s }}", y2: 100%, style: seam}
    - line: {repeat: "range(plan.height + 1)", y1: "{{ item * s }}", style: seam}
    - rect:
        repeat: plan.closed
        x: "{{ item.x * s - 0.25 }}"
        y: "{{ item.y * s - 0.25 }}"
        width: "{{ item.width * s + 0.5 }}"
        height: "{{ item.height * s + 0.5 }}"
        fill: "{{ floors_of.outside }}"
        decoration: true
        low: {fill: white, stroke: none}
  # with: bulk, by which their shadow is thicker
  walls:
    - rect:
        repeat: plan.rooms
        x: "{{ item.x * s }}"
        y: "{{ item.y * s }}"
        width: "{{ item.width * s }}"
        height: "{{ item.height * s }}"
        stroke: ink
        stroke_width: "{{ bulk * s * (0.085 if plan.walls or item.role == 'inset' else 0.14) }}"
        low: {stroke_width: "{{ s * (0.075 if plan.walls else 0.09) }}", stroke: ink}
    - line:
        repeat: plan.walls
        points: [["{{ item.x1 * s }}", "{{ item.y1 * s }}"], ["{{ item.x2 * s }}", "{{ item.y2 * s }}"]]
        stroke: ink
        stroke_width: "{{ bulk * s * 0.14 }}"
        cap: square
        low: {stroke_width: "{{ s * 0.11 }}", stroke: ink}
  # with: kind. It is drawn in the south wall of its square.
  opening:
    - group:
        let: {pen: "{{ 0.12 + box.width * 0.014 }}"}
        low: keep
        decoration: true
        elements:
          - rect: {if: kind != 'window', x: 12%, y: 91%, width: 76%, height: 18%, fill: white}
          - rect: {if: kind == 'window', x: 14%, y: 96.5%, width: 72%, height: 7%, fill: "#a8dcf5"}
          - section:
              if: kind == 'swing'
              elements:
                - path:
                    view: [100, 100]
                    d: M12 100V26A76 74 0 0 1 88 100
                    fill: white
                    stroke: slategray
                    stroke_width: "{{ pen * 0.7 }}"
                - rect: {x: 10%, y: 25%, width: 8%, height: 75%, fill: "#8a5a2b"}
          - path:
              if: kind == 'slide'
              view: [100, 100]
              d: M12 93H36V107H12ZM64 93H88V107H64ZM32 84L50 64L68 84Z
              fill: "#8a5a2b"
          - path: {if: kind == 'entry', view: [100, 100], d: M50 35L78 72H60V102H40V72H22Z, fill: ink}
  name:
    - section:
        let:
          lift: "{{ s * 0.18 if floor_tag else 0 }}"
          tall: "{{ item.label.height > 1 }}"
          type: "{{ max(6.5, s * 0.55, min(s * 0.9, 8)) }}"
          words: "{{ box.width > 12 and box.height > 4.6 }}"
          badge: "{{ not words or box.width > 22 }}"
        elements:
          - icon: {if: tall, name: "{{ item.icon }}", cx: 50%, y: 10%, size: "{{ s * 0.62 }}", color: accent}
          - text:
              if: tall and words
              text: "{{ item.name }}"
              style: title
              x: "{{ min(3, s * 0.12) }}"
              y: 42%
              right: "{{ min(3, s * 0.12) }}"
              height: 36%
              align: center
              size: "{{ max(6, type * 0.9) }}"
              min_size: 6
          - row:
              if: not tall
              gap: "{{ s * 0.1 }}"
              bottom: "{{ lift }}"
              padding: "0 {{ s * 0.12 }}"
              align: center
              valign: middle
              elements:
                - icon: {if: badge, name: "{{ item.icon }}", size: "{{ s * 0.56 - lift / 2 }}", color: accent}
                - text:
                    let: {room: "{{ box.width - (s * 0.7 if badge else 0) }}"}
                    if: words
                    text: "{{ item.name }}"
                    style: title
                    width: "{{ 'auto' if item.name | length * type * 0.21 < room else min(room, type * 2) }}"
                    height: "{{ s - lift }}"
                    size: "{{ type }}"
                    min_size: 6
          - text:
              if: floor_tag and words and not tall
              text: "{{ floor_tag }}"
              style: [label, one_line]
              cx: 50%
              bottom: "{{ s * 0.125 }}"
              width: "{{ min(box.width - 6, 3 + floor_tag | length * 1.3) }}"
              height: 3.2
              size: "{{ 7.5 if s > 23 else 6 }}"
              spacing: 0.02
              align: center
              valign: middle
              fill: white
              radius: 1.6
              low: {fill: white, stroke: none}
  # The plan with its letters and numbers, which take a margin `m` above it and to its left.
  lettered:
    - use: {part: plan, x: "{{ m }}", y: "{{ m }}", width: "{{ plan.width * s }}", height: "{{ plan.height * s }}"}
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
        x: "{{ m * 0.32 - 1.55 }}"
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
              - {part: swatch, kind: hallway, name: Hallway, shown: "{{ ink == 'color' }}"}
              - {part: swatch, kind: room, name: Room, shown: "{{ ink == 'color' }}"}
              - {part: swatch, kind: entrance, name: Entrance, shown: "{{ ink == 'color' }}"}
              - {part: swatch, kind: shaft, name: Elevator or stairs, shown: "{{ ink == 'color' }}"}
              - {part: swatch, kind: outside, name: "Outside: no entry", shown: true}
              - {part: furniture, kind: desk, name: "Scenery: no effect", shown: true}
              - {part: wall, kind: none, name: Wall, shown: true}
              - {part: wall, kind: window, name: "Window: a wall", shown: true}
              - {part: wall, kind: swing, name: Door, shown: true}
              - {part: wall, kind: slide, name: "Sliding door, two-way", shown: true}
              - {part: wall, kind: entry, name: Street door, shown: "{{ plan.openings | any('kind', 'entry') }}"}
          items: "{{ entries | where('shown') | where('name', 'not in', drop) }}"
          columns: "{{ across }}"
          gap: 1 0.7
          elements:
            - use: {part: "{{ item.part }}", with: {kind: "{{ item.kind }}"}, cy: 50%, size: 4.2}
            - text: {x: 5.4, text: "{{ item.name }}", size: 7.5, min_size: 6, lines: 1, valign: middle}
  swatch:
    - rect: {fill: "{{ floors_of[kind] }}", stroke: line, stroke_width: 0.2, low: {fill: white, stroke: none}}
    - use: {if: kind == 'outside' and ink == 'color', part: furniture, with: {kind: tree}}
    - text: {if: kind == 'outside' and ink == 'low', text: no grid, size: 6, leading: 0.9, align: center}
  wall:
    - group:
        y: "{{ -2 if kind in ['none', 'window'] else -1.3 if kind == 'slide' else -0.7 }}"
        size: "{{ box.width }}"
        elements:
          - rect: {y: 93%, height: 14%, fill: ink, low: keep}
          - use: {if: kind != 'none', part: opening}
styles:
  axis: {size: "{{ m * 1.4 }}", color: muted}
  seam: {stroke: "#a7b3bf", stroke_width: "{{ 0.1 + s * 0.005 }}", decoration: true}

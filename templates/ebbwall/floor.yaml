# A floor with its plan; or, side by side, floors that have none.
extends: [builtin:ebbwall/plan, builtin:ebbwall/steps]
let:
  shown: "{{ together | default([row]) }}"
  first: "{{ game.floor_sheets[0].number in shown | map('number') }}"
  step_size: "{{ 8 if plan else 8.5 }}"
parts:
  # These parts draw the floor `f`.
  rooms:
    - column:
        gap: 1.2
        elements:
          - text: {if: f.plan, style: section, text: "{{ f.rooms | length }} rooms"}
          - text: {if: not f.plan, style: label, text: "{{ f.rooms | length }} rooms"}
          - grid:
              items: "{{ f.rooms }}"
              columns: "{{ 2 if f.plan and f.rooms | length > 14 else 1 }}"
              rows: "{{ longest if not f.plan }}"
              order: columns
              gap: "{{ '2 0' if f.plan else '0 0.7' }}"
              grow: 1
              elements:
                - use: "{{ 'room-line' if f.plan else 'room' }}"
          - text: {if: f.plan and f.rooms | where('kept'), text: "\\* It was on the floor before.", style: fine}
  room:
    - row:
        gap: 1.8
        padding: 0 1.8
        valign: middle
        fill: "{{ 'guard 9%' if item.guard else 'accent 7%' }}"
        chamfer: 0 0 1.8 0
        low: {fill: none, stroke: "{{ 'guard' if item.guard else 'none' }}", stroke_width: 0.2}
        let: {side: "{{ min(4.8, box.height - 0.6) }}"}
        elements:
          - use: {part: tick, size: "{{ side * 0.75 }}"}
          - icon: {name: "{{ item.icon }}", size: "{{ side }}", color: accent, weight: 1.8, low: {weight: 1.3}}
          - text:
              text: "{{ item.name }}{{ ' *' if item.kept }}"
              style: [title, one_line]
              upper: false
              size: "{{ min(11.5, side * 2.6) }}"
              markup: false
          - use: {if: item.guard, part: chip, with: {kind: guard}, size: "{{ side }}"}
  room-line:
    - row:
        gap: 1.4
        valign: middle
        elements:
          - icon: {name: "{{ item.icon }}", size: 3.3, color: accent}
          - text:
              {style: one_line, size: 8, leading: 1.1, markup: false, text: "{{ item.name }}{{ ' *' if item.kept }}"}
          - text: {if: box.width > 40, style: fine, width: auto, leading: 1.1, text: "{{ item.at }}"}
  # with: kind, count
  chips:
    - row:
        gap: 1.5
        valign: middle
        elements:
          - use: {part: chip, size: 7}
          - text: {style: [title, one_line], size: 11, upper: false, text: "{{ count | plural(kind) }}"}
  guards:
    - row:
        gap: 1.5
        valign: middle
        elements:
          - use: {part: chip, with: {kind: guard}, size: 7}
          - text:
              text: >-
                **{{ f.guards | length | plural('mandatory guard') }}**, level
                {{ f.number }}<br>{{ f.guards | map('name') | listing }}
              size: 8.5
              min_size: 6
              leading: 1.12
              height: 10
              valign: middle
  listed-floor:
    - column:
        gap: 1.8
        elements:
          - group:
              height: 11
              fill: accent
              chamfer: 0 0 3.5 0
              elements:
                - use: {part: tower, with: {lit: ["{{ f.number }}"]}, x: 2, y: 1.5, width: 10, height: 8}
                - text: {style: title, x: 14, size: 16, color: white, text: "{{ f.name }}"}
                - use:
                    {if: f.source != source, part: stamp, with: {source: "{{ f.source }}"}, right: 3, y: 3, width: 21}
          - row:
              gap: 1
              elements:
                - use: {part: chips, with: {kind: terminal, count: "{{ f.terminals }}"}, grow: 1.2}
                - use: {part: chips, with: {kind: cache, count: "{{ f.caches }}"}}
          - use: guards
          - use: {part: rooms, grow: 1}
  elevator:
    - text:
        text: >-
          :lift: **Personal Elevator{{ ', in ' ~ host if host }}.** {{ elevator_rules[:-1] | join(' ') }}
          {{ elevator_rules | last if not plan }}
        style: [body, panel]
        size: 8
        leading: 1.18
        padding: 1.6 2.5
  planned-steps:
    - column:
        gap: 1.4
        min_scale: 0.85
        let:
          steps:
            - {text: "{{ lay_a_plan }}"}
            - text: "{{ values.texts.chips }}"
              detail: >-
                {{ terminals | plural('terminal') }}: {{ plan.terminals | map('square') | join(', ') }}.<br>{{
                caches | plural('cache') }}: {{ plan.caches | map('square') | join(', ') }}.
            - text: "{{ rule.surveillance if plan.surveillance }}"
              detail: >-
                {{ plan.surveillance | length | plural('bead') }}: {{ plan.surveillance | map('square') | listing }}.
            - text: "{{ values.texts.guards }}"
              detail: >-
                {{ guards | length | plural('mandatory guard') }} of level {{ number }}:
                {{ guards | map('place') | listing | default('none') }}.
            - text: "{{ rule.hallway_posts if plan.hallway_posts }}"
              detail: "Hallway {{ plan.hallway_posts | map('place') | join('; ') }}."
            - text: "{{ 'This plan has no hallway posts: pencil in your own.' if not plan.hallway_posts }}"
            - {text: "{{ rule.base }} {{ rule.see_guide }}"}
            - {text: "{{ values.texts.network | expand if first }}"}
        elements:
          - text: {style: section, text: Set up}
          - use:
              repeat: steps | where('text')
              part: step
              with: {n: "{{ loop.index }}", text: "{{ item.text }}", detail: "{{ item.detail | default('') }}"}
elements:
  - column:
      if: plan
      let: {f: "{{ row }}"}
      gap: 2.2
      elements:
        - use: {part: masthead, with: {title: "{{ name }}", source: house, lit: ["{{ number }}"]}, height: 21}
        - group:
            grow: 1
            elements:
              - use:
                  let: {m: 5, s: "{{ min((box.width - 6) / plan.width, (box.height - 6) / plan.height, 14) }}"}
                  part: lettered
                  cx: 50%
                  cy: 50%
                  width: "{{ plan.width * s + 6 }}"
                  height: "{{ plan.height * s + 6 }}"
        - use: {part: legend, height: 14.5}
        - row:
            gap: 6
            before: 0.8
            let:
              crowded: "{{ max(terminals, caches) > 16 or guards | length > 2 or plan.hallway_posts | length > 4 }}"
            height: "{{ 84 if crowded else 70 }}"
            elements:
              - use: {part: rooms, width: "{{ 66 if rooms | length > 14 else 48 }}"}
              - use: planned-steps
        - use: elevator
        - use: {part: credit, with: {words: "This plan is ours, not the publisher's."}}
  - column:
      if: not plan
      let: {longest: "{{ shown | map('room_count') | max }}"}
      gap: 3.5
      elements:
        - use: {part: masthead, with: {title: "{{ name }}", lit: "{{ shown | map('number') }}"}, height: 21}
        - row:
            grow: 1
            gap: 5
            elements:
              - use: {repeat: shown, as: f, part: listed-floor}
        - text:
            text: >-
              {{ 'Rooms are in the floorplan book’s order.' if source == 'official' }}
              A star marks a room that was on the floor before, and a shield a room with a mandatory post.
            size: 8
            color: muted
        - row:
            gap: 7
            elements:
              - use:
                  part: setting-up
                  with: {lay: "{{ rule.book if source == 'official' else 'Lay out the rooms to a plan of your own.' }}"}
                  grow: 1.25
              - column:
                  gap: 3
                  elements:
                    - use: changing
                    - use: elevator
        - use: credit

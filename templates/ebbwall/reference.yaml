# The whole companion on one page.
extends: [builtin:ebbwall/diagrams, builtin:ebbwall/steps]
let: {step_size: 8, stamped: false}
parts:
  building:
    - column:
        gap: 1
        min_scale: 0.9
        elements:
          - row:
              gap: 2
              elements:
                - text: {style: section, text: The building}
                - use: {part: stamp, with: {source: "{{ game.source }}"}, width: 22}
          - row:
              padding: 0 1.2
              gap: 2
              elements:
                - text: {style: label, text: Floor}
                - text:
                    repeat: game.floor_sheets
                    text: "{{ item.number }}"
                    style: [label, figure]
                    width: 7
                    size: 10
                    color: ink
          - table:
              grow: 1
              items: "{{ game.all_rooms }}"
              each: room
              stripe: accent 6%
              cell_padding: 0.2 1.2
              elements:
                - icon: {name: "{{ room.icon }}", size: 3.8, color: accent}
                - text: {size: 8.5, min_size: 6, lines: 1, text: "{{ room.name }}"}
                - group:
                    repeat: room.floors
                    width: 7
                    height: 4.2
                    elements:
                      - use: {if: item.guard, part: chip, with: {kind: guard}, cx: 50%, size: 4.2}
                      - polygon:
                          if: item.present and not item.guard
                          sides: 4
                          cx: 50%
                          cy: 50%
                          width: 4.6
                          height: 2.6
                          fill: accent
                          low: keep
          - row:
              repeat: [terminal, cache]
              as: kind
              padding: 0 1.2
              gap: 2
              valign: middle
              elements:
                - use: {part: chip, size: 4.6}
                - text: {style: body, bold: true, text: "{{ kind | capitalize }}s"}
                - text: {repeat: game.floor_sheets, style: figure, width: 7, size: 12, text: "{{ item[kind ~ 's'] }}"}
          - text: {style: fine, text: "A diamond: the room is on that floor. A shield: it also has a mandatory post."}
          - text: {style: section, before: 2, text: Personal Elevator}
          - use: {part: inset, height: 17, before: 0.8}
          - list: {items: "{{ elevator_rules }}", size: 8, leading: 1.2, gap: 0.6, marker_color: accent}
  security:
    - column:
        gap: 0.7
        min_scale: 0.9
        elements:
          - row:
              gap: 2
              elements:
                - text: {style: section, text: Abilities and patrols}
                - use: {part: stamp, with: {source: official}, width: 22}
          - section:
              repeat: "game.traits | where('source', 'official')"
              as: trait
              let: {number: N}
              elements:
                - line: {if: not loop.first, stroke: line, stroke_width: 0.2, height: 0.2}
                - row:
                    grow: 1
                    gap: 3
                    valign: middle
                    elements:
                      - use: {part: diagram, width: 54, height: 30}
                      - column:
                          gap: 1
                          elements:
                            - text: {style: title, size: 13, text: ":{{ trait.icon }}: {{ trait.name }}"}
                            - text:
                                text: "**{{ trait.kind | capitalize }}.** {{ trait.text | expand }}"
                                style: body
                                size: 8.5
                                leading: 1.2
elements:
  - column:
      gap: 3
      elements:
        - use:
            part: masthead
            with: {title: Ebbwall reference, source: "{{ game.source }}", lit: [1, 2, 3]}
            height: 21
        - row:
            grow: 1
            gap: 7
            elements:
              - use: {part: building, width: 68}
              - use: security
        - use: rulings
        - row:
            gap: 4
            padding: 2 3
            fill: accent 7%
            chamfer: 0 0 3 0
            elements:
              - column:
                  repeat: values.marks
                  gap: 1
                  elements:
                    - use: {part: stamp, with: {source: "{{ item.key }}"}, width: 23, height: 4.6}
                    - text: {style: fine, text: "{{ item.value }}"}
        - use: credit

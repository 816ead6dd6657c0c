# Row fields: name, team.
extends: builtin:cyber-cycles/parts
let: {light: "{{ 'white' if team.dark else 'ink' }}", is_tall: "{{ box.height > 120 }}"}
styles:
  line_name: {font: condensed, size: 8, leading: 1.05, valign: middle, width: 25}
elements:
  - rect: {height: 13, fill: "{{ team.color }}", bleed: true}
  - icon: {name: "{{ team.emblem }}", x: 4, y: 3.4, size: 7.5, color: "{{ light }}", low: {color: "{{ team.color }}"}}
  - text:
      text: "Team {{ name }}"
      style: [display, one_line]
      x: 14
      y: 3
      right: 30
      height: 8.5
      italic: true
      size: 18
      valign: middle
      color: "{{ light }}"
  - path: {right: 0, width: 32, height: 13, view: [32, 13], d: M6 0H32V13H0Z, fill: "{{ team.color }} 16%", low: hide}
  - use: {part: bike, right: 4, y: 1.6, width: 20, height: 11}
  - row:
      x: 4
      right: 4
      y: 14.5
      height: "{{ 23 if is_tall else box.height - 18 }}"
      gap: 1.5
      elements:
        - column:
            width: 25
            gap: 1.2
            elements:
              - space: 3.4
              - text: {text: "**King as a {{ values.king_move }}:** tick when it is used", style: line_name, grow: 1}
              - text: {text: "**Points:** write them when it finishes", style: line_name, grow: 1}
        - column:
            repeat: values.cycles
            gap: 1.2
            elements:
              - text:
                  text: "{{ 'Cycle ' if values.cycles < 5 }}{{ item }}"
                  style: [display, one_line]
                  height: 3.4
                  size: 8
                  align: center
              - group:
                  grow: 1
                  stroke: ink
                  stroke_width: 0.3
                  chamfer: 1.5 0
                  elements:
                    - icon: {name: crown, cx: 50%, cy: 50%, size: 5.5, color: line, weight: 1.5, low: keep}
              - rect: {grow: 1, stroke: ink, stroke_width: 0.3, chamfer: 1.5 0}
  # Two teams leave room on the sheet for a picture and a reminder of the rules.
  - section:
      if: is_tall
      elements:
        - use: {part: dusk, y: 41, height: 32}
        - use: {part: bike, cx: 50%, y: 43, width: 52, height: 28.6}
        - column:
            x: 4
            right: 4
            y: 76
            bottom: 4
            gap: 1
            valign: spread
            min_scale: 0.85
            elements:
              - section:
                  repeat: "{'A round': values.round, 'Card powers': values.powers}"
                  as: block
                  elements:
                    - heading: {text: "{{ block.key }}", size: 10, before: 0.5}
                    - text:
                        repeat: block.value | expand
                        text: "**:{{ item.icon }}: {{ item.name }}.** {{ item.short }}"
                        size: 9
                        leading: 1.15

# Row fields: name, team.
extends: builtin:cyber-cycles/parts
let: {light: "{{ 'white' if team.dark else 'ink' }}"}
elements:
  - rect: {height: 17, fill: "{{ team.color }}", bleed: true}
  - icon: {name: "{{ team.emblem }}", x: 5, y: 4, size: 10, color: "{{ light }}", low: {color: "{{ team.color }}"}}
  - text:
      text: "Team {{ name }}"
      style: display
      x: 18
      y: 3
      right: 4
      height: 12
      italic: true
      size: 21
      min_size: 10
      lines: 1
      valign: middle
      color: "{{ light }}"
  - use: {part: bike, x: 5, y: 20.5, width: 30, height: 13}
  - text:
      text: >-
        :crown: Each cycle may play one **King as a {{ values.king_move }}**, once a race. Tick its box when it does.
      x: 39
      y: 20
      right: 4
      height: 15
      size: 8.5
      min_size: 7
      valign: middle
  - row:
      x: 5
      right: 5
      y: 38
      height: 20
      gap: 2
      elements:
        - group:
            repeat: values.cycles
            fill: "{{ team.color }} 12%"
            chamfer: 2 0
            elements:
              - text:
                  text: "{{ 'Cycle ' if values.cycles < 6 }}{{ item }}"
                  style: display
                  y: 2
                  height: 4
                  size: 9
                  min_size: 6
                  align: center
              - rect: {cx: 50%, y: 7.5, size: 10, fill: white, stroke: ink, stroke_width: 0.35}
              - icon: {name: crown, cx: 50%, y: 9.5, size: 6, color: line, weight: 1.5, low: keep}

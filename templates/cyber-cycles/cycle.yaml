# A tent: a base flap, two sides that meet at the top, and a second flap. Row fields: name, team, number.
extends: builtin:cyber-cycles/parts
parts:
  side:
    - rect: {y: 8.5, fill: {linear: ["{{ team.color }} 45%", white], angle: 90}, low: hide}
    - rect: {height: 8.6, fill: "{{ team.color }}", low: hide}
    - section:
        let: {pen: "{{ 'white' if team.dark else 'ink' }}"}
        elements:
          - icon:
              name: "{{ team.emblem }}"
              x: 3
              y: 1.5
              size: 6
              color: "{{ pen }}"
              low: {color: "{{ team.color }}"}
          - text:
              text: "{{ number }}"
              style: [display, centred]
              right: 2.5
              y: 1
              width: 8
              height: 7
              size: 19
              color: "{{ pen }}"
    - use: {part: bike, cx: 50%, y: 9.1, width: 21.4, height: 11.8}
elements:
  # The far side is mirrored, so that both face the same way along the track.
  - use: {part: side, y: 10.5, height: 21.5, rotate: 180, with: {mirrored: true}}
  - use: {part: side, y: 32, height: 21.5}
  - line:
      repeat: [10.5, 32, 53.5]
      y: "{{ item }}"
      stroke: "{{ 'white' if item == 32 and team.dark else 'ink' }}"
      stroke_width: 0.2
      dash: 1 0.8
  - text: {text: Glue, style: label, height: 10.5, align: center, valign: middle, rotate: 180}
  - text: {text: "{{ name }}", style: label, x: 2, right: 2, y: 53.5, min_size: 6, align: center, valign: middle}

# One side of a cycle's standee. Row fields: team, number.
extends: builtin:cyber-cycles/parts
parts:
  side:
    - rect: {y: 8.5, fill: {linear: ["{{ team.color }} 45%", white], angle: 90}, bleed: true, low: hide}
    - rect: {height: 8.6, fill: "{{ team.color }}", bleed: true, low: hide}
    - section:
        let: {pen: "{{ 'white' if team.dark else 'ink' }}"}
        elements:
          - icon:
              {name: "{{ team.emblem }}", x: 3, y: 1.8, size: 6, color: "{{ pen }}", low: {color: "{{ team.color }}"}}
          - text:
              {text: "{{ number }}", style: [display, centred], right: 2.5, y: 2, width: 8, height: 6.2, size: 17,
               leading: 1, color: "{{ pen }}"}
    - use: {part: bike, cx: 50%, y: 9.1, width: 21.4, height: 11.8}
elements:
  # The far side is mirrored, so that both face the same way along the track.
  - use: {id: one_side, part: side, with: {mirrored: "{{ panel == 'back' }}"}}

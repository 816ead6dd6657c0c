# A whole tent, for packs that print their cycles as flat strips of 23 x 64 mm. Row fields: name, team, number.
extends: builtin:cyber-cycles/cycle-side
elements:
  - use: {id: one_side, if: false}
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

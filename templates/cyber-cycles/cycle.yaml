# A whole tent, for packs that print their cycles as flat strips of 23 x 64 mm. Row fields: name, team, number.
extends: builtin:cyber-cycles/parts
elements:
  - group:
      repeat: [back, front]
      y: "{{ 10.5 if item == 'back' else 32 }}"
      height: 21.5
      rotate: "{{ 180 if item == 'back' else 0 }}"
      clip: true
      elements:
        - use: {layout: "builtin:cyber-cycles/cycle-side", with: {panel: "{{ item }}"}}
  - line:
      repeat: [10.5, 32, 53.5]
      y: "{{ item }}"
      stroke: "{{ 'white' if item == 32 and team.dark else 'ink' }}"
      stroke_width: 0.2
      dash: 1 0.8
  - text: {text: Glue, style: label, height: 10.5, align: center, valign: middle, rotate: 180}
  - text: {text: "{{ name }}", style: label, x: 2, right: 2, y: 53.5, min_size: 6, align: center, valign: middle}

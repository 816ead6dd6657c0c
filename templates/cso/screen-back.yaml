# Row: a team. The side that the enemy sees.
extends: builtin:cso/parts
elements:
  # The first team's lookouts, or the second's fortress.
  - group:
      if: panel == 'back'
      x: 4
      y: 8
      width: 132
      height: 112
      clip: true
      elements:
        - image: {if: index == 1, file: "{{ valley }}", y: -68, width: 288, height: 180, low: keep}
        - image:
            if: index > 1
            file: "builtin:cso/{{ 'fortress-lines' if ink == 'low' else 'fortress' }}.svg"
            fit: fill
            low: keep
  - rect: {if: panel == 'back', x: 4, y: 8, width: 132, height: 112, stroke: "{{ color }}", low: only}
  - text:
      if: panel == 'back'
      text: "Team {{ name }}"
      style: [display, centred, one_line]
      x: 4
      y: 120
      width: 132
      height: 26
      size: 38
      color: white
      fill: "{{ color }}"
  - text: {if: panel == 'back', text: "{{ pack.name }}", style: [display, centred], x: 4, y: 149, width: 132,
           height: 14, size: 15}
  - group:
      if: panel != 'back'
      x: 4
      y: 8
      width: 52
      height: 154
      elements:
        - use: {part: hill, with: {pen: line, ground: manila 50%}}
        - icon: {name: "{{ emblem }}", cx: 50%, cy: 48%, size: 28, color: "{{ color }}", low: {size: 14}}

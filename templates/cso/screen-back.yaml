# Row: a team. The side that the enemy sees.
extends: builtin:cso/parts
elements:
  # The first team's lookouts, or the second's fortress.
  - group:
      x: 64
      y: 8
      width: 124
      height: 92
      clip: true
      low: {stroke: "{{ color }}"}
      elements:
        - image:
            file: "{{ valley }}"
            x: "{{ 0 if index == 1 else -144 }}"
            y: "{{ -59 if index == 1 else -42 }}"
            width: 268
            height: 167.5
            low: keep
  - text:
      {text: "Team {{ name }}", style: [display, centred, one_line], x: 64, y: 100, width: 124, height: 26, size: 38,
       color: white, fill: "{{ color }}"}
  - text:
      text: "{{ pack.name }}"
      style: [display, centred, one_line]
      x: 64
      y: 129
      width: 124
      height: 10
      size: 15
  - group:
      repeat: [4, 196]
      x: "{{ item }}"
      y: 8
      width: 52
      height: 134
      elements:
        - use: {part: hill, with: {pen: line, ground: manila 50%}}
        - icon: {name: "{{ emblem }}", cx: 50%, cy: 48%, size: 28, color: "{{ color }}"}

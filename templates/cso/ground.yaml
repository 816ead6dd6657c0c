# The valley, for the board and for diagrams of it.
extends: builtin:cso/parts
parts:
  terrain:
    - image: {file: "builtin:cso/{{ 'terrain-lines' if ink == 'low' else 'terrain' }}.svg", fit: fill, low: keep}
  # One space of a diagram.
  patch:
    - group:
        clip: true
        fill: "#e2ebc2"
        low: hide
        elements:
          - use: {part: hill, x: 45%, y: -30%, width: 75%, height: 110%, with: {pen: line 70%, ground: "#dde0a8"}}
    - rect: {stroke: ink, stroke_width: 0.35}

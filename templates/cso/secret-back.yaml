extends: builtin:cso/parts
elements:
  - use: {part: hill, x: 2.5, y: 4, width: 22, height: 30, with: {pen: accent 80%, ground: accent}}
  - icon: {name: secret, cx: 50%, y: 10, size: 11, color: white, weight: 1.6, low: {weight: 0.8}}
  - text: {text: Secret, style: display, size: 11, color: white, y: 22, height: 6, align: center}

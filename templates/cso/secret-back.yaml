extends: builtin:cso/parts
elements:
  - rect: {fill: accent, bleed: true}
  - use: {part: hill, x: 2, y: 5, width: 23, height: 28, with: {pen: accent 80%}}
  - icon: {name: secret, cx: 50%, y: 10, size: 11, color: white, weight: 1.6}
  - text: {text: Secret, style: display, size: 11, color: white, y: 22.5, height: 6, align: center}

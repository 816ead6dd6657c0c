extends: builtin:cso/parts
elements:
  - rect: {fill: manila, bleed: true}
  - use: {part: hill, x: 2, y: 5, width: 23, height: 28, with: {pen: line}}
  - icon: {name: package, cx: 50%, y: 10, size: 11, weight: 1.6}
  - text: {text: Part, style: display, size: 11, y: 22.5, height: 6, align: center}

extends: builtin:cso/parts
elements:
  - use: {part: hill, x: 2.5, y: 4, width: 22, height: 30, with: {pen: line, ground: manila}}
  - icon: {name: package, cx: 50%, y: 10, size: 11, weight: 1.6, low: {weight: 0.8}}
  - text: {text: Part, style: display, size: 11, y: 22.5, height: 6, align: center}

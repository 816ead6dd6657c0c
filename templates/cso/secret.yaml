extends: builtin:cso/parts
elements:
  - use: {part: stamp, x: 4, right: 4, y: 4, height: 5, with: {word: Secret}}
  - icon: {name: "{{ icon }}", cx: 50%, y: 12.5, size: 14, weight: 1.5, low: {weight: 0.8}}
  - text: {text: "{{ word }}", style: [display, centred, one_line], size: 12, x: 2, right: 2, y: 28.5, height: 6}

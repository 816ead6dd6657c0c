extends: builtin:cyber-cycles/parts
elements:
  - use: hatch
  - rect: {cx: 50%, cy: 50%, width: 35, height: 33, chamfer: 5 0, fill: white, low: hide}
  - use: {part: bike, cx: 50%, y: 12, width: 30, height: 16.5, with: {team: {color: "#c8175d"}}}
  - text: {text: Rival, style: [display, centred], italic: true, y: 30, height: 8, size: 17}

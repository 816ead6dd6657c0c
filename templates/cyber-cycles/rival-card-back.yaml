extends: builtin:cyber-cycles/parts
elements:
  - use: hatch
  - rect: {cx: 50%, cy: 50%, width: 37, height: 37, chamfer: 5 0, fill: white, low: hide}
  - use: {part: bike, cx: 50%, cy: 50% - 5, width: 32, height: 17.6, with: {team: {color: "#ff3d8b"}}}
  - text: {text: Rival, style: [display, centred], italic: true, cy: 50% + 10, height: 8, size: 17}

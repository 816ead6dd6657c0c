extends: builtin:cyber-cycles/parts
elements:
  - use: hatch
  - rect: {cx: 50%, cy: 50%, size: 23, chamfer: 4 0, fill: white, low: hide}
  - use: {part: chevrons, cx: 50%, y: 10.5, width: 14, height: 7}
  - text: {text: "Cyber\nCycles", style: display, italic: true, y: 19.5, height: 8, size: 10, align: center}

extends: builtin:cyber-cycles/parts
elements:
  - use: hatch
  - rect: {cx: 50%, cy: 50%, width: 44, height: 42, chamfer: 7 0, fill: ink}
  - use: {part: chevrons, cx: 50%, y: 29, width: 22, height: 10}
  - text:
      text: "Cyber\nCycles"
      style: display
      y: 42.5
      height: 17
      italic: true
      size: 23
      align: center
      color: white

extends: builtin:cyber-cycles/parts
elements:
  - use: hatch
  - rect: {cx: 50%, cy: 50%, width: 46, height: 48, chamfer: 7 0, fill: white, stroke: ink, stroke_width: 0.8}
  - use: {part: bike, cx: 50%, y: 25.5, width: 34, height: 18.7, with: {team: {color: "#f2b705"}}}
  - text:
      text: "Cyber\nCycles"
      style: display
      y: 45.5
      height: 17
      italic: true
      size: 23
      align: center

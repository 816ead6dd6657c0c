extends: builtin:cyber-cycles/parts
elements:
  - rect: {fill: ink, bleed: true}
  - rect: {x: 2, y: 2, size: 33, chamfer: 4 0, stroke: neon, stroke_width: 0.5}
  - icon: {name: flag, cx: 50%, y: 5.5, size: 13, color: neon}
  - text: {text: Leader, style: display, italic: true, y: 20, height: 7, size: 17, align: center, color: white}
  - text: {text: Acts first all round, y: 27.5, height: 4, size: 8, font: condensed, align: center, color: white}

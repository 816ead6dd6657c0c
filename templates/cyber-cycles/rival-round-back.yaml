extends: builtin:cyber-cycles/parts
elements:
  - use: hatch
  - rect: {cx: 50%, cy: 50%, width: 31, height: 35, chamfer: 5 0, fill: ink}
  - text: {text: Rival round, style: display, y: 18.5, height: 5, size: 10, align: center, color: neon}
  - text: {text: "{{ number }}", style: display, italic: true, y: 25, height: 20, size: 38, align: center, valign: middle, color: white}

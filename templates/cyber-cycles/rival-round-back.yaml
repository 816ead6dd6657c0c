extends: builtin:cyber-cycles/parts
elements:
  - use: hatch
  - rect: {cx: 50%, cy: 50%, width: 31, height: 35, chamfer: 5 0, fill: ink}
  - text: {text: Rival round, style: display, y: 17, height: 5, size: 10, align: center, color: neon}
  - text: {text: "{{ number }}", style: display, italic: true, y: 22, height: 17, size: 38, align: center, valign: middle, color: white}
  - text: {if: seed, text: "Seed {{ seed }}", font: condensed, cx: 50%, width: 27, y: 39, height: 8.5, size: 8, min_size: 6, align: center, valign: middle, color: neon}

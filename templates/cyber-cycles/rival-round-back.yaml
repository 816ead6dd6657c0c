extends: builtin:cyber-cycles/parts
elements:
  - use: hatch
  - rect: {cx: 50%, cy: 50%, width: 31, height: 35, chamfer: 5 0, fill: ink}
  - text: {text: Rival round, style: display, y: 17, height: 5, size: 10, align: center, color: neon}
  - text: {text: "{{ number }}", style: [display, centred], italic: true, y: 22, height: 17, size: 38, color: white}
  - text:
      if: seed
      text: "Seed {{ seed }}"
      style: centred
      y: 39
      cx: 50%
      width: 27
      height: 8.5
      font: condensed
      size: 8
      min_size: 6
      color: neon

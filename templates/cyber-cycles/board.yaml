extends: builtin:cyber-cycles/parts
let: {b: "{{ game.board }}", cw: "{{ game.board.cell.width }}", ch: "{{ game.board.cell.height }}"}
seams_x: "{{ range(0, b.width + 1, cw) }}"
seams_y: "{{ range(0, b.height + 1, ch) }}"
elements:
  - group:
      width: "{{ cw * 4 }}"
      height: "{{ ch }}"
      fill: ink
      chamfer: "{{ '0 16 0 0' if b.columns > 4 else 0 }}"
      elements:
        - use: {part: chevrons, x: 8, y: 12, width: 26, height: 15}
        - text:
            text: "{{ pack.name }}"
            style: display
            x: 39
            y: 9
            right: 8
            height: 21
            italic: true
            size: 56
            min_size: 14
            lines: 1
            color: white
            valign: middle
        - text:
            text: "{{ b.spaces | length }} spaces{{ '  ·  seed ' ~ seed if seed }}"
            x: 39
            y: 32
            height: 8
            font: heading
            size: 14
            color: neon
  - row:
      repeat: "[values.round, values.powers][:b.columns // 4 - 1]"
      as: entries
      x: "{{ cw * 4 * loop.index + 3 }}"
      y: 4
      width: "{{ cw * 4 - 6 }}"
      height: "{{ ch - 9 }}"
      gap: 2.5
      elements:
        - column:
            repeat: entries | expand
            padding: 3
            gap: 1.5
            chamfer: 4 0
            fill: neon 13%
            elements:
              - heading: {text: ":{{ item.icon }}: {{ item.name }}", size: 15}
              - text: {text: "{{ item.text }}", size: 11, min_size: 8, leading: 1.2, grow: 1}
  - use: lane
  - group:
      repeat: b.spaces
      as: s
      let: {t: "{{ s.t }}"}
      x: "{{ s.column * cw + 1.25 }}"
      y: "{{ s.row * ch + 3 }}"
      width: "{{ cw - 2.5 }}"
      height: "{{ ch - 6 }}"
      fill: white
      stroke: "{{ t.color }}"
      stroke_width: 0.35
      low: {stroke: muted 70%, stroke_width: 0.15}
      chamfer: 3
      elements:
        - rect: {height: 7, chamfer: 3 3 0 0, fill: "{{ t.color }} 20%", low: hide}
        - text: {text: "{{ s.number }}", style: display, height: 7, size: 15, align: center, valign: middle}
        - use: {part: terrain, cx: 50%, y: 7, size: 37}
  - use: ends
  - use: arrows

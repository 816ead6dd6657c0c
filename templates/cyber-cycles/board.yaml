extends: builtin:cyber-cycles/dashboard
let:
  b: "{{ game.board }}"
  cw: "{{ game.board.cell.width }}"
  ch: "{{ game.board.cell.height }}"
  sheets: "{{ b.columns // 4 }}"
  has_markers: "{{ values.markers is defined }}"
  roomy: "{{ sheets > 2 }}"
seams_x: "{{ range(0, b.width + 1, cw) }}"
seams_y: "{{ range(0, b.height + 1, ch) }}"
styles:
  panel: {y: 3, width: "{{ cw * 4 - 6 }}", height: "{{ ch - 5 }}"}
elements:
  - rect: {height: "{{ ch + 1 }}", fill: "{{ night }}", low: hide}
  - use: {if: sheets > 1 or not has_markers, part: name_plate, width: "{{ cw * 4 }}", height: "{{ ch }}"}
  - use:
      repeat: "[] if has_markers else [values.round, values.powers][:sheets - 1]"
      as: entries
      part: reminders
      style: panel
      x: "{{ cw * 4 * loop.index + 3 }}"
  - section:
      if: has_markers and roomy
      elements:
        - use: {part: stage_track, style: panel, x: "{{ cw * 4 + 3 }}"}
        - use: {part: round_track, style: panel, right: 3}
  - section:
      if: has_markers and not roomy
      elements:
        - use: {part: stage_track, style: panel, right: 3, y: 1.6, height: 23.2}
        - use: {part: round_track, style: panel, right: 3, y: 26, height: 23.2}
  - use: road
  - text:
      if: sheets == 1 and has_markers
      text: "{{ pack.name }}{{ '  ·  seed ' ~ seed if seed and seed | length < 13 }}"
      x: 5
      y: "{{ ch }}"
      width: "{{ b.start.cells * cw - 5 }}"
      height: 4
      font: heading
      bold: true
      size: 8
      min_size: 6
      color: white
  - section:
      repeat: b.spaces
      as: s
      let: {t: "{{ s.t }}"}
      elements:
        - use: number_tab
        - use: {part: terrain, cx: "{{ (s.column + 0.5) * cw }}", y: "{{ s.row * ch + 8.6 }}", size: 37}

extends: builtin:cyber-cycles/dashboard
let:
  b: "{{ game.board }}"
  cw: "{{ game.board.cell.width }}"
  ch: "{{ game.board.cell.height }}"
  sheets: "{{ b.columns // 4 }}"
  has_markers: "{{ values.markers is defined }}"
  has_seams: true
  roomy: "{{ sheets > 2 }}"
seams_x: "{{ range(0, b.width + 1, cw) }}"
seams_y: "{{ range(0, b.height + 1, ch) }}"
styles:
  panel: {y: 2.2, width: "{{ cw * 4 - 6 }}", height: "{{ ch - 3.2 }}"}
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
        - use: {part: stage_panel, style: panel, x: "{{ cw * 4 + 3 }}"}
        - use: {part: round_panel, style: panel, right: 3}
  - use: {if: has_markers and not roomy, part: joint_panel, style: panel, right: 3}
  - use: road
  - section:
      repeat: b.spaces
      as: s
      let: {t: "{{ s.t }}"}
      elements:
        - use: number_tab
        - use:
            part: terrain
            cx: "{{ (s.column + 0.5) * cw }}"
            y: "{{ s.row * ch + 8.6 }}"
            size: 37
            with: {idle: "{{ s.idle }}"}

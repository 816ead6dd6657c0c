# Row: a team. There is a numbered drawer for each of its seals.
extends: builtin:cso/mat
let: {team: "{{ row }}", pen: "{{ row.color }}"}
parts:
  drawers:
    - grid:
        width: 120
        columns: "{{ max(ceil(values.seals / 2), 1) }}"
        items: "{{ values.seals }}"
        gap: 2.5
        elements:
          - rect: {fill: "{{ pen }} 6%", stroke: "{{ pen }}", stroke_width: 0.4, radius: 2}
          - rect: {cx: 50%, y: 9, width: 27, height: 38, stroke: "{{ pen }} 60%", stroke_width: 0.2, dash: 1 1}
          - text:
              text: ":secret: {{ item }}"
              style: [display, centred]
              y: 1.5
              height: 7
              size: 14
              color: "{{ pen }}"
          - icon: {name: scif, cx: 50%, cy: 28, size: 13, color: "{{ pen }} 30%", weight: 1.4, low: hide}
    - column:
        x: 125
        gap: 1.2
        min_scale: 0.85
        elements:
          - text: {text: "{{ game.piece.scif.summary | default('') }}", italic: true, size: 9, color: muted}
          - section:
              repeat: tables.texts | where('topic', 'scif')
              elements:
                - heading: {text: "{{ item.title }}", level: 3}
                - text: {text: "{{ item.text | expand }}", size: 9}
elements:
  - use: {id: head, with: {title: SCIF, sign: scif}}
  - use: {id: body, part: drawers}

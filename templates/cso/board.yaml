# A space is three counters square: its name and survey on top, then buildings, then units.
extends: builtin:cso/parts
let:
  wide: "{{ game.board.columns * 62 }}"
  high: "{{ game.board.rows * 62 }}"
parts:
  ground:
    - use:
        repeat: [[-0.08, -0.14, 0.36, 0.52], [0.27, 0.02, 0.3, 0.4], [0.02, 0.42, 0.24, 0.3], [0.24, 0.44, 0.25, 0.36], [-0.06, 0.74, 0.36, 0.42]]
        part: hill
        with: {pen: line, heights: ["#e9eed8", "#dfe7c6", "#e9e4bd", "#f0dfb6", "#f0d6ab", "#faf0dc"]}
        x: "{{ item[0] * wide }}"
        y: "{{ item[1] * high }}"
        width: "{{ item[2] * wide }}"
        height: "{{ item[3] * high }}"
elements:
  - rect: {fill: manila 35%, low: hide}
  - group:
      clip: true
      elements:
        - use: ground
        - use: {part: ground, rotate: 180}
  - grid:
      columns: "{{ game.board.columns }}"
      items: "{{ game.spaces }}"
      stroke: ink
      stroke_width: 0.5
      low: {stroke_width: 0.25}
      elements:
        - text: {text: "{{ item.name }}", style: display, size: 22, low: {size: 17}, min_size: 12, lines: 1, x: 3.2, y: 3, width: 17, height: 9, valign: middle}
        - text: {text: opposite, font: condensed, size: 7, color: muted, x: 3.4, y: 12, width: 16, height: 3}
        - text: {text: ":refresh-cw: {{ item.opposite }}", style: display, size: 10, color: accent, x: 3.2, y: 15.2, width: 16, height: 4.5}
        - rect: {x: 20.5, y: 1.5, width: 40, height: 20, stroke: muted 70%, stroke_width: 0.2, dash: 1 1, radius: 1}
        - icon: {name: survey, cx: 40.5, cy: 11.5, size: 7, color: line, weight: 1.5, low: hide}
        - path: {repeat: 3, x: "{{ 1.5 + 19.75 * loop.index0 }}", y: 23, d: M1.5 5L9.75 1.2L18 5, stroke: muted 55%, stroke_width: 0.25}

# A space is three counters square: its name and survey on top, then buildings, then units.
extends: builtin:cso/parts
let:
  wide: "{{ game.board.columns * 62 }}"
  high: "{{ game.board.rows * 62 }}"
parts:
  ground:
    - use:
        # As shares of the board.
        repeat:
          - {x: -0.08, y: -0.14, width: 0.36, height: 0.52}
          - {x: 0.27, y: 0.02, width: 0.3, height: 0.4}
          - {x: 0.02, y: 0.42, width: 0.24, height: 0.3}
          - {x: 0.24, y: 0.44, width: 0.25, height: 0.36}
          - {x: -0.06, y: 0.74, width: 0.36, height: 0.42}
        part: hill
        with: {pen: line, heights: ["#e9eed8", "#dfe7c6", "#e9e4bd", "#f0dfb6", "#f0d6ab", "#faf0dc"]}
        x: "{{ item.x * wide }}"
        y: "{{ item.y * high }}"
        width: "{{ item.width * wide }}"
        height: "{{ item.height * high }}"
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
        - text:
            text: "{{ item.name }}"
            style: display
            x: 3.2
            y: 3
            width: 17
            height: 9
            size: 22
            min_size: 12
            lines: 1
            valign: middle
            low: {size: 17}
        - text: {text: opposite, font: condensed, size: 7, color: muted, x: 3.4, y: 12, width: 16, height: 3}
        - text:
            text: ":refresh-cw: {{ item.opposite }}"
            style: display
            x: 3.2
            y: 15.2
            width: 16
            height: 4.5
            size: 10
            color: accent
        - rect: {x: 20.5, y: 1.5, width: 40, height: 20, stroke: muted 70%, stroke_width: 0.2, dash: 1 1, radius: 1}
        - icon: {name: survey, cx: 40.5, cy: 11.5, size: 7, color: line, weight: 1.5, low: hide}
        - path:
            repeat: 3
            x: "{{ 1.5 + 19.75 * loop.index0 }}"
            y: 23
            d: M1.5 5L9.75 1.2L18 5
            stroke: muted 55%
            stroke_width: 0.25

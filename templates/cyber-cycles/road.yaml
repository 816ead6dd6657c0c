# The track `b` as a road, for cells of `cw` by `ch`. The road takes 84% of a row, under a strip for its numbers.
extends: builtin:cyber-cycles/parts
let: {asphalt: "{{ 'white' if ink == 'low' else '#e6ecf8' }}", night: "#1f2150"}
parts:
  # The whole lane in the colour `paint`, reaching `extra` beyond the road's edges: the straights, then the bends.
  ribbon:
    - rect:
        repeat: range(b.start.row, b.rows)
        x: "{{ side - extra }}"
        right: "{{ side - extra }}"
        y: "{{ (item + 0.12) * ch - extra }}"
        height: "{{ 0.84 * ch + 2 * extra }}"
        radius: "{{ bend + extra }}"
        fill: "{{ paint }}"
        low: keep
    - rect:
        repeat: range(b.start.row, b.rows - 1)
        x: "{{ (box.width - cw if loop.index is odd else 0) + side - extra }}"
        width: "{{ cw - 2 * side + 2 * extra }}"
        y: "{{ (item + 0.54) * ch }}"
        height: "{{ ch }}"
        fill: "{{ paint }}"
        low: keep
  # Kerbs round the outside of each bend.
  kerbs:
    - section:
        repeat: range(b.start.row, b.rows - 1)
        as: above
        let:
          way: "{{ 1 if loop.index is odd else -1 }}"
          r: "{{ bend + unit * 0.5 }}"
          from: "{{ box.width - side - bend if way > 0 else side + bend }}"
          top: "{{ (above + 0.12) * ch - unit * 0.5 }}"
          arc: "a{{ r }} {{ r }} 0 0 {{ 1 if way > 0 else 0 }}"
          outline: >-
            M{{ from }} {{ top }}{{ arc }} {{ way * r }} {{ r }}
            v{{ 1.84 * ch - 2 * bend }}{{ arc }} {{ -way * r }} {{ r }}
        elements:
          - path: {d: "{{ outline }}", stroke: white, stroke_width: "{{ unit * 2.6 }}", low: hide}
          - path:
              d: "{{ outline }}"
              stroke: "#ff3d8b"
              stroke_width: "{{ unit * (1 if ink == 'low' else 2.6) }}"
              dash: ["{{ unit * 5 }}", "{{ unit * 5 }}"]
  # The round nose of the wall between two straights.
  noses:
    - path:
        repeat: range(b.start.row + 1, b.rows)
        let:
          way: "{{ 1 if loop.index is odd else -1 }}"
          edge: "{{ 0.3 if ink == 'low' else unit * 0.9 }}"
          r: "{{ 0.08 * ch - edge / 2 }}"
        d: >-
          M{{ (box.width - cw if way > 0 else cw) - way * unit * 2 }} {{ (item + 0.04) * ch - r }}
          h{{ way * unit * 4.4 }}a{{ r }} {{ r }} 0 0 {{ 1 if way > 0 else 0 }} 0 {{ 2 * r }}h{{ -way * unit * 4.4 }}
        fill: "{{ night }}"
        stroke: neon
        stroke_width: "{{ edge }}"
        low: {fill: white, stroke: ink}
  # A chevron across the road, from each space `s` to the next.
  divider:
    - path:
        let: {down: "{{ s.next == 'down' }}"}
        cx: "{{ (s.column + {'right': 1, 'down': 0.5, 'left': 0}[s.next]) * cw }}"
        cy: "{{ (s.row + (0.975 if down else 0.54)) * ch }}"
        width: "{{ unit * (4.5 if down else 7.5) }}"
        height: "{{ cw * 0.72 if down else ch * 0.84 }}"
        rotate: "{{ {'right': 0, 'down': 90, 'left': 180}[s.next] }}"
        view: [10, 10]
        d: M0 0H3L10 5L3 10H0L7 5Z
        fill: "#8e9ccb"
        low: {fill: line}
  # The number of the space `s`, on a tab that a tile leaves in view. Every fifth is lit, to count by.
  number_tab:
    - text:
        let: {unit: "{{ min(cw / 47, ch / 50) }}"}
        text: "{{ s.number }}"
        style: [display, centred]
        cx: "{{ (s.column + 0.5) * cw }}"
        y: "{{ (s.row + 0.03) * ch }}"
        width: "{{ max(cw * 0.3, 7) }}"
        height: "{{ max(ch * 0.135, 3.1) }}"
        italic: true
        size: "{{ max(unit * 15, 7) }}pt"
        chamfer: ["{{ unit * 2 }}", "{{ unit * 2 }}", 0, 0]
        fill: "{{ 'neon' if s.number % 5 == 0 else asphalt }}"
        low: {fill: white, stroke: "{{ 'ink' if s.number % 5 == 0 else 'white' }}", stroke_width: 0.25}
  start_zone:
    - group:
        y: "{{ (b.start.row + 0.12) * ch }}"
        width: "{{ b.start.cells * cw }}"
        height: "{{ ch * 0.84 }}"
        elements:
          - path:
              repeat: "range(2, 4 * b.start.cells - 1)"
              x: "{{ item * cw / 4 }}"
              y: "{{ 8 if item is even else 72 }}%"
              width: "{{ cw * 0.3 }}"
              height: 20%
              if: item % 4 < 2
              view: [10, 10]
              d: M0 0H10V10H0V8.6H8.8V1.4H0Z
              fill: "#8e9ccb"
              low: {fill: line}
          - text:
              text: Start Zone
              style: [display, centred]
              x: "{{ unit * 7 }}"
              width: "{{ min(b.start.cells, 4) * cw - unit * 15 }}"
              y: 28%
              height: 44%
              italic: true
              size: "{{ unit * 40 }}pt"
              min_size: 6
              color: accent
          - rect: {right: 0, width: "{{ unit * 3 }}", fill: accent}
  finish_zone:
    - group:
        x: "{{ b.finish.column * cw }}"
        y: "{{ (b.finish.row + 0.12) * ch }}"
        width: "{{ b.finish.cells * cw }}"
        height: "{{ ch * 0.84 }}"
        elements:
          - use:
              part: chequers
              x: "{{ box.width - box.height / 3 if b.finish.backwards else 0 }}"
              width: "{{ box.height / 3 }}"
          - column:
              x: "{{ unit * 4 if b.finish.backwards else box.height / 3 + unit }}"
              right: "{{ box.height / 3 + unit if b.finish.backwards else unit * 4 }}"
              valign: middle
              elements:
                - text:
                    text: Finish
                    style: [display, one_line]
                    italic: true
                    size: "{{ unit * 46 }}pt"
                    align: center
                - text:
                    if: cw > 40 and b.finish.cells > 1
                    text: Line finished cycles up here, in order.
                    size: 10
                    align: center
  road:
    - rect: {y: "{{ b.start.row * ch }}", fill: "{{ night }}", low: hide}
    - section:
        let:
          unit: "{{ min(cw / 47, ch / 50) }}"
          side: "{{ unit * 2.4 }}"
          bend: "{{ min(ch * 0.42, cw * 0.4) }}"
          layers: "{{ [[0.3, 'ink']] if ink == 'low' else [[2, '#1c5080'], [0.9, 'neon']] }}"
        elements:
          - use:
              repeat: layers + [[0, asphalt]]
              as: layer
              part: ribbon
              with: {extra: "{{ layer[0] * unit }}", paint: "{{ layer[1] }}"}
          - use: kerbs
          - use: noses
          - use: {repeat: "b.spaces[:-1]", as: s, part: divider}
          - use: start_zone
          - use: finish_zone

# The track `b` as a road, for cells of `cw` by `ch`. The road takes 84% of a row, under a strip for its numbers.
extends: builtin:cyber-cycles/parts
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
        x: "{{ box.width - cw + (extra / 8 - unit * 0.3) if loop.index is odd else side - extra }}"
        width: "{{ cw - side + extra - (extra / 8 - unit * 0.3) }}"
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
  # The round end of the wall between two straights, `r` from its middle, in the colour `paint`.
  noses:
    - path:
        repeat: range(b.start.row + 1, b.rows)
        # The nearer the wall its `depth`, the further back it reaches, so that no two edges meet in a hairline.
        let: {way: "{{ 1 if loop.index is odd else -1 }}", back: "{{ unit * 4 - depth * 0.2 }}"}
        d: >-
          M{{ (box.width - cw if way > 0 else cw) - way * back }} {{ (item + 0.04) * ch - r }}
          h{{ way * back }}a{{ r }} {{ r }} 0 0 {{ 1 if way > 0 else 0 }} 0 {{ 2 * r }}h{{ -way * back }}Z
        fill: "{{ paint }}"
        low: keep
  # A chevron across the road, from the space `s` to the next. Beside a seam it keeps to one sheet.
  divider:
    - path:
        let:
          down: "{{ s.next == 'down' }}"
          edge: "{{ s.column + {'right': 1, 'down': 0.5, 'left': 0}[s.next] }}"
          at_seam: "{{ has_seams | default(false) and edge % 4 == 0 }}"
        cx: "{{ edge * cw - (2.5 if at_seam else 0) }}"
        cy: "{{ (s.row + (0.955 if down else 0.54)) * ch }}"
        width: "{{ unit * (3.4 if down else 4.2 if at_seam else 7) }}"
        height: "{{ cw * 0.72 if down else ch * 0.78 }}"
        rotate: "{{ {'right': 0, 'down': 90, 'left': 180}[s.next] }}"
        view: [10, 10]
        d: "{{ 'M0 0H5L10 5L5 10H0L5 5Z' if down or at_seam else 'M0 0H3L10 5L3 10H0L7 5Z' }}"
        fill: neon
        stroke: "#4b3fb0"
        stroke_width: "{{ unit * 0.4 }}"
        join: round
        low: {fill: line, stroke: none}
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
        chamfer: "{{ [0, 0, unit * 2, unit * 2] }}"
        fill: "{{ 'neon' if s.number % 5 == 0 else night }}"
        color: "{{ 'ink' if s.number % 5 == 0 else 'white' }}"
        low: {color: ink, fill: white, stroke: "{{ 'ink' if s.number % 5 == 0 else 'white' }}", stroke_width: 0.25}
  # On a board that is too narrow for a name plate, it carries the title.
  start_zone:
    - group:
        let:
          has_title: "{{ has_seams | default(false) and b.columns == 4 }}"
          has_view: "{{ has_title and b.start.cells == 3 }}"
          pen: "{{ 'white' if has_view else '#4b3fb0' }}"
        x: "{{ side }}"
        y: "{{ (b.start.row + 0.12) * ch }}"
        width: "{{ b.start.cells * cw - side - unit * 0.5 }}"
        height: "{{ ch * 0.84 }}"
        radius: "{{ [bend, 0, 0, bend] }}"
        clip: true
        elements:
          - use: {if: has_view, part: dusk}
          - use:
              if: not has_title and b.start.cells > 2
              part: chevrons
              # On the first sheet, so that no seam cuts them.
              right: "{{ unit * 15 + max(b.start.cells - 4, 0) * cw }}"
              cy: 50%
              width: "{{ unit * (24 if b.start.cells == 3 else 44) }}"
              height: "{{ unit * 22 }}"
          - text:
              text: Start Zone
              style: [display, one_line]
              x: "{{ unit * 8 }}"
              width: "{{ min(b.start.cells, 4) * cw - unit * 26 }}"
              y: "{{ 10 if has_title else 31 }}%"
              height: 38%
              italic: true
              size: "{{ min(unit * 40, b.start.cells * cw * 0.4) }}pt"
              valign: middle
              color: "{{ pen }}"
          - text:
              if: has_title
              text: "{{ pack.name }}{{ '  ·  seed ' ~ seed if seed and seed | length < 13 }}"
              style: one_line
              x: 9
              y: 46%
              width: 68
              height: 5
              font: heading
              bold: true
              size: 10
              color: "{{ pen }}"
          # The starting lights.
          - group:
              right: 0
              width: "{{ unit * 9 }}"
              fill: ink
              low: {right: 0.3, fill: none, stroke: ink}
              elements:
                - ellipse:
                    repeat: ["#ff3d8b", "#ff3d8b", "#ff9d3c", "#4dffa6"]
                    cx: 50%
                    cy: "{{ loop.index * 22 - 5 }}%"
                    size: "{{ unit * 5.4 }}"
                    fill: "{{ item }}"
                    stroke: white
                    stroke_width: "{{ unit * 0.4 }}"
                    low: {fill: none, stroke: ink}
  finish_zone:
    - group:
        let:
          back: "{{ b.finish.backwards }}"
          flag: "{{ min(ch * 0.28, cw * 0.3) }}"
          # At other widths the words would lie on the sun, or on the glow of the sky.
          has_view: "{{ has_seams | default(false) and b.finish.cells in [3, 4] }}"
          pen: "{{ 'white' if has_view else '#4b3fb0' }}"
        x: "{{ b.finish.column * cw + (side if back else 0) }}"
        y: "{{ (b.finish.row + 0.12) * ch }}"
        width: "{{ b.finish.cells * cw - side }}"
        height: "{{ ch * 0.84 }}"
        radius: "{{ [bend, 0, 0, bend] if back else [0, bend, bend, 0] }}"
        clip: true
        elements:
          - use: {if: has_view, part: dusk}
          - grid:
              x: "{{ box.width - flag if back else 0 }}"
              width: "{{ flag }}"
              columns: 2
              rows: "{{ (2 * box.height / flag) | round | int }}"
              elements:
                - rect: {fill: "{{ 'ink' if (cell.row + cell.column) is odd else 'white' }}", low: keep}
          - column:
              x: "{{ unit * 6 if back else flag + unit * 4 }}"
              right: "{{ flag + unit * 2 if back else unit * 4 }}"
              y: 10%
              bottom: 10%
              valign: "{{ 'top' if has_view else 'middle' }}"
              elements:
                - text:
                    text: Finish
                    style: [display, one_line]
                    italic: true
                    size: "{{ unit * 40 }}pt"
                    color: "{{ pen }}"
                - text:
                    if: has_seams | default(false) and b.finish.cells > 1
                    text: Line cycles up here, in order.
                    font: heading
                    bold: true
                    size: 10
                    color: "{{ pen }}"
  road:
    - rect: {y: "{{ b.start.row * ch }}", fill: "{{ night }}", low: hide}
    - section:
        let:
          unit: "{{ min(cw / 47, ch / 50) }}"
          side: "{{ unit * 2.4 }}"
          bend: "{{ unit * 14 }}"
          # From the wall inwards, each with how far it reaches beyond the road's edge: a neon rail, and its glow.
          lit: [[2.2, "#5a2488"], [1.4, "#c9408f"], [0.7, neon], [0, "#8079dc"], [-0.8, "#a39dea"], [-1.7, "#c2bef3"],
            [-2.8, "#d8d5f8"], [-4.2, "{{ asphalt }}"]]
          layers: "{{ [[0.35 / unit, 'ink'], [0, 'white']] if ink == 'low' else lit }}"
        elements:
          - use:
              repeat: layers
              as: layer
              part: ribbon
              with: {extra: "{{ layer[0] * unit }}", paint: "{{ layer[1] }}"}
          - use:
              repeat: range(layers | length) | reverse
              as: depth
              part: noses
              with:
                r: "{{ 0.08 * ch - layers[depth][0] * unit }}"
                paint: "{{ layers[depth - 1][1] if depth else 'white' if ink == 'low' else night }}"
          - use: kerbs
          - use: {repeat: "b.spaces[:-1]", as: s, part: divider}
          - use: start_zone
          - use: finish_zone

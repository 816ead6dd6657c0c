# The look of Cyber Cycles: cut corners, chevrons, and a dark bar with a neon edge.
extends: builtin:common/parts
styles:
  display: {font: heading, bold: true, upper: true, leading: 1.05}
  label: {font: heading, bold: true, upper: true, size: 7, spacing: 0.06, color: muted}
  heading2: {upper: true, size: 12, rule: neon, color: ink}
  heading3: {color: accent}
  list: {marker_color: accent}
  table_header: {font: heading, upper: true, size: 7, color: muted}
  page_header: {height: 15, fill: ink, chamfer: 0 0 5 0}
  page_header_title: {x: 20, y: 0, bottom: 0, width: 90, size: 19, upper: true, italic: true, color: white}
  page_header_note: {x: 110, y: 0, bottom: 0, width: 100% - 117mm, font: heading, size: 9.5, color: neon}
  numbered_step: {gap: 3, valign: middle}
  numbered_step_number: {width: 9, height: 9, chamfer: 2 0, size: 15, italic: true, leading: 1.05}
  numbered_step_text: {size: 10, leading: 1.2}
  key_figure: {height: 100%, fill: neon 13%, chamfer: 3 0}
  key_figure_label: {font: heading, spacing: 0.06}
  key_figure_value: {italic: true, leading: 1.05}
  callout: {fill: neon 13%, chamfer: 3 0}
parts:
  # The icon of the terrain `t`, in the shape of its family.
  badge:
    - ellipse: {if: t.color == 'boost', fill: "{{ t.color }}"}
    - rect:
        if: t.color == 'gate'
        x: 4%
        y: 4%
        width: 92%
        height: 92%
        radius: "{{ box.width / 8 }}"
        fill: "{{ t.color }}"
    - path: {if: t.color == 'hazard', view: [10, 10], d: M3 0H7L10 3V7L7 10H3L0 7V3Z, fill: "{{ t.color }}"}
    - path: {if: t.color == 'attack', view: [10, 10], d: M0.4 0H9.6V6.8L5 10.3L0.4 6.8Z, fill: "{{ t.color }}"}
    - icon:
        name: "{{ t.id }}"
        cx: 50%
        cy: "{{ '45%' if t.color == 'attack' else '50%' }}"
        size: "{{ '86%' if t.color == 'open' else '64%' }}"
        color: "{{ t.color if t.color == 'open' else 'white' }}"
        low: {color: "{{ t.color }}", weight: 1.4}
  timing:
    - text:
        let:
          words:
            leaving: On leaving
            landing: On landing
            entering: On entering
            standing: While here
            never: No effect
          solid: "{{ t.when in ['landing', 'entering'] }}"
        text: ":{{ t.when }}: {{ words[t.when] }}"
        style: label
        size: 6.5
        align: center
        valign: middle
        chamfer: 1.2
        # Solid for what a landing sets off, and hollow for the rest.
        color: "{{ 'white' if solid else 'ink' }}"
        fill: "{{ 'ink' if solid else 'white' }}"
        stroke: ink
        stroke_width: 0.2
        low: {fill: none, color: ink, stroke: "{{ 'muted' if solid else 'white' }}", stroke_width: 0.12}
  # A terrain on a square of 37 mm: the same on a tile and on the board.
  terrain:
    - use: {part: badge, cx: 50%, y: 2.2, size: 14}
    - text:
        text: "{{ t.name }}"
        style: [display, centred]
        x: 2
        y: 17
        right: 2
        height: 5
        size: 11.5
        min_size: 8
        color: "{{ t.color }}"
    - text:
        text: "{{ t.short | expand }}"
        style: centred
        x: 2
        y: 22
        right: 2
        height: 7
        font: condensed
        size: 9
        min_size: 8
        leading: 1.05
    - use: {part: timing, cx: 50%, y: 30, width: 25, height: 4.6}
  chevrons:
    - path:
        repeat: 3
        x: "{{ loop.index0 * box.width * 0.3 }}"
        width: 40%
        view: [10, 10]
        d: M0 0H5L10 5L5 10H0L5 5Z
        fill: "neon {{ 10 + 30 * item }}%"
        low: {fill: white, stroke: line, stroke_width: 0.25}
  # The bar at the top of a page, with `title` and `note`.
  masthead:
    - use: {part: page_header, with: {title: "{{ title }}", note: "{{ note }}"}}
  page_header_motif:
    - use: {part: chevrons, x: 4, cy: 50%, width: 13, height: 7}
  # A hover cycle from the side, 60 by 26, in the colour of `team`.
  bike:
    - section:
        let: {dark: "{{ rider | default('ink') }}"}
        elements:
          # The glow, the rider, the body, the pads and the stripe.
          - path:
              view: [60, 26]
              d: M9 24.5H22M38 24.5H52
              stroke: neon
              stroke_width: "{{ box.width / 45 }}"
              cap: round
          - path:
              view: [60, 26]
              d: >-
                M20 11L24 5L35 3.5L38 7L44 9.5L43 11.5L35.5 9.5L30 10L33 15L27 17Z
                M36 4.5A3.2 3.2 0 1 1 42.4 4.5A3.2 3.2 0 1 1 36 4.5Z
              fill: "{{ dark }}"
          - path:
              view: [60, 26]
              d: M1 7L17 10L23 14H35L42 10.5L46 7L52 12L60 17L55 20H8L5 13Z
              fill: "{{ team.color }}"
              stroke: "{{ dark }}"
              stroke_width: "{{ box.width / 110 }}"
              join: round
          - path: {view: [60, 26], d: M8 19H23L21 22.5H10Z M37 19H54L51 22.5H39Z, fill: "{{ dark }}"}
          - path:
              view: [60, 26]
              d: M8 13.5H17L21 16.5H52
              stroke: white
              stroke_width: "{{ box.width / 70 }}"
              low: hide
  chequers:
    - grid:
        let: {side: "{{ box.height / 6 }}"}
        columns: 2
        rows: 6
        cell: "{{ side }}"
        elements:
          - rect: {fill: "{{ 'ink' if (cell.row + cell.column) is odd else 'white' }}", low: keep}
  # The lane of the track `b`, its walls and its arrows, for cells of `cw` by `ch`.
  lane:
    - rect: {y: "{{ b.start.row * ch }}", fill: neon 22%, low: hide}
    - section:
        repeat: range(b.start.row, b.rows + 1)
        let: {turn: "{{ item - b.start.row }}", inner: "{{ b.start.row < item < b.rows }}", thick: "{{ ch / 15 }}"}
        elements:
          - rect:
              x: "{{ cw if inner and turn is even else 0 }}"
              right: "{{ cw if inner and turn is odd else 0 }}"
              cy: "{{ item * ch + (0 if inner else thick / 4 if turn == 0 else -thick / 4) }}"
              height: "{{ thick if inner else thick / 2 }}"
              chamfer: "{{ thick / 2 if inner else 0 }}"
              fill: ink
              low: {height: 0.6, fill: ink}
  arrows:
    - path:
        repeat: b.spaces
        as: s
        let: {turn: {right: 0, down: 90, left: 180}, across: {right: 1, down: 0.5, left: 0}}
        cx: "{{ (s.column + across[s.next]) * cw }}"
        cy: "{{ (s.row + (1 if s.next == 'down' else 0.5)) * ch }}"
        width: "{{ cw / (9 if s.next == 'down' else 12) }}"
        height: "{{ cw / (3.2 if s.next == 'down' else 5) }}"
        rotate: "{{ turn[s.next] }}"
        view: [10, 10]
        d: M0 0H4.5L10 5L4.5 10H0L5.5 5Z
        fill: accent
        low: {fill: accent 65%}
  ends:
    - group:
        x: "{{ cw / 47 }}"
        y: "{{ (b.start.row + 0.06) * ch }}"
        width: "{{ (b.start.cells - 2 / 47) * cw }}"
        height: "{{ ch * 0.88 }}"
        fill: white
        stroke: accent
        stroke_width: "{{ cw / 70 }}"
        chamfer: "{{ cw / 14 }}"
        elements:
          - text:
              text: Start zone
              style: [display, centred]
              x: 2
              right: "{{ cw * 0.7 }}"
              italic: true
              size: "{{ cw * 0.9 }}pt"
              min_size: 6
              color: accent
          - use: {part: chevrons, right: "{{ cw / 10 }}", cy: 50%, width: "{{ cw * 0.55 }}", height: 50%}
    - group:
        x: "{{ (b.finish.column + 1 / 47) * cw }}"
        y: "{{ (b.finish.row + 0.06) * ch }}"
        width: "{{ (b.finish.cells - 2 / 47) * cw }}"
        height: "{{ ch * 0.88 }}"
        fill: white
        elements:
          - use:
              part: chequers
              x: "{{ box.width - box.height / 3 if b.finish.backwards else 0 }}"
              width: "{{ box.height / 3 }}"
          - text:
              text: "{{ ':flag: ' if b.finish.cells > 1 }}Finish"
              style: display
              x: "{{ 0 if b.finish.backwards else box.height / 3 }}"
              right: "{{ box.height / 3 if b.finish.backwards else 0 }}"
              italic: true
              size: "{{ cw * 0.9 }}pt"
              min_size: 6
              lines: 1
              padding: "{{ [0, 2.5 if cw > 40 else 0] }}"
              align: center
              valign: middle
  # A hatch of slanted neon lines, for the backs of pieces.
  hatch:
    - line:
        repeat: "range(-110, 80, 5)"
        x1: "{{ item }}"
        y1: -12
        x2: "{{ item + 110 }}"
        y2: 98
        stroke: neon 35%
        stroke_width: 0.5
        low: hide

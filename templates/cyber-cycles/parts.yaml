# The look of Cyber Cycles: cut corners, chevrons, and a dark bar with a neon edge.
extends: builtin:common/parts
let:
  # These terrains have the colour that their names promise, and not their family's.
  tones: {red: "#c40d24", black: "#0b0b0f", blocking: "#0b0b0f"}
  timings: {leaving: On leaving, landing: On landing, entering: On entering, standing: While here, never: No effect}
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
  bike_part: {view: [120, 66]}
  bike_paint: {fill: "{{ team.color }}", stroke: "{{ dark }}", stroke_width: "{{ unit }}", join: round}
parts:
  # The icon of the terrain `t`, in the shape of its family. Blocking alone is a warning sign, to be seen from afar.
  badge:
    - section:
        let:
          tone: "{{ tones[t.id] | default(t.color) }}"
          shape: "{{ 'sign' if t.id == 'blocking' else t.color }}"
        elements:
          - ellipse: {if: shape == 'boost', fill: "{{ tone }}"}
          - rect:
              if: shape == 'gate'
              x: 4%
              y: 4%
              width: 92%
              height: 92%
              radius: "{{ box.width / 8 }}"
              fill: "{{ tone }}"
          - path: {if: shape == 'hazard', view: [10, 10], d: M3 0H7L10 3V7L7 10H3L0 7V3Z, fill: "{{ tone }}"}
          - path: {if: shape == 'attack', view: [10, 10], d: M0.4 0H9.6V6.8L5 10.3L0.4 6.8Z, fill: "{{ tone }}"}
          - path:
              if: shape == 'sign'
              view: [10, 10]
              d: M5 -0.6L10.6 5L5 10.6L-0.6 5Z
              fill: "#ffd21f"
              stroke: ink
              stroke_width: "{{ box.width / 18 }}"
              join: round
              low: keep
          - icon:
              name: "{{ t.id }}"
              cx: 50%
              cy: "{{ '45%' if shape == 'attack' else '50%' }}"
              size: "{{ {'open': 86, 'sign': 52}[shape] | default(64) }}%"
              color: "{{ tone if shape in ['open', 'sign'] else 'white' }}"
              low: {color: "{{ tone }}", weight: 1.4}
  timing:
    - text:
        let: {solid: "{{ t.when in ['landing', 'entering'] }}"}
        text: ":{{ t.when }}: {{ timings[t.when] }}"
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
  # A terrain on a square of 37 mm: the same on a tile and on the board, where a tile must hide all of it.
  terrain:
    - section:
        let: {tone: "{{ tones[t.id] | default(t.color) }}", barred: "{{ t.id == 'blocking' }}"}
        elements:
          - use: {layout: "builtin:cyber-cycles/scenery", part: scenery}
          - use: {part: badge, cx: 50%, y: "{{ 5 if barred else 3.4 }}", size: "{{ 12.6 if barred else 14.4 }}"}
          - text:
              text: "{{ t.name }}"
              style: [display, centred]
              x: 2
              y: 18.6
              right: 2
              height: 5
              italic: true
              size: 12.5
              min_size: 8
              color: "{{ 'ink' if barred else tone }}"
          - text:
              text: "{{ t.short | expand }}"
              style: centred
              x: 2.5
              y: 23.6
              right: 2.5
              height: 7
              font: condensed
              size: 9.5
              min_size: 8
              leading: 1
          - text:
              text: ":{{ t.when }}: {{ timings[t.when] }}"
              style: [label, centred]
              y: 30.9
              height: 3.6
              size: 6.5
              color: ink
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
  # A hover cycle from the side, 120 by 66, in the colour of `team`.
  bike:
    - group:
        let: {dark: "{{ rider | default('ink') }}", unit: "{{ box.width / 120 }}"}
        low: keep
        elements:
          # Its two lift rings, each over its glow.
          - section:
              repeat: [24, 97]
              as: hub
              elements:
                - ellipse: {cx: "{{ hub * unit }}", y: 94%, width: 26%, height: 6%, fill: neon}
                - ellipse:
                    repeat: "[[34, dark], [25, 'neon'], [19, 'white'], [8, dark]]"
                    as: ring
                    cx: "{{ hub * unit }}"
                    cy: 65%
                    size: "{{ ring[0] * unit }}"
                    fill: "{{ ring[1] }}"
          # The forks and the windscreen, the body, the engine, the rider, the helmet and its visor.
          - path: {style: bike_part, d: M52 41L23 40.5V45.5L52 50Z M83 25L95 44.5L99.5 42L90 23Z, fill: "{{ dark }}"}
          - path: {style: bike_part, d: M84 16L86 7Q98 10 105 20L91 15Z, fill: neon}
          - path:
              style: [bike_part, bike_paint]
              d: M3 14L30 19L43 26H54L62 19L80 17L91 14L105 20L118 32L99 29Q84 29 79 42L75 52H48L42 38Q37 27 22 23Z
          - path: {style: bike_part, d: M44 38L70 41L80 34L77 43L74 51H49Z, fill: "{{ dark }}"}
          - path: {style: bike_part, d: M66 27L92 19L106 24L90 24L70 31Z, fill: white}
          - path:
              repeat:
                - M37 21Q38 11 52 6.5Q63 3 71 7L72 15L55 19L65 28Q67 31 64 34L55 42L59 45L58 47L47 45V41L56 31L41 26Z
                - M62 9Q67 6 70 11L73 18L84 18.5Q87 21 84 23L70 23.5Q68 23 67 21Z
              style: bike_part
              d: "{{ item }}"
              fill: "{{ dark }}"
              stroke: white
              stroke_width: "{{ unit * 0.6 }}"
          - path: {style: [bike_part, bike_paint], d: M67 4Q72 -2 79 0Q85 2 85 9L83 14L75 13Q70 11 70 7Z}
          - path: {style: bike_part, d: M76 4.5L84.3 5Q85.3 8 84.5 10.5L78 9Z, fill: neon}
  chequers:
    - grid:
        let: {side: "{{ box.height / 6 }}"}
        columns: 2
        rows: 6
        cell: "{{ side }}"
        elements:
          - rect: {fill: "{{ 'ink' if (cell.row + cell.column) is odd else 'white' }}", low: keep}
  # For the report: the lane of the track `b`, its walls and its arrows, for cells of `cw` by `ch`.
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

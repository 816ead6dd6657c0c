# The look of Cyber Cycles: cut corners, chevrons, and a dark bar with a neon edge.
extends: builtin:common/parts
let:
  # A pack that colours its terrains by family still gets a red Red, and the family's shape.
  tones: "{{ {} if tables.terrains[0].shape is defined else {'red': '#c40d24', 'black': 'ink', 'blocking': 'ink'} }}"
  family_shapes: {open: none, gate: square, boost: circle, hazard: octagon, attack: shield}
  timings: {leaving: On leaving, landing: On landing, entering: On entering, standing: While here, never: No effect}
  night: "#1f2150"
  asphalt: "{{ 'white' if ink == 'low' else '#e9e7fc' }}"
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
  # The icon of the terrain `t`, in the shape that says how it acts. `rim` is the colour of a line around it.
  badge:
    - section:
        let:
          tone: "{{ tones[t.id] | default(t.color) }}"
          shape: "{{ t.shape | default('diamond' if t.id == 'blocking' else family_shapes[t.color]) }}"
          outlines:
            circle: M0 5A5 5 0 1 0 10 5A5 5 0 1 0 0 5Z
            square: M1.5 0.4H8.5Q9.6 0.4 9.6 1.5V8.5Q9.6 9.6 8.5 9.6H1.5Q0.4 9.6 0.4 8.5V1.5Q0.4 0.4 1.5 0.4Z
            slant: M2 0.5H10.2L8 9.5H-0.2Z
            octagon: M3 0H7L10 3V7L7 10H3L0 7V3Z
            shield: M0.4 0H9.6V6.8L5 10.3L0.4 6.8Z
            diamond: M5 -0.3L10.3 5L5 10.3L-0.3 5Z
        elements:
          - path:
              if: shape not in ['none', 'diamond']
              view: [10, 10]
              d: "{{ outlines[shape] }}"
              fill: "{{ tone }}"
              stroke: "{{ rim | default('none') }}"
              stroke_width: "{{ box.width / 20 }}"
              low: {fill: white, stroke: "{{ tone }}", stroke_width: 0.3}
          - ellipse: {if: shape == 'none' and rim is defined, fill: white, stroke: "{{ tone }}"}
          - path:
              if: shape == 'diamond'
              view: [10, 10]
              d: "{{ outlines[shape] }}"
              fill: "#ffd21f"
              stroke: ink
              stroke_width: "{{ box.width / 18 }}"
              join: round
              low: keep
          - icon:
              name: "{{ t.id }}"
              cx: 50%
              cy: "{{ 45 if shape == 'shield' else 50 }}%"
              size: "{{ {'none': 66 if rim is defined else 86, 'diamond': 52, 'slant': 57}[shape] | default(64) }}%"
              color: "{{ tone if shape in ['none', 'diamond'] else 'white' }}"
              low: {color: "{{ tone }}", weight: 1.4}
  timing:
    - text:
        let: {solid: "{{ t.when in ['landing', 'entering'] }}"}
        text: "{{ ':ban: Never land' if t.id == 'obstacle' else ':' ~ t.when ~ ': ' ~ timings[t.when] }}"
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
  # A terrain on a square of 37 mm: the same on a tile and on the board, where a tile must hide all of it. It keeps
  # out of the square's corners, as a bend's kerb crosses them. `idle` says that it can't act on this track.
  terrain:
    - section:
        let:
          tone: "{{ tones[t.id] | default(t.color) }}"
          is_idle: "{{ idle | default(false) and t.idle is defined }}"
          when: "{{ 'never' if is_idle else t.when }}"
        elements:
          - use: {layout: "builtin:cyber-cycles/scenery", part: scenery}
          - path:
              if: ink != 'low'
              d: M0.7 18.2H36.3V20.6L34.4 24H2.6L0.7 20.6Z
              fill: "{{ tone }}"
              stroke: white
              stroke_width: 0.3
          - use: {if: ink != 'low', part: badge, x: 2, y: 16.6, size: 8.2, with: {rim: white}}
          - use: {if: ink == 'low', part: badge, cx: 50%, y: 4, size: 13.5}
          - text:
              text: "{{ t.name }}"
              style: [display, centred]
              x: "{{ 2.5 if ink == 'low' else 11 }}"
              y: 18.5
              right: "{{ 2.5 if ink == 'low' else 3.2 }}"
              height: 5.2
              italic: true
              size: 12
              min_size: 8
              lines: 1
              color: white
              low: {color: "{{ tone }}"}
          - text:
              text: "{{ ':ban: Never land' if t.id == 'obstacle' else ':' ~ when ~ ': ' ~ timings[when] }}"
              style: [label, centred]
              y: 24.5
              height: 3.2
              size: 6.5
              color: "{{ tone }} 115%"
          - text:
              text: "{{ (t.idle if is_idle else t.short) | expand }}"
              x: 2.5
              y: 28.1
              right: 2.5
              height: 6.5
              align: center
              font: condensed
              bold: true
              size: 9.5
              min_size: 8
              leading: 1
              color: "{{ tone if t.id == 'red' else 'ink' }}"
  # The city at dusk, as a ground for white words. Its sun is on the right.
  dusk:
    - image: {file: "builtin:cyber-cycles/skyline.svg", fit: fill, align: right, valign: bottom, low: hide}
    - rect: {cy: 100%, height: 0.6, fill: "{{ night }}", low: hide}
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
  # A hover cycle from the side, 120 by 66, in the colour of `team`. It faces right, or if `mirrored` left.
  bike:
    - group:
        let:
          leftwards: "{{ mirrored | default(false) }}"
          # The body, the helmet and the two lift fans.
          paint_right: >-
            M3 14L30 19L43 26H54L62 19L80 17L91 14L105 20L118 32L99 29Q84 29 79 42L75 50H48L42 36Q37 27 22 23Z
            M67 5Q72 -1 79 1Q85 3 85 9L83 14L75 13Q70 11 70 7Z
            M2 39L6 47Q22 53 38 47L42 39ZM80 41L84 49Q99 55 114 49L118 41Z
          paint_left: >-
            M117 14L90 19L77 26H66L58 19L40 17L29 14L15 20L2 32L21 29Q36 29 41 42L45 50H72L78 36Q83 27 98 23Z
            M53 5Q48 -1 41 1Q35 3 35 9L37 14L45 13Q50 11 50 7Z
            M118 39L114 47Q98 53 82 47L78 39ZM40 41L36 49Q21 55 6 49L2 41Z
        low: keep
        elements:
          - path: {view: [120, 66], d: "{{ paint_left if leftwards else paint_right }}", fill: "{{ team.color }}"}
          - image: "builtin:cyber-cycles/cycle{{ '-mirrored' if leftwards }}.svg"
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

# What every Ebbwall layout shares: cut corners, the stack of floors, and the marks that say where a fact comes from.
extends: builtin:common/parts
let:
  # Packs that were copied from the first release lack these colours and texts.
  night: "#0d1a2b"
  neon: "#6fe3d8"
  bead: "#5b34b0"
  stamped: true    # whether one source holds for the whole page
  rule:
    book: "{{ values.texts.book | default('Lay out the rooms as the floorplan book shows.') }}"
    surveillance: "{{ values.texts.surveillance | default('Place the surveillance beads.') }}"
    hallway_posts: "{{ values.texts.hallway_posts | default('Fill the posts as the captain’s card says.') }}"
    base: "{{ values.texts.base | default('For all else, follow the base rules.') }}"
    elevator_door: "{{ values.texts.elevator_door | default('') }}"
    see_guide: "{{ values.texts.see_guide | default('') }}"
    leaving: "{{ values.texts.leaving | default('End the floor by the base rules.') }}"
  elevator_rules: >-
    {{ values.texts.elevator[:-1]
    + [values.texts.elevator[-1] ~ (' ' ~ rule.elevator_door if game.has_plans else '')] }}
styles:
  title: {font: heading, bold: true, upper: true, leading: 0.95, valign: middle}
  label: {font: heading, bold: true, upper: true, size: 8.5, spacing: 0.08, color: muted, leading: 1}
  section: {font: heading, bold: true, upper: true, size: 13, spacing: 0.04, color: accent, rule: accent, leading: 1.1}
  body: {size: 8.5, leading: 1.25}
  fine: {size: 7, color: muted, leading: 1.2}
  figure: {font: heading, bold: true, align: center, valign: middle, leading: 0.9}
  stamp:
    font: heading
    bold: true
    upper: true
    size: 8
    spacing: 0.05
    align: center
    valign: middle
    height: 4.6
    leading: 1
  panel: {padding: 3, gap: 2, chamfer: 0 0 4 0, fill: accent 7%}
  page_header:
    height: 21
    chamfer: 0 0 6 0
    fill: {linear: ["{{ night }}", accent], angle: 0}
    low: {fill: white, stroke: accent}
  page_header_title:
    {x: 28, y: 7, width: 105, height: 12, size: 29, min_size: 14, leading: 0.95, upper: true, color: white}
  page_header_kicker:
    {x: 28, y: 3, width: 110, font: heading, size: 8.5, spacing: 0.08, leading: 1,
     color: "{{ neon if ink == 'color' else 'muted' }}"}
  page_header_note: {right: 7, y: 9.5, width: 48, height: 9, size: 7.5, leading: 1.2, color: white, valign: top}
  inset_caption: {y: 65%, size: 7, spacing: 0, align: center}
parts:
  # with: source
  stamp:
    - text:
        if: source == 'official'
        text: ":book-open: Rulebook"
        style: stamp
        color: accent
        fill: white
        stroke: accent
        chamfer: 0 0 1.5 0
    - text:
        {if: source == 'aid', text: ":users: Player aid", style: stamp, color: terminal, fill: white, stroke: terminal}
    - text:
        if: source == 'house'
        text: ":house: House"
        style: stamp
        color: house
        fill: white
        stroke: house
        dash: 0.9 0.6
    - text:
        if: source == 'ruling'
        text: ":ruling: Ruling"
        style: stamp
        color: ink
        fill: white
        stroke: muted
        radius: 2.3
    - text:
        if: source == 'owner'
        text: ":pencil: Owner's"
        style: stamp
        color: ink
        fill: white
        stroke: muted
        dash: 0.3 0.6
  # with: lit, the numbers of the floors to pick out
  tower:
    - path:
        repeat: [1, 2, 3]
        as: slab
        y: "{{ (3 - slab) * box.height * 0.26 }}"
        height: 48%
        view: [40, 14]
        d: M20 0L40 6V8L20 14L0 8V6Z
        fill: "{{ neon if slab in lit else 'accent' }}"
        stroke: "{{ 'white' if slab in lit else 'accent 45%' }}"
        join: round
        decoration: true
        low: {fill: "{{ 'terminal 22%' if slab in lit else 'white' }}", stroke: muted}
  # with: title, source, lit; and `of`, the building's source, if that is another
  masthead:
    - use:
        part: page_header
        with:
          title: "{{ title }}"
          kicker: "{{ values.building if of | default(source) == 'official' else 'Ebbwall · a new building' }}"
          note: "{{ 'Seed **' ~ seed ~ '**<br>edition ' ~ edition if seed }}"
  skyline:
    - path:
        view: [120, 20]
        d: >-
          M0 20V17H6V14H11V16H15V10H21V13H25V15H29V7H31V4H32V7H35V14H40V11H46V16H50L53 9L54 1L55 9L58 16H61V8H68V12H72
          V5H79V13H83V10H89V15H93V6H99V11H104V14H109V9H115V13H120V20Z
        fill: "{{ night }}"
        opacity: 0.55
        decoration: true
        low: hide
  page_header_motif:
    - use: {part: skyline, right: 7, bottom: 0, width: 108, height: 18}
    - use: {part: tower, x: 4, y: 2.5, width: 20, height: 16}
    - use: {if: stamped, part: stamp, right: 7, y: 3.5, width: 23}
  tick:
    - rect:
        cx: 50%
        cy: 50%
        size: "{{ box.width }}"
        fill: white
        stroke: ink
        stroke_width: 0.35
        low: {stroke_width: 0.2}
        chamfer: 0 0 1.1 0
  # with: kind. A shape goes with each colour.
  chip:
    - section:
        let: {side: "{{ box.width }}"}
        elements:
          - rect: {if: kind == 'terminal', size: "{{ side }}", radius: "{{ side * 0.16 }}", fill: terminal}
          - ellipse: {if: kind == 'cache', size: "{{ side }}", fill: cache}
          - path:
              if: kind == 'guard'
              height: "{{ side }}"
              view: [24, 24]
              d: M12 0L23 3V13C23 19 17 22 12 24C7 22 1 19 1 13V3Z
              fill: guard
              low: {fill: white, stroke: guard}
          - path:
              if: kind == 'surveillance'
              height: "{{ side }}"
              view: [24, 24]
              d: M6 1.5H18L24 12L18 22.5H6L0 12Z
              fill: "{{ bead }}"
          - ellipse:
              if: kind == 'hiding'
              size: "{{ side }}"
              fill: white
              stroke: accent
              stroke_width: "{{ 0.15 + side * 0.025 }}"
              dash: "{{ side * 0.16 }} {{ side * 0.064 }}"
              decoration: true
          - use: {if: kind == 'hallway', part: post, with: {turn: 90, label: ""}, size: "{{ side }}"}
          - icon:
              if: kind != 'hallway'
              let: {signs: {guard: user-round, surveillance: video}, dark: {cache: ink, hiding: accent}}
              name: "{{ signs[kind] if kind in signs else kind }}"
              x: "{{ side * 0.18 }}"
              y: "{{ side * (0.13 if kind == 'guard' else 0.18) }}"
              size: "{{ side * 0.64 }}"
              color: "{{ dark[kind] if kind in dark else 'white' }}"
              low:
                color: "{{ kind if kind in ['terminal', 'guard'] else bead if kind == 'surveillance' else 'muted' }}"
                weight: "{{ 1.1 if side > 9 else 1.7 }}"
  # with: turn, label. A hallway post, or the unit on one: it points the way that it faces.
  post:
    - path:
        rotate: "{{ turn }}"
        view: [24, 24]
        d: M12 0L23 12H19V23H5V12H1Z
        fill: guard
        join: round
        low: {fill: white, stroke: guard, stroke_width: 0.4}
    - text:
        text: "{{ label }}"
        style: figure
        x: "{{ 50 - 5 * sin(turn) - 25 }}%"
        y: "{{ 50 + 5 * cos(turn) - 30 }}%"
        width: 50%
        height: 60%
        size: "{{ max(6.5, box.width * 1.45) }}"
        color: white
        low: {color: guard}
  # with: title, kicker, emblem, source, tone
  card:
    - rect: {height: 20, fill: {linear: ["{{ night }}", "{{ tone }}"], angle: 0}, bleed: true, low: hide}
    - use: {part: skyline, y: 8, height: 12}
    - line: {points: [[0, 20], [63.5, 20]], stroke: "{{ neon }}", stroke_width: 0.7, low: {stroke: "{{ tone }}"}}
    - icon:
        if: emblem
        name: "{{ emblem }}"
        x: 4
        y: 5.5
        size: 10.5
        color: "{{ neon }}"
        weight: 1.7
        low: {weight: 1.2, color: "{{ tone }}"}
    - text: {style: label, x: 17, y: 4.2, text: "{{ kicker }}", size: 8, color: white}
    - text:
        {text: "{{ title }}", style: title, x: 17, y: 7.6, right: 4, height: 11, size: 16, min_size: 8, color: white}
    - use: {part: stamp, x: 4.5, y: 80.6, width: 22}
    - text: {style: label, x: 30, right: 4.5, y: 81.7, size: 7, align: right, text: Ebbwall}
  # The Personal Elevator inside its host. It is a sketch, not a floor's geometry.
  inset:
    - group:
        let: {u: "{{ min(box.width / 50, box.height / 28) }}"}
        cx: 50%
        cy: 50%
        width: "{{ 50 * u }}"
        height: "{{ 28 * u }}"
        fill: white
        stroke: ink
        stroke_width: 0.6
        elements:
          - rect: {x: 7%, y: 14%, size: "{{ 20 * u }}", fill: terminal 16%, stroke: terminal, stroke_width: 0.6}
          - icon: {name: lift, x: "{{ 8.5 * u }}", y: "{{ 6.5 * u }}", size: "{{ 10 * u }}", color: terminal}
          - text: {style: [label, inset_caption], x: 7%, width: 40%, color: ink, text: Safe}
          - icon:
              name: rotate-cw
              x: "{{ 31 * u }}"
              y: "{{ 6 * u }}"
              size: "{{ 10 * u }}"
              color: muted
              weight: 1.6
          - text: {style: [label, inset_caption], x: 48%, right: 2%, text: Host room}

# What every Ebbwall layout shares: cut corners, the stack of floors, and the marks that say where a fact comes from.
extends: builtin:common/parts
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
  page_header: {height: 21, chamfer: 0 0 6 0}
  page_header_title: {x: 28, y: 7, width: 105, height: 12, size: 31, min_size: 14, leading: 0.95, upper: true}
  page_header_kicker: {x: 28, y: 3, width: 110, font: heading, size: 8.5, spacing: 0.08, leading: 1}
  page_header_note: {right: 7, y: 9.5, width: 48, height: 9, size: 7, leading: 1.2, color: muted, valign: top}
  inset_caption: {y: 65%, size: 7, spacing: 0, align: center}
parts:
  # with: source
  stamp:
    - text:
        if: source == 'official'
        text: ":official: Official"
        style: stamp
        color: white
        fill: accent
        chamfer: 0 0 1.5 0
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
        fill: "{{ 'terminal' if slab in lit else 'white' }}"
        stroke: "{{ 'ink' if slab in lit else 'muted 70%' }}"
        join: round
        low: {fill: "{{ 'terminal 22%' if slab in lit else 'white' }}"}
  # with: title, source, lit
  masthead:
    - use:
        part: page_header
        with:
          title: "{{ title }}"
          kicker: "{{ values.building if source == 'official' else 'Ebbwall · not an official building' }}"
          note: "{{ 'Seed **' ~ seed ~ '**<br>edition ' ~ edition if seed }}"
  page_header_motif:
    - use: {part: tower, x: 4, y: 2.5, width: 20, height: 16}
    - use: {part: stamp, right: 7, y: 3.5, width: 22}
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
    - rect: {if: kind == 'terminal', size: "{{ box.width }}", radius: "{{ box.width * 0.16 }}", fill: terminal}
    - ellipse: {if: kind == 'cache', size: "{{ box.width }}", fill: cache}
    - path:
        if: kind == 'guard'
        height: "{{ box.width }}"
        view: [24, 24]
        d: M12 0L23 3V13C23 19 17 22 12 24C7 22 1 19 1 13V3Z
        fill: guard
    - ellipse:
        if: kind == 'hiding'
        size: "{{ box.width }}"
        fill: white
        stroke: muted
        stroke_width: 0.25
        dash: 0.7 0.5
    - icon:
        let: {side: "{{ box.width }}"}
        name: "{{ 'user-round' if kind == 'guard' else kind }}"
        x: "{{ side * 0.18 }}"
        y: "{{ side * (0.13 if kind == 'guard' else 0.18) }}"
        size: "{{ side * 0.64 }}"
        color: "{{ 'white' if kind in ['terminal', 'guard'] else 'ink' if kind == 'cache' else 'muted' }}"
        low:
          color: "{{ kind if kind in ['terminal', 'guard'] else 'muted' }}"
          weight: "{{ 1.1 if side > 9 else 1.7 }}"
  # with: title, kicker, emblem, source, tone
  card:
    - rect: {height: 20, fill: "{{ tone }} 12%", bleed: true, low: hide}
    - line: {points: [[0, 20], [57, 20], [63.5, 13.5]], stroke: "{{ tone }}", stroke_width: 0.6}
    - polygon: {points: [[57.4, 20.3], [63.5, 14.2], [63.5, 20.3]], fill: white, low: hide}
    - icon:
        if: emblem
        name: "{{ emblem }}"
        x: 4
        y: 5.5
        size: 10.5
        color: "{{ tone }}"
        weight: 1.8
        low: {weight: 1.2}
    - text: {style: label, x: 17, y: 4.2, text: "{{ kicker }}", size: 8}
    - text:
        text: "{{ title }}"
        style: title
        x: 17
        y: 7.6
        right: 5
        height: 11
        size: 16
        min_size: 8
    - use: {part: stamp, x: 4.5, y: 80.6, width: 20}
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

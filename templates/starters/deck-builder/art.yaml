# Drawings that the other layouts share. A flower is drawn from its row: add a row, and it has a picture.
let:
  outlines:                     # one petal, from the middle of a square of 100
    round: M50 50C24 34 28 4 50 4C72 4 76 34 50 50Z
    thin: M50 50C43 34 40 2 50 2C60 2 57 34 50 50Z
    pointed: M50 50C35 36 38 16 50 0C62 16 65 36 50 50Z
    notched: M50 50C20 30 24 2 41 4Q48 5 50 11Q52 5 59 4C76 2 80 30 50 50Z
    toothed: M50 50L38 9L41 5L45 9L50 1L55 9L59 5L62 9Z
    wide: M50 52C2 40 14 4 50 4C86 4 98 40 50 52Z
styles:
  text: {size: 10}
  paragraph: {size: 11}
  list: {size: 11, marker_color: accent, gap: 2}
  table: {size: 10}
  heading2: {size: 15, color: accent}
parts:
  bloom:
    required: [kind]
    elements:
      - section:                # two rings of petals, the inner one paler and turned by half a petal
          repeat: [{size: 100%, turn: 0, tint: 100%}, {size: 64%, turn: 0.5, tint: 62%}]
          as: ring
          elements:
            - path: {repeat: kind.petals | int, d: "{{ outlines[kind.shape] }}", view: [100, 100], cx: 50%, cy: 50%,
                     size: "{{ ring.size }}", rotate: "{{ 360 * (item + ring.turn) / kind.petals }}", join: round,
                     fill: "{{ kind.color }} {{ ring.tint }}", stroke: "{{ kind.color }} 135%", stroke_width: 0.2,
                     decoration: true, low: {fill: white}}
      - ellipse: {cx: 50%, cy: 50%, size: 27%, fill: "{{ kind.heart }}", stroke: "{{ kind.heart }} 130%",
                  stroke_width: 0.15, low: keep}
      - ellipse: {cx: 50%, cy: 50%, size: 17%, stroke: "{{ kind.heart }} 45%", stroke_width: "{{ box.width / 50 }}",
                  dash: "0.01 {{ box.width / 22.5 - 0.01 }}", cap: round, low: hide}
  plant:                        # three blooms on a stem, in a square
    required: [kind]
    elements:
      - path: {d: M50 100V40M50 92Q22 88 15 62M50 92Q78 88 85 62, view: [100, 100], stroke: leaf 135%,
               stroke_width: "{{ box.width / 60 }}"}
      - path: {d: M50 84Q32 82 31 64Q48 66 50 84Q68 82 69 64Q52 66 50 84Z, view: [100, 100], fill: leaf 115%}
      - path: {d: M50 99Q28 104 12 88Q34 84 50 99Q72 104 88 88Q66 84 50 99Z, view: [100, 100], fill: leaf 80%}
      - use: {part: bloom, with: {kind: "{{ kind }}"}, cx: 14%, cy: 62%, size: 27%, rotate: -20}
      - use: {part: bloom, with: {kind: "{{ kind }}"}, cx: 86%, cy: 62%, size: 27%, rotate: 20}
      - use: {part: bloom, with: {kind: "{{ kind }}"}, cx: 50%, y: 0, size: 62%}
  awning:
    defaults: {tone: accent, stripes: 21, bleeds: false}
    elements:
      - rect: {repeat: stripes, let: {wide: "{{ box.width / stripes }}"}, x: "{{ wide * (item - 1) }}",
               width: "{{ wide }}", radius: "0 0 {{ wide / 2 }} {{ wide / 2 }}", bleed: "{{ bleeds }}",
               fill: "{{ tone }} {{ 100 if item is odd else 22 }}%", low: {fill: white, stroke: "{{ tone }}"}}
  masthead:
    required: [note]
    elements:
      - use: {part: awning, height: 11}
      - heading: {y: 14, width: 60%, text: "{{ pack.name }}", size: 28, min_size: 12, lines: 1}
      - text: {x: 60%, y: 19, text: "{{ note }}", size: 12, bold: true, color: accent, align: right}

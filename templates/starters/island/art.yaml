# Drawings that the other layouts share. Each is in a square of 40, which `view` scales to any size.
styles:
  drawn: {view: [40, 40]}
  stroked: {view: [40, 40], stroke_width: "{{ box.width / 70 }}", cap: round, join: round}
  feathers: {view: [40, 40], stroke: rock, stroke_width: 0.2, join: round}
  heading2: {size: 17, color: accent, upper: true, spacing: 0.04}
parts:
  Beach:
    - path: {style: drawn, d: M2 22Q10 11 19 17Q28 9 38 22Q20 26 2 22Z, fill: sand 112%}
    - path: {style: drawn, d: M2 22Q8 20 13 23T26 23T38 22Q34 28 20 28T2 22Z, fill: sea 55%}
    - path: {style: stroked, d: M30 15l-2-5M30 15l1-6M30 15l4-4M9 16l-2-4M9 16l1-5, stroke: grass 140%}
    - path: {style: drawn, d: M11 15H27Q26 20 22 20H15Q12 19 11 15Z, fill: coral}
    - path: {style: drawn, d: M19 14V3Q25 8 26 14ZM18 14V6L13 14Z, fill: white, stroke: ink, stroke_width: 0.2}
  Meadow:
    - path: {style: drawn, d: M12 24Q24 4 38 23Z, fill: grass 128%}
    - path: {style: drawn, d: M2 23Q12 8 30 24Q14 28 2 23Z, fill: grass 108%}
    - path: {style: stroked, d: M17 17V9M17 12l3-3, stroke: ink}
    - path: {style: drawn, d: M14 11a3 3 0 0 1 1-6a4 4 0 0 1 7-1a4 3 0 0 1 5 4Q22 12 14 11Z, fill: grass 155%}
    - path: {style: stroked, d: M8 21h.1M12 19h.1M14 23h.1M19 21h.1M23 23h.1M29 18h.1M32 20h.1, stroke: white,
             stroke_width: "{{ box.width / 32 }}"}
  Crag:
    - path: {style: drawn, d: M3 25L8 13L12 15L17 3L22 1L27 13L31 10L37 25Z, fill: rock 70%}
    - path: {style: drawn, d: M22 1L27 13L24 17L26 25H18L21 14L19 9ZM31 10L37 25H31L32 18ZM8 13L12 15L10 25H8Z,
             fill: rock 120%}
    - path: {style: drawn, d: M17 3L22 1L24 6L21 5L19 9L17 7L15 8Z, fill: white, stroke: rock, stroke_width: 0.15}
    - path: {style: stroked, d: M7 9q2-2 3 0q1-2 3-1M28 7q1.5-2 2.5 0q1-1.5 2.5-1, stroke: ink}
  Pool:
    - path: {style: drawn, d: M3 18C3 8 14 4 22 5S38 10 37 19S28 29 19 28S3 26 3 18Z, fill: sea 80%}
    - path: {style: stroked, d: M12 13q2 2 4 0q2 2 4 0M21 17q2 2 4 0q2 2 4 0M12 21q2 2 4 0q2 2 4 0, stroke: white}
    - path: {style: drawn, d: M1 24l2-5l4-1l3 6l-4 2ZM29 9l2-4l4 1l2 5l-4 1ZM30 26l2-3h3l1 3Z, fill: rock}
  Lighthouse:
    - path: {style: drawn, d: M20 6L5 5V12ZM20 6L35 5V12Z, fill: white, opacity: 0.85, low: hide}
    - path: {style: drawn, d: M6 27L11 22H28L34 27Z, fill: rock}
    - path: {style: drawn, d: M15.5 23L17.5 8H22.5L24.5 23Z, fill: white, stroke: ink, stroke_width: 0.2}
    - path: {style: drawn, d: M16 19.5L16.4 16.5H23.6L24 19.5ZM16.8 13.5L17.2 10.5H22.8L23.2 13.5Z,
             fill: coral}
    - path: {style: drawn, d: M18 4H22V8H18Z, fill: sun, stroke: ink, stroke_width: 0.2}
    - path: {style: drawn, d: M16.5 4L20 1L23.5 4ZM16 7.5H24V8.5H16Z, fill: ink}
  gannet:
    - path: {style: feathers, d: M21 21L19 12L8 3L12 13L14 22ZM15 23L17 31L13 39L24 31L23 22Z, fill: rock 12%}
    - path: {style: feathers, d: M2 20L12 20Q22 18 29 20Q33 19 34 22Q22 28 11 23Z, fill: white}
    - path: {style: drawn, d: M28 19.8Q33 19 34 22L29 24Q27 22 28 19.8Z, fill: sun}
    - path: {style: drawn, d: M8 3L13 7L10 8ZM13 39L15 35L18 35.4ZM33 20.5L40 23L33 22.6Z, fill: ink}
  terrain:                      # a tile's face, on the tile itself and on the map
    required: [tile]
    elements:
      - use: {part: "{{ tile.name }}", cx: 50%, y: 14%, size: "{{ box.width * 0.74 }}"}
      - heading: {y: 62%, text: "{{ tile.name }}", size: "{{ max(8, box.width / 3.9) }}", color: ink, align: center}
      - text: {y: 74%, size: "{{ max(8, box.width / 4.2) }}", bold: true, align: center,
               text: "{{ ':height:' ~ tile.height ~ ' ' ~ ':egg:' | times(tile.eggs) if tile.height else tile.hint }}"}
  waves:
    - path: {repeat: 12, x: "{{ box.width * (item - 1) / 12 }}", width: "{{ box.width / 12 }}", view: [16, 4],
             d: M0 0Q8 7 16 0, stroke: sea, stroke_width: 0.7, cap: round}
  masthead:
    required: [note]
    elements:
      - heading: {width: 70%, text: "{{ pack.name }}", size: 38, min_size: 12, lines: 1, color: ink}
      - heading: {x: 70%, y: 6.5, text: "{{ note }}", align: right}
      - use: {part: waves, y: 17, height: 4}

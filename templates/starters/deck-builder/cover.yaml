# The standard cover, with a picture of our own in place of its banner and its fan of cards.
extends: [builtin:common/cover, art.yaml]
styles: {list: {size: 8.5, gap: 0.9}, heading2: {size: 11}}
parts:
  picture:
    - group:
        clip: true
        elements:
          - rect: {fill: {linear: [accent 16%, cream, leaf 45%]}, low: hide}
          - group:              # two rows of plants. Each is a row of flowers.csv, a place and a share of the height
              repeat:
                - {shade: 0.45, plants: [[8, 12, 0.8], [0, 88, 0.8], [9, 26, 1], [1, 74, 1]]}
                - {shade: 1, plants: [[3, 50, 0.98], [6, 29, 0.62], [5, 71, 0.62], [2, 12, 0.44], [7, 88, 0.44]]}
              as: bed
              y: 58
              bottom: 12
              opacity: "{{ bed.shade }}"
              if: ink == 'color' or bed.shade == 1
              elements:
                - group:
                    repeat: bed.plants
                    let: {wide: "{{ 18 + 52 * item[2] * bed.shade }}"}
                    cx: "{{ item[1] }}%"
                    bottom: 0
                    width: "{{ wide }}"
                    height: "{{ box.height * item[2] }}"
                    elements:
                      - line: {x1: 50%, x2: 50%, y1: 20, y2: 100%, stroke: leaf 135%, stroke_width: 1.6}
                      - path: {d: M50 50Q8 52 0 4Q42 6 50 50Q92 48 100 0Q58 4 50 50Z, view: [100, 52], fill: leaf,
                               stroke: leaf 135%, x: 15%, width: 70%, bottom: 0, height: "{{ wide * 0.364 }}"}
                      - use: {part: bloom, size: "{{ wide }}",
                              with: {kind: "{{ tables.flowers[item[0] % tables.flowers | length] }}"}}
          - rect: {repeat: [0, "100% - 4mm"], x: "{{ item }}", width: 4, fill: field 65%}
          - text: {bottom: 0, height: 14, fill: field, text: "{{ pack.tagline }}", font: heading, size: 15,
                   min_size: 8, color: white, align: center, valign: middle}
          - line: {repeat: [30%, 70%], x1: "{{ item }}", x2: "{{ item }}", y1: 15, y2: 26, stroke: field}
          - heading: {cx: 50%, y: 26, width: 146, height: 28, padding: 0 6, chamfer: 5, fill: white, stroke: field,
                      stroke_width: 1, text: "{{ pack.name }}", level: 1, size: 52, min_size: 14, lines: 1,
                      color: accent, align: center, valign: middle}
          - use: {part: awning, with: {stripes: 13}, y: 1.5, height: 19, opacity: 0.15, low: hide}
          - use: {part: awning, with: {stripes: 13}, height: 19}
elements:
  - use: {id: banner, if: false}

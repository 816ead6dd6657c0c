# The standard cover, with a picture of our own in place of its banner and its fan of pieces.
extends: [builtin:common/cover, art.yaml]
styles: {heading2: {size: 11}}
parts:
  picture:
    - group:
        clip: true
        elements:
          - rect: {fill: ink, low: hide}
          - group:              # arches, each smaller and brighter than the last
              repeat: [[176, accent 150%], [144, accent 120%], [114, accent 85%], [86, ember 70%], [60, gold 75%]]
              let: {wide: "{{ item[0] }}"}
              cx: 50%
              bottom: "{{ 6 * loop.index0 }}"
              width: "{{ wide }}"
              height: "{{ (box.height - 36) * (wide + 30) / 206 }}"
              elements:
                - rect: {radius: "{{ wide / 2 }} {{ wide / 2 }} 0 0", fill: "{{ item[1] }}"}
                - rect: {x: 3, y: 3, right: 3, bottom: -9, radius: "{{ wide / 2 - 3 }} {{ wide / 2 - 3 }} 3 3",
                         stroke: ink, stroke_width: 6, dash: 0.5 9, opacity: 0.35, low: keep}
                - rect: {bottom: 0, height: 6, fill: ink, opacity: 0.3, low: hide}
          - use: {part: Wraith, cx: 50%, bottom: 44, size: 34}
          - use: {part: Chest, cx: 50%, bottom: 25, size: 20}
          - use: {part: Bat, repeat: [[35, 78, 20, -15], [63, 84, 16, 20], [67, 62, 11, 5]], cx: "{{ item[0] }}%",
                  bottom: "{{ item[1] }}", size: "{{ item[2] }}", rotate: "{{ item[3] }}"}
          - use: {part: Skull, right: 26, bottom: 2, size: 24, rotate: 12}
          - use: {part: Key, right: 52, bottom: -1, size: 20, rotate: -10}
          - use: {part: candle, repeat: [[14, 46], [28, 62], [42, 36]], x: "{{ item[0] }}", bottom: 0, width: 18,
                  height: "{{ item[1] }}"}
          - heading: {x: 8, right: 8, y: 4, text: "{{ pack.name }}", level: 1, size: 54, min_size: 14, lines: 1,
                      color: wax, align: center}
          - text: {y: 27, text: "{{ pack.tagline }}", size: 13, color: gold, align: center, low: {color: ink}}
elements:
  - use: {id: banner, if: false}

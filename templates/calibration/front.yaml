extends: sheet.yaml
parts:
  side:
    - column:
        gap: 2.5
        height: 35
        min_scale: 0.9
        elements:
          - heading: {text: Printer calibration, level: 1, size: 24}
          - list:
              - >-
                Print both pages on one sheet of plain {{ game.paper }} paper, at **actual size**, flipping on the
                **{{ game.flip }} edge**.
              - >-
                **Scale.** Lay a ruler along the bar below. It should be 150 mm, and each 1.5 mm that it is
                off is an error of 1%. If it is short, turn off “fit to page”. If it is still off, the table
                gives the scale to print at.
              - "**Drift.** Turn the sheet over, hold it up to the light, and read the two ladders against the cross."
    - line: {x1: 50%, y1: 36, y2: 188, stroke: black, stroke_width: 0.4}
    - line: {x1: 8, x2: 178, y1: 50%, stroke: black, stroke_width: 0.4}
    - use: {part: ruler, with: {length: 150}, cx: 50%, y: 203, width: 150, height: 14}
    - row:
        y: 221
        height: 22
        elements:
          - column:
              width: 34
              elements:
                - text:
                    repeat: [Your ruler says, Scale error, Print at]
                    text: "**{{ item }}**"
                    grow: 1
                    valign: middle
          - column:
              repeat: [141, 142.5, 144, 145.5, 147, 148.5, 150, 151.5, 153]
              as: read
              fill: "{{ 'accent 15%' if read == 150 }}"
              stroke: line
              stroke_width: 0.15
              elements:
                - text:
                    repeat: ["{{ read }} mm", "{{ (read / 150 - 1) | percent }}", "{{ (150 / read) | percent(1) }}"]
                    text: "{{ item }}"
                    size: 8.5
                    grow: 1
                    align: center
                    valign: middle

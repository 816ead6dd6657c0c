# For paper that is smaller than A4 and Letter. It is 80 x 116 mm, which the smallest paper holds.
extends: sheet.yaml
let: {sheet_width: 80, sheet_height: 116}
styles: {list: {size: 7.5, gap: 0.6}}
parts:
  side:
    - heading: {text: Printer calibration, level: 1, size: 15, height: 7}
    - text:
        y: 7
        size: 7.5
        text: >-
          Print both pages on one sheet of {{ game.paper }} paper, at **actual size**, flipping on the
          **{{ game.flip }} edge**.
    - line: {x1: 50%, y1: 16, y2: 72, stroke: black, stroke_width: 0.4}
    - line: {x1: 1, x2: 79, y1: 50%, stroke: black, stroke_width: 0.4}
    - use: {part: ruler, with: {length: 70}, cx: 50%, y: 77, width: 70, height: 10}
    - list:
        y: 90
        items:
          - >-
            **Scale.** Lay a ruler along the bar. It should be 70 mm, and each 0.7 mm that it is off is an error of 1%.
            If it is short, turn off “fit to page”.
          - "**Drift.** Turn the sheet over, hold it up to the light, and read the two ladders against the cross."

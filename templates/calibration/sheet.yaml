# Both sides are drawn at true size about the middle of the paper, which is the one point that either flip keeps.
styles:
  list: {size: 9.5, numbered: true, marker_color: accent}
  tick: {font: condensed, size: 7.5, valign: middle}
let: {sheet_width: 186, sheet_height: 250}
parts:
  ruler:
    - line: {stroke: black, stroke_width: 0.2}
    - line:
        repeat: range(length + 1)
        x1: "{{ item }}"
        y2: "{{ 5 if item % 10 == 0 else 3.5 if item % 5 == 0 else 2 }}"
        stroke: black
        stroke_width: 0.15
    - text:
        repeat: range(0, length + 1, 10)
        text: "{{ item }}"
        style: tick
        y: 5.5
        cx: "{{ item }}"
        width: 8
        height: 4
        align: center
elements:
  - use: {part: side, cx: 50%, cy: 50% + 1mm, width: "{{ sheet_width }}", height: "{{ sheet_height }}"}

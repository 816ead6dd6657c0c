# As back.yaml, for small paper. The labels of the half steps stand apart from those of the whole ones.
extends: sheet.yaml
let: {sheet_width: 80, sheet_height: 116}
styles: {list: {size: 7.5, gap: 0.6}, tick: {size: 6.5, width: 6.5, height: 3, align: center}}
parts:
  side:
    - heading: {text: Read the drift, level: 1, size: 15, height: 7}
    - heading: {text: X, x: 16, y: 29, width: 8, height: 8, size: 16}
    - heading: {text: Y, x: 2, y: 44, width: 8, height: 8, size: 16}
    - section:
        repeat: range(-10, 11)
        let: {shift: "{{ item / 2 }}", top: "{{ 33.5 + item * 1.7 }}", left: "{{ 40 + item * 3.6 }}"}
        elements:
          - line: {x1: "{{ 40 + shift }}", y1: "{{ top - 0.75 }}", y2: "{{ top + 0.75 }}", stroke: black}
          - text:
              text: "{{ shift }}"
              style: tick
              cx: "{{ 40 + shift + (3.5 if item is even else -4) }}"
              cy: "{{ top }}"
              bold: "{{ item is even }}"
          - line: {x1: "{{ left - 1.5 }}", x2: "{{ left + 1.5 }}", y1: "{{ 58 + shift }}", stroke: black}
          - text:
              text: "{{ shift }}"
              style: tick
              cx: "{{ left }}"
              cy: "{{ 58 + shift + (2.4 if item is even else -2.4) }}"
              bold: "{{ item is even }}"
    - list:
        y: 74
        items:
          - With this side towards you and its heading on top, look for the cross that shows through from the front.
          - In each ladder, find the rung that lies exactly on the cross's line, and note its number.
          - >-
            Type both, as in **--offset=-1.5,0.5**, or keep them in the settings file that **pnpkit calibrate** names:
    - text:
        y: 100
        text: "paper: {{ game.paper_name }}\nflip: {{ game.flip }}\noffset: X,Y"
        font: mono
        size: 8
        padding: 2 3
        radius: 1.5
        fill: accent 10%

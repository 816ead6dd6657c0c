# Row fields: name, number, bid, turns.
extends: builtin:cyber-cycles/rival-parts
let: {fewest: "{{ game.rival_record | map('cards') | min }}"}
elements:
  - rect: {height: 12.5, fill: ink, bleed: true}
  - text: {text: "{{ name }}", font: heading, bold: true, upper: true, x: 3.2, width: 20, y: 3.2, height: 7.5, size: 9, min_size: 7, valign: middle, color: neon}
  - text: {text: "Bid {{ bid }}", style: display, italic: true, right: 3.4, width: 21, y: 3.2, height: 7.5, size: 16, align: right, valign: middle, color: white}
  - column:
      x: 3.1
      right: 3.1
      y: 13
      bottom: 2
      elements:
        - group:
            repeat: turns
            as: turn
            grow: 1
            elements:
              - line: {if: loop.index > 1, y: 0, stroke: line, stroke_width: 0.2}
              - text: {if: turn, text: "{{ loop.index }}", style: display, italic: true, width: 4.5, size: 13, valign: middle, color: accent}
              - row:
                  x: 4.8
                  y: 15%
                  height: 70%
                  gap: 0.7
                  elements:
                    - use: {repeat: turn, as: c, part: chip, with: {extra: "{{ loop.index > fewest }}"}}

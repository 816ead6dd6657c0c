# Row fields: name, number, bid, turns.
extends: builtin:cyber-cycles/rival-parts
let: {fewest: "{{ game.rival_record | map('cards') | min }}"}
styles:
  card_head: {y: 3.2, height: 7.5, valign: middle}
elements:
  - rect: {height: 12.5, fill: ink, bleed: true}
  - text:
      text: "{{ name }}"
      style: card_head
      x: 3.2
      width: 20
      font: heading
      bold: true
      upper: true
      size: 9
      min_size: 7
      color: neon
  - text:
      text: "Bid {{ bid }}"
      style: [display, card_head]
      right: 3.4
      width: 21
      italic: true
      size: 16
      align: right
      color: white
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
              - text:
                  if: turn
                  text: "{{ loop.index }}"
                  style: display
                  width: 4.5
                  italic: true
                  size: 13
                  valign: middle
                  color: accent
              - row:
                  x: 4.8
                  y: 15%
                  height: 70%
                  gap: 0.7
                  elements:
                    - use: {repeat: turn, as: c, part: chip, with: {extra: "{{ loop.index > fewest }}"}}

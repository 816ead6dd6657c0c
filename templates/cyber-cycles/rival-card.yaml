# One card of the paper rival's deck. Row fields: name, number, bid, turbo, turns.
extends: builtin:cyber-cycles/rival-parts
styles:
  card_head: {y: 3.1, height: 6, valign: middle}
elements:
  - rect: {height: 10.5, fill: "{{ '#c8175d' if turbo else 'ink' }}", bleed: true, low: {fill: none}}
  - text: {text: "#{{ number }}", style: [display, card_head], x: 3.3, width: 9, size: 10, color: white}
  - text:
      if: turbo
      text: "+{{ turbo | plural('move') }}"
      style: [display, card_head, one_line]
      x: 11.5
      width: 17.5
      size: 9
      align: center
      color: white
  - text:
      text: "Bid {{ bid }}"
      style: [display, card_head, one_line]
      right: 3.4
      width: 14
      italic: true
      size: 12
      align: right
      color: white
  # The cells are a coin's width apart, so that one on a spent card hides no other.
  - grid:
      x: 2.5
      right: 2.5
      y: 11.7
      bottom: 1.7
      columns: 2
      rows: 2
      gap: 1.4
      elements:
        - rect: {radius: 2, fill: "#e6ecf8", low: hide}
        - use: {repeat: "turns[0][item - 1:item]", as: c, part: large_chip}

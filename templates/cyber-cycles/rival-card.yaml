# One card of the paper rival's deck. Row fields: name, number, bid, turbo, turns.
extends: builtin:cyber-cycles/rival-parts
let: {table_top: "{{ box.height - 39.4 }}"}
elements:
  - rect: {fill: "{{ asphalt }}", bleed: true, low: hide}
  - rect: {height: "{{ table_top }}", fill: "{{ night }}", bleed: true, low: hide}
  - use: {part: dusk, height: "{{ table_top }}"}
  - use: {part: bike, right: 3, y: 3.4, width: 16.5, height: 9.1, with: {team: {color: "#ff3d8b"}}}
  - text: {text: "#{{ number }}", style: display, x: 3.4, y: 4, width: 8, height: 4, size: 9, color: white}
  - text:
      text: "Bid {{ bid }}"
      style: [display, one_line]
      x: 11.5
      y: 3
      width: 15.5
      height: 5.4
      italic: true
      size: 13
      color: white
  - text:
      if: turbo
      text: "+{{ turbo | plural('move') }}"
      style: [display, centred, one_line]
      x: 3
      y: 8.7
      width: 20
      height: 4.4
      size: 9
      chamfer: 1.2 0
      fill: neon
  # The cells are a coin's width apart, so that one on a spent card hides no other.
  - grid:
      x: 3
      right: 3
      y: "{{ table_top + 1.2 }}"
      bottom: 2.4
      columns: 2
      rows: 2
      gap: 1.6
      elements:
        - rect: {if: "item > turns[0] | length", chamfer: 3 0, fill: "#d5d0f2", low: hide}
        - use: {repeat: "turns[0][item - 1:item]", as: c, part: large_chip}

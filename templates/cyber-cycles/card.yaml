# Row fields: name, rank, suit.
extends: builtin:cyber-cycles/parts
let:
  tone: "{{ '#c8173c' if suit in '♥♦' else 'ink' }}"
  paint: "{{ '#c8173c' if suit in '♥♦' else '#5a6494' }}"
  power: "{{ values.powers | expand | where('rank', rank) }}"
  face: "{{ rank in ['J', 'Q', 'K'] }}"
  kind: "{{ 'Face' if face else 'Odd' if rank == 'A' or rank is odd else 'Even' }}"
  move: "{{ values.face_moves | listing('or') if face else values.ace_move if power else rank }}"
  bid: "{{ values.face_bid if power else rank }}"
parts:
  corner:
    - text: {text: "{{ rank }}", style: display, height: 8, size: 22, align: center, color: "{{ tone }}"}
    - text: {text: "{{ suit }}", y: 8, height: 7, size: 18, align: center, color: "{{ tone }}"}
elements:
  - rect: {x: 14.5, right: 14.5, y: 7, bottom: 7, chamfer: 5 0, fill: "{{ tone }} 7%"}
  - use: {part: corner, x: 3, y: 3.5, width: 11, height: 15}
  - use: {part: corner, right: 3, bottom: 3.5, width: 11, height: 15, rotate: 180}
  - column:
      x: 16
      right: 16
      y: 11
      bottom: 11
      gap: 2
      align: center
      valign: spread
      elements:
        - text: {text: "{{ kind }} · {{ 'red' if suit in '♥♦' else 'black' }}", style: label, size: 8, align: center}
        - section:
            if: not power
            elements:
              - text: {text: "{{ rank }}", style: display, italic: true, size: 64, align: center, color: "{{ tone }}"}
              - use: {part: bike, width: 30, height: 16.5, with: {team: {color: "{{ paint }}"}}}
        - section:
            repeat: power
            elements:
              - icon: {name: "{{ item.icon }}", size: 17, color: "{{ tone }}", weight: 1.6}
              - text: {text: "**{{ item.name }}**\n{{ item.short }}", size: 9, align: center}
        - text:
            text: "Move **{{ move }}**\nBid **{{ bid }}**"
            size: 9.5
            align: center

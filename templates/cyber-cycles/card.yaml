# Row fields: name, rank, suit.
extends: builtin:cyber-cycles/parts
let:
  tone: "{{ '#c8173c' if suit in '♥♦' else 'ink' }}"
  paint: "{{ '#ff4d6d' if suit in '♥♦' else '#b4bde6' }}"
  power: "{{ values.powers | expand | where('rank', rank) }}"
  face: "{{ rank in ['J', 'Q', 'K'] }}"
  kind: "{{ 'Face' if face else 'Odd' if rank == 'A' or rank is odd else 'Even' }}"
  move: "{{ values.face_moves | listing('or') if face else values.ace_move if power else rank }}"
  bid: "{{ values.face_bid if power else rank }}"
parts:
  corner:
    - text: {text: "{{ rank }}", style: display, height: 8, size: 22, align: center, color: "{{ tone }}"}
    - text: {text: "{{ suit }}", y: 8, height: 7, size: 18, align: center, color: "{{ tone }}"}
  # The city at dusk, and before it a cycle or the sign of the card's power.
  window:
    - image: {file: "builtin:cyber-cycles/skyline.svg", focus: 80% 100%, clip: M14 0H100V100H0V16Z, low: hide}
    - use: {if: not power, part: bike, cx: 50%, bottom: 2, width: 31, height: 17, with: {team: {color: "{{ paint }}"}}}
    - section:
        repeat: power
        elements:
          - ellipse: {cx: 50%, cy: 56%, size: 21, fill: white, stroke: "{{ tone }}", stroke_width: 0.6}
          - icon: {name: "{{ item.icon }}", cx: 50%, cy: 56%, size: 13, color: "{{ tone }}", weight: 1.8}
elements:
  - use: {part: corner, x: 3, y: 3.5, width: 11, height: 15}
  - use: {part: corner, right: 3, bottom: 3.5, width: 11, height: 15, rotate: 180}
  - group:
      x: 14.5
      right: 14.5
      y: 6
      bottom: 6
      chamfer: 5 0
      fill: "{{ tone }} 7%"
      low: {fill: none, stroke: "{{ tone }}", stroke_width: 0.25}
      elements:
        - use: {part: window, height: 31}
        - text:
            text: "{{ kind }} · {{ 'red' if suit in '♥♦' else 'black' }}"
            style: [label, centred]
            y: 32.5
            height: 5
            size: 8
        - text:
            if: not power
            text: "{{ rank }}"
            style: [display, centred]
            y: 38
            height: 25
            italic: true
            size: 64
            color: "{{ tone }}"
        - section:
            repeat: power
            elements:
              - text: {text: "{{ item.name }}", style: [display, centred, one_line], x: 2, right: 2, y: 38.5,
                       height: 8, italic: true, size: 19, color: "{{ tone }}"}
              - text: {text: "{{ item.short }}", x: 2.2, right: 2.2, y: 47.5, height: 16, size: 8.5, min_size: 7,
                       leading: 1.2, align: center}
        - text:
            text: "Move **{{ move }}**\nBid **{{ bid }}**"
            style: centred
            bottom: 0
            height: 12
            size: 10
            leading: 1.2
            chamfer: 0 0 5 0
            fill: "{{ tone }}"
            color: white
            low: {fill: none, stroke: "{{ tone }}", stroke_width: 0.25, color: ink}

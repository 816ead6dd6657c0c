# The look of the paper rival's page, whose words are in the pack, and of its round cards.
extends: builtin:cyber-cycles/figures
styles:
  strength_title: {min_size: 7, lines: 1, valign: middle}
parts:
  # A small playing card `c`; `extra` if only a stronger rival may use it.
  chip:
    - rect:
        radius: 0.9
        fill: "{{ 'neon 25%' if extra else 'white' }}"
        stroke: "{{ 'ink' if extra else 'line' }}"
        stroke_width: "{{ 0.45 if extra else 0.2 }}"
        low: {fill: none}
    - text:
        text: "{{ c.rank }}{{ c.suit }}"
        font: condensed
        bold: true
        size: 10.5
        min_size: 6
        lines: 1
        padding: 0 0.3
        align: center
        valign: middle
        color: "{{ '#b51236' if c.suit in '♥♦' else 'ink' }}"
  large_chip:
    - section:
        let: {is_red: "{{ c.suit in '♥♦' }}"}
        elements:
          - rect:
              chamfer: 3 0
              fill: {linear: [white, white, "{{ '#ffd3e2' if is_red else '#cdeffb' }}"], angle: 90}
              stroke: "{{ '#ff3d8b' if is_red else 'neon' }}"
              stroke_width: 0.7
              low: {fill: none, stroke: ink, stroke_width: 0.3}
          - text:
              text: "{{ c.rank }}{{ c.suit }}"
              style: [display, centred, one_line]
              size: 23
              padding: 0 1
              color: "{{ '#c40d24' if is_red else 'ink' }}"
  # A numbered rule of the priority list: `number`, `name` and `text`.
  priority:
    - use: {part: numbered_step, with: {number: "{{ number }}", text: "**{{ name }}** {{ text }}"}}
  # What the rival does on the terrain `t`: `text`.
  landing:
    - row:
        gap: 2.5
        valign: middle
        elements:
          - use: {part: badge, size: 8.5}
          - text: {text: "**{{ t.name }}.** {{ text }}", size: 9.5, leading: 1.15}
  # The measured strength `item`.
  strength:
    - column:
        padding: 2.5 3
        gap: 1.2
        chamfer: 3 0
        fill: neon 13%
        elements:
          - group:
              height: 7
              elements:
                - text: {text: "{{ item.name }}", style: [display, strength_title], italic: true, size: 14, width: 55%}
                - text:
                    text: "Wins {{ item.win_share | percent }}"
                    style: [display, strength_title]
                    x: 55%
                    size: 12
                    align: right
                    color: accent
          # A mark for each card of the deck: tall for those of this strength.
          - row:
              if: values.rival.deck is defined
              height: 3.5
              gap: 0.3
              valign: bottom
              elements:
                - rect:
                    repeat: values.rival.deck | length
                    as: number
                    let: {is_used: "{{ item.first <= number <= item.last }}"}
                    height: "{{ 3.5 if is_used else 1.4 }}"
                    fill: "{{ 'accent' if is_used else 'line' }}"
                    low: keep
          - use:
              if: not values.rival.deck is defined
              part: gauge
              height: 3.5
              with: {value: "{{ item.win_share }}", interval: "{{ item.win_share_interval }}", top: 1}
          - text:
              if: values.rival.deck is defined
              text: "Shuffle cards **#{{ item.first }} to #{{ item.last }}**."
              size: 11
          - text:
              if: not values.rival.deck is defined
              text: >-
                Its hand is the **first {{ item.cards | plural('card') }}** of a
                line{{ '' if loop.first else ', with the boxed one' }}.
              size: 9.5

extends: builtin:ai-v-ai/look
elements:
  - use:
      part: head
      with:
        title: "All {{ game.rolls | length }} Enemy rolls"
        note: Roll three dice, and read them from left to right as block, row and column.
        tone: enemy
  - grid:
      y: 19
      bottom: 21
      columns: 2
      gap: 5 3
      items: "{{ game.rolls | batch(36) }}"
      each: block
      elements:
        - rect: {size: 7.4, fill: enemy, chamfer: 2 0 0 0, low: hide}
        - icon: {name: "d{{ loop.index }}", x: 1.1, y: 1.1, size: 5.4, color: white}
        - grid:
            x: 8
            y: 1.4
            height: 5
            columns: 6
            rows: 1
            elements: [icon: {name: "d{{ item }}", color: muted, weight: 1.4}]
        - grid:
            x: 1.2
            y: 8
            width: 5
            columns: 1
            rows: 6
            elements: [icon: {name: "d{{ item }}", color: muted, weight: 1.4}]
        - grid:
            x: 8
            y: 8
            columns: 6
            items: "{{ block }}"
            elements:
              - rect:
                  fill: "{{ 'enemy 9%' if item.changed else 'none' }}"
                  stroke: line
                  stroke_width: 0.15
                  low: {fill: none}
              - text:
                  text: "{{ item.dice | join }}{{ '•' if item.changed }}"
                  style: [label, centred]
                  y: 0.7
                  height: 3.6
                  color: "{{ 'enemy' if item.changed else 'ink' }}"
                  low: {bold: false}
              - text:
                  text: ":{{ item.steps | map('action') | join('::') }}:"
                  style: centred
                  y: 4.4
                  bottom: 0.5
                  size: 9.5
                  low: {size: 8.5}
  - column:
      bottom: 0
      height: 18
      padding: 2 3
      valign: spread
      fill: enemy 7%
      chamfer: 3 0 0 0
      elements:
        - row:
            align: spread
            elements:
              - text:
                  repeat: game.faces
                  let:
                    action: "{{ values.words.either_short | expand if item == 'move-or-fire' else game.names[item] }}"
                  text: "{{ loop.index }} :{{ item }}: **{{ action }}**"
                  width: auto
                  size: 8.5
        - text:
            text: >-
              The digits are the dice after pairing up; • marks the {{ game.rolls | where('changed') | length }} rolls
              that it changes.† The icons are in the order of play: Boosts, then Attacks.
              {{ values.words.unpaid if options.difficulty == 'easy' }} {{ values.words.ruling }}
            style: small

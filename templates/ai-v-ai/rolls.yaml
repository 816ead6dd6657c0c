extends: builtin:ai-v-ai/look
styles:
  die_title: {font: heading, bold: true, size: 10, align: center, valign: middle}
parts:
  # The 36 rolls that begin with one face. With: block, first
  block:
    - rect: {height: 6.5, fill: enemy, chamfer: 2.2 0 0 0}
    - text: {x: 2.5, width: 40, height: 6.5, text: "First die {{ first }}", style: label, size: 10, color: white}
    - text: {right: 2, width: 50, height: 6.5, text: "Second die down, third die across", font: condensed, size: 8,
             color: white, align: right, valign: middle}
    - grid: {x: 7, y: 7, height: 5.5, columns: 6, rows: 1, elements: [icon: {name: "d{{ item }}", y: 0.4, bottom: 0.4,
             weight: 1.3}]}
    - grid: {y: 13, width: 6, columns: 1, rows: 6, elements: [icon: {name: "d{{ item }}", cx: 50%, cy: 50%, size: 4.7,
             weight: 1.3}]}
    - rect: {repeat: [0, 2, 4], x: 7, y: "{{ 13 + item * (box.height - 13) / 6 }}",
             height: "{{ (box.height - 13) / 6 }}", fill: ink 6%, low: hide}
    - grid:
        x: 7
        y: 13
        columns: 6
        items: "{{ block }}"
        stroke: line
        stroke_width: 0.12
        elements:
          - rect:
              repeat: range(3)
              as: die
              if: item.dice[die] != item.rolled[die]
              cx: "{{ box.width / 2 + (die - 1) * 2.96 }}"
              cy: 50%
              width: 3
              height: 5
              radius: 0.6
              fill: signal
              low: {fill: signal 60%, stroke: none}
          - line:
              repeat: range(3)
              as: die
              if: item.dice[die] != item.rolled[die]
              cx: "{{ box.width / 2 + (die - 1) * 2.96 }}"
              y: 50% + 2.3mm
              width: 3
              stroke: ink
              stroke_width: 0.35
          - text: {text: "{{ item.dice | join }}", style: centred, font: heading, size: 14}
elements:
  - column:
      gap: 2.5
      elements:
        - use:
            part: head
            with: {title: "All {{ game.rolls | length }} Enemy rolls",
                   note: "Find your three dice, and read them already paired up."}
        - grid:
            height: 150
            grow: 1
            columns: 2
            gap: 5 3
            items: "{{ game.rolls | batch(36) }}"
            each: block
            elements: [use: {part: block, with: {first: "{{ loop.index }}"}}]
        - text:
            text: >-
              Each cell gives the three dice from left to right. Pairing up has changed the **underlined** one, in
              {{ game.rolls | where('changed') | length }} rolls. Play the Boosts first, and then the Attacks from left
              to right. {{ '**Move or Fire:** ' ~ values.words.either | expand if 'move-or-fire' in game.faces }}
              {{ values.words.unpaid if options.difficulty == 'easy' }}
            size: 8.5
            leading: 1.2
        - use: die_faces
        - use: ruling_mark

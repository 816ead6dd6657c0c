# For the table: the round, each action in one line, and a shot in pictures.
extends: builtin:ai-v-ai/look
styles:
  list: {size: 9, leading: 1.2}
parts:
  # with: title, icon, tone
  bar:
    - use: {part: tab, height: 5.5}
  round_steps:
    - row:
        gap: 1.5
        elements:
          - column:
              repeat: values.words.order | expand
              let: {tone: "{{ 'accent' if loop.first or loop.last else 'enemy' }}"}
              grow: "{{ item.text | length + 110 }}"
              padding: 2.2
              gap: 0.8
              fill: "{{ tone }} 9%"
              chamfer: 4 0 0 0
              elements:
                - row:
                    align: spread
                    elements:
                      - text: {text: "{{ loop.index }}", style: label, width: 10, height: 8, size: 20,
                               color: "{{ tone }}"}
                      - icon: {name: "{{ item.icon }}", size: 8, color: "{{ tone }}", weight: 1.6}
                - text: {text: "{{ item.name }}", style: label, size: 9}
                - text: {text: "{{ item.text }}", size: 9.5, leading: 1.2}
  # Every action: where you may program it, and the die that gives it to the Enemy.
  action_table:
    - table:
        items: "{{ tables.actions }}"
        header: ["", Action, What it does, You can program it as, Enemy die]
        gap: 2
        cell_padding: 0.7 1
        elements:
          - use: {part: badge, size: 7.5, with: {action: "{{ item.id }}"}}
          - text: {text: "{{ item.name }}", style: [label, one_line], upper: false, size: 10, width: 27}
          - text: {text: "{{ item.text | expand }}", size: 9, leading: 1.15}
          - row:
              width: 45
              gap: 1
              elements:
                - text:
                    repeat: game.boxes
                    as: slot
                    if: item.id in slot.value
                    text: ":{{ slot.key }}: {{ values.words.boxes[slot.key].name }}"
                    style: [centred, one_line]
                    width: 22
                    height: 5.5
                    fill: "{{ washes[slot.key] }}"
                    chamfer: 1.5 0 0 0
          - row:
              width: 15
              gap: 1
              elements:
                - icon:
                    repeat: game.faces
                    as: does
                    if: does == item.id or (does == 'move-or-fire' and item.id in ['move', 'fire'])
                    name: "d{{ loop.index }}"
                    size: 6.2
                    color: enemy
                    weight: 1.5
  # One roll in four cases. Hits are green and 1s are red.
  shot_cases:
    - table:
        let: {dice: "{{ game.sample.dice }}"}
        items:
          - {name: Your roll, dice: "{{ dice }}", kills: "{{ game.sample.plain }}"}
          - {name: "With a {{ game.names.learn }}", dice: "{{ dice[:2] + [values.learn.to] + dice[3:] }}",
             kills: "{{ game.sample.learn }}"}
          - {name: "With {{ game.names.interference }}, which jams the Enemy", dice: "{{ dice[:4] }}",
             kills: "{{ game.sample.interference }}"}
          - {name: If you are jammed, dice: "{{ dice + [1] }}", kills: "{{ game.sample.jam }}"}
        header: [Example, Dice that count, Kills]
        cell_padding: 1.5 1
        elements:
          - text: {text: "{{ item.name }}", size: 9, leading: 1.15}
          - row:
              width: 43
              gap: 0.7
              elements:
                - icon:
                    repeat: item.dice
                    as: die
                    name: "d{{ die }}"
                    size: 6.5
                    weight: 1.5
                    color: "{{ 'accent' if die >= values.kill_from else 'enemy' if die == 1 else 'muted' }}"
                    fill: "{{ 'accent 18%' if die >= values.kill_from else 'enemy 14%' if die == 1 else 'white' }}"
          - text: {text: "{{ item.kills }}", style: [label, centred], size: 14, width: 8}
  questions:
    - row:
        gap: 1.5
        elements:
          - column:
              repeat: values.words.questions
              padding: 2.2
              gap: 0.8
              fill: ink 6%
              chamfer: 3 0 0 0
              elements:
                - text: {text: "{{ item.ask }}", bold: true, size: 9.5, leading: 1.15}
                - text: {text: "{{ item.answer }}", size: 9, leading: 1.2}
  sections:
    - column:
        gap: 3
        valign: spread
        min_scale: 0.75
        elements:
          - use: round_steps
          - column:
              gap: 1.5
              elements:
                - use: {part: bar, with: {title: Actions, icon: pencil, tone: ink}}
                - use: action_table
                - text:
                    text: >-
                      {{ '**The Enemy’s Move or Fire:** ' ~ values.words.either | expand
                      if 'move-or-fire' in game.faces }}
                      {{ lasting | expand }} **In Overwatch** you only watch for an action, and don’t take it.
                    size: 9
                    leading: 1.2
          - column:
              gap: 1.5
              elements:
                - use: {part: bar, with: {title: A shot, icon: dices, tone: ink}}
                - row:
                    gap: 6
                    elements:
                      - list: {items: "{{ values.words.roll | expand }}", numbered: true, size: 9.5}
                      - use: shot_cases
          - use: {if: values.words.questions is defined, part: questions}
          - use: {if: values.words.questions is not defined, part: enemy_rules}
          - use: ruling_mark
elements:
  - use: {part: head, with: {title: Reference, note: "{{ values.words.end | default('One page for the table.') }}"}}
  # Larger than in the rules, to be read across the table.
  - group: {y: 24, bottom: 2.5, scale: 1.07, elements: [use: sections]}

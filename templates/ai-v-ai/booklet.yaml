# The look of the rules.
extends: builtin:ai-v-ai/look
columns: 2
gap: 1.8
column_gap: 8
styles:
  paragraph: {size: 9}
  list: {size: 9}
parts:
  example:
    - column:
        gap: 2
        let: {round: "{{ game.example }}"}
        elements:
          - row:
              gap: 3
              valign: middle
              elements:
                - use: {part: robot, size: 16, with: {side: you}}
                - text: {text: "Both sides have {{ values.humans }} humans. You write:", width: 34}
                - group:
                    repeat: round.program
                    height: 14
                    elements:
                      - rect: {stroke: accent, chamfer: 2.2 0 0 0}
                      - use: {part: tab, height: 5.5, with: {title: "{{ values.words.boxes[item.box].name }}", icon: "{{ item.box }}", tone: accent}}
                      - text: {y: 5.5, text: ":{{ item.action }}: **{{ game.names[item.action] }}**", style: centred, size: 10}
          - table:
              items: "{{ round.steps }}"
              header: ["", What happens, Dice, You, Enemy]
              cell_padding: 1.5 1.2
              stripe: accent 5%
              elements:
                - icon: {name: "{{ item.side }}", size: 6, color: "{{ 'accent' if item.side == 'you' else 'enemy' }}"}
                - text: {text: "{{ item.text }}", size: 9}
                - row:
                    width: "{{ max(game.dice, 3) * 6.4 }}"
                    gap: 0.8
                    elements:
                      - icon: {repeat: item.dice, as: die, name: "d{{ die }}", size: 5.6, weight: 1.6, color: "{{ 'accent' if item.side == 'you' else 'enemy' }}"}
                - text:
                    repeat: [you, enemy]
                    as: side
                    text: "{{ item.humans[side] }}{{ ':jam:' if item.jams[side] }}"
                    style: [label, centred]
                    size: 11
                    width: 11
          - text: >-
              {{ 'That ends the game.' if round.winner else
              'The next round starts with ' ~ round.humans.you | plural('human') ~ ' against ' ~ round.humans.enemy ~ '.' }}
              {{ 'Your jam :jam: carries over.' if round.jams.you and not round.winner }}
              {{ 'The Enemy’s jam :jam: carries over.' if round.jams.enemy and not round.winner }}

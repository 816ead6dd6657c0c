# The look of the rules.
extends: [builtin:common/booklet, builtin:ai-v-ai/look]
defaults: {text_size: 9.5}
margin: 0
gap: 1.8
column_gap: 8
styles:
  paragraph: {leading: 1.35}
  list: {size: "{{ text_size }}", gap: 1.2}
  heading2: {size: 12, before: 3}
# The rules open with their own masthead, and the next page needs the room.
elements:
  - use: {id: page_header, if: false}
parts:
  # How the Enemy-turn sheet is hidden, in three drawings. With: captions
  hiding:
    - row:
        gap: 4
        elements:
          - group:
              repeat: captions
              height: 40
              let: {stage: "{{ loop.index }}"}
              elements:
                - rect: {fill: accent 6%, chamfer: 3 0 0 0}
                - section:
                    if: stage == 1
                    elements:
                      - path: {d: M3 8L13 5V33L3 36Z, fill: white, stroke: enemy, join: round}
                      - path: {d: M13 5L23 8V36L13 33Z, fill: enemy 12%, stroke: enemy, join: round}
                      - path:
                          repeat: 6
                          d: "M5 {{ 9 + item * 3.6 }}l6 -1.8M15 {{ 7.2 + item * 3.6 }}l6 1.8"
                          stroke: enemy
                - section:
                    if: stage > 1
                    let: {top: "{{ 7.5 if stage == 2 else 3 }}"}
                    elements:
                      - rect: {x: 6, y: "{{ top }}", width: 13, height: 22, fill: white, stroke: enemy}
                      - rect: {x: 7.5, y: "{{ top + 1.5 }}", width: 10, height: 1.8, fill: enemy}
                      - path: {if: stage == 3, d: M7.5 8.3h10M7.5 9.8h7M7.5 11.3h9, stroke: enemy}
                      - rect: {x: 5.5, y: 12.5, width: 14, height: 24, fill: accent 25%, stroke: accent}
                      - icon: {name: brick-wall, x: 8, y: 20, size: 9, color: accent, weight: 1.4}
                      - line: {points: "{{ '22.5,4 22.5,13' if stage == 2 else '22.5,13 22.5,4' }}", arrow: end}
                - text:
                    text: "**{{ stage }}.** {{ item | replace('**', '') }}"
                    x: 26
                    right: 1.5
                    size: 8.5
                    valign: middle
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
                      - use:
                          part: tab
                          height: 5.5
                          with: {title: "{{ values.words.boxes[item.box].name }}", icon: "{{ item.box }}", tone: accent}
                      - text:
                          text: ":{{ item.action }}: **{{ game.names[item.action] }}**"
                          style: centred
                          y: 5.5
                          size: 10
          - table:
              items: "{{ round.steps }}"
              header: ["", What happens, Dice, You, Enemy]
              let: {tones: {you: accent, enemy: enemy}}
              cell_padding: 1.1 1.2
              stripe: accent 5%
              elements:
                - icon: {name: "{{ item.side }}", size: 6, color: "{{ tones[item.side] }}"}
                - text: {text: "{{ item.text }}", size: 8.5, leading: 1.2}
                - row:
                    width: "{{ max(game.dice, 3) * 6.4 }}"
                    gap: 0.8
                    elements:
                      - icon:
                          repeat: item.dice
                          as: die
                          name: "d{{ die }}"
                          size: 5.6
                          weight: 1.6
                          color: "{{ tones[item.side] }}"
                - text:
                    repeat: [you, enemy]
                    as: side
                    text: "{{ item.humans[side] }}{{ ':jam:' if item.jams[side] }}"
                    style: [label, centred]
                    width: 11
                    size: 11
          - text: {if: round.winner, text: That ends the game.}
          - text:
              if: not round.winner
              text: >-
                The next round starts with {{ round.humans.you | plural('human') }} against {{ round.humans.enemy }}.
                {{ 'Your jam :jam: carries over.' if round.jams.you }}
                {{ 'The Enemy’s jam :jam: carries over.' if round.jams.enemy }}

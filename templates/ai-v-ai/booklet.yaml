# The look of the rules.
extends: [builtin:common/booklet, builtin:ai-v-ai/round]
defaults: {text_size: 9.5}
margin: 0
gap: 1.8
column_gap: 8
styles:
  paragraph: {leading: 1.22}
  list: {size: "{{ text_size }}", leading: 1.2, gap: 0.7}
  heading2: {size: 11, before: 0.5, rule: line}
  whole_page: {height: "{{ box.height }}", gap: 2, valign: spread, min_scale: 0.8}
# The rules open with their own masthead.
elements:
  - use: {id: page_header, if: false}
parts:
  # How the Enemy-turn sheet is hidden, in three drawings. With: captions
  hiding:
    - row:
        gap: 2
        elements:
          - group:
              repeat: captions
              height: 32
              let: {stage: "{{ loop.index }}"}
              elements:
                - rect: {fill: ink 6%, chamfer: 3 0 0 0}
                - section:
                    if: stage == 1
                    elements:
                      - rect: {x: 4, y: 8, width: 18, height: 21, fill: enemy 75%, stroke: enemy}
                      - icon: {name: brick-wall, x: 8, y: 13.5, size: 10, color: white, weight: 1.4}
                      - path: {d: M4 6.5L22 5L21.7 2L3.7 3.5Z, fill: white, stroke: enemy, join: round}
                - section:
                    if: stage == 2
                    elements:
                      - path: {d: M2 9L13 12L24 9V27L13 30L2 27Z, fill: enemy 75%, stroke: enemy, join: round}
                      - path: {d: M4 5L13 9L22 5V25.5L13 30L4 25.5ZM13 9V30, fill: white, stroke: ink, join: round}
                      - line: {points: "7,4 10,2.5 16,2.5 19,4", arrow: both}
                - section:
                    if: stage == 3
                    elements:
                      - rect: {x: 6, y: 2.5, width: 13, height: 20, fill: white, stroke: ink}
                      - rect: {x: 7.2, y: 3.7, width: 10.6, height: 2.5, fill: ink}
                      - icon: {repeat: 3, as: die, name: "d{{ die + 2 }}", x: "{{ 3.5 + die * 3.7 }}", y: 7.6,
                               size: 3.1, color: enemy}
                      - rect: {x: 5.5, y: 12, width: 14, height: 18, fill: enemy 75%, stroke: enemy}
                      - icon: {name: brick-wall, x: 8, y: 16.5, size: 9, color: white, weight: 1.4}
                      - line: {points: "22.5,13 22.5,4", arrow: end}
                - text: {text: "**{{ stage }}.** {{ item }}", x: 26, right: 1.5, size: 8.8, min_size: 7, leading: 1.2,
                         valign: middle}
  # with: rulings
  rulings:
    - row:
        gap: 6
        elements:
          - column:
              repeat: rulings | batch(ceil(rulings | length / 2))
              as: half
              let: {first: "{{ loop.index0 * ceil(rulings | length / 2) }}"}
              gap: 0.7
              elements:
                - list:
                    repeat: half
                    items: ["**{{ item.name }}.** {{ item.text }}"]
                    numbered: true
                    start: "{{ first + loop.index }}"
  example:
    - column:
        gap: 1.2
        let: {played: "{{ game.example }}"}
        elements:
          - paragraph: You circle your program. Then you roll the Enemy’s turn, and write it down.
          - use: round_titles
          - use: {part: round, with: {played: "{{ played }}"}}
          - table:
              items: "{{ played.steps }}"
              header: ["", What happens, Dice, You, Enemy]
              cell_padding: 0.6 1.2
              stripe: ink 5%
              before: 1
              elements:
                - icon: {name: "{{ item.side }}", size: 4.6, color: "{{ tones[item.side] }}"}
                - text: {text: "{{ item.text }}", size: 8.8, leading: 1.2}
                - row:
                    width: "{{ max(game.dice, 3) * 5.4 }}"
                    gap: 0.6
                    elements:
                      - icon:
                          repeat: item.dice
                          as: die
                          name: "d{{ die }}"
                          size: 4.8
                          weight: 1.6
                          color: "{{ tones[item.side] }}"
                - text:
                    repeat: [you, enemy]
                    as: side
                    text: "**{{ item.humans[side] }}**{{ ' jam' if item.jams[side] }}"
                    style: centred
                    width: 11
          - paragraph: {if: played.winner, text: That ends the game.}
          - paragraph:
              if: not played.winner
              text: >-
                You start the next round with {{ played.humans.you | plural('live human') }}, and the Enemy with
                {{ played.humans.enemy }}. {{ 'Your jam carries over.' if played.jams.you }}
                {{ 'The Enemy’s jam carries over.' if played.jams.enemy }}

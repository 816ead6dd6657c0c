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
  whole_page: {height: "{{ box.height }}", gap: 2.6, padding: 0 0 2.5 0, valign: spread, min_scale: 0.8}
# The rules open with their own masthead.
elements:
  - use: {id: page_header, if: false}
parts:
  # How the Enemy-turn sheet is hidden, with a drawing for each step. With: captions
  hiding:
    - row:
        gap: 2
        elements:
          - column:
              repeat: captions
              let: {stage: "{{ loop.index + 4 - loop.length }}"}
              fill: ink 6%
              chamfer: 3 0 0 0
              padding: 1.5 2.2 2 2.2
              align: center
              gap: 0.8
              elements:
                - group: {width: 34, height: 25, elements: [use: hiding_step]}
                - text: {text: "**{{ loop.index }}.** {{ item }}", size: 8.5, leading: 1.2}
  # with: stage
  hiding_step:
    - section:
        if: stage == 1
        elements:
          - rect: {x: 9, y: 6, width: 16, height: 18.5, fill: enemy 75%, stroke: enemy}
          - icon: {name: brick-wall, x: 12, y: 10, size: 10, color: white, weight: 1.4}
          - path: {d: M9 4L25 5.6L25.3 2.8L9.3 1.2Z, fill: white, stroke: enemy, join: round}
          - icon: {name: scissors, x: 2.5, y: 2.8, size: 5.5}
    - section:
        if: stage == 2
        elements:
          - path: {d: M7 6H25V24.5H10.5L7 21Z, fill: white, stroke: enemy, join: round}
          - path: {d: M7 21H10.5V24.5Z, fill: enemy 75%, stroke: enemy, join: round}
          - rect: {x: 12, y: 2, width: 18, height: 22.5, fill: white, stroke: ink}
          - text: {x: 12, y: 2, width: 18, height: 22.5, text: blank<br>sides<br>up, style: [fine, centred]}
    - section:
        if: stage == 3
        elements:
          - path: {d: M6 7L17 10L28 7V21.5L17 24.5L6 21.5Z, fill: enemy 75%, stroke: enemy, join: round}
          - path: {d: M8.5 4L17 8L25.5 4V20.5L17 24.5L8.5 20.5ZM17 8V24.5, fill: white, stroke: ink, join: round}
          - line: {points: "10.5,3.2 15.8,2.2", arrow: end}
          - line: {points: "23.5,3.2 18.2,2.2", arrow: end}
    - section:
        if: stage == 4
        elements:
          - rect: {x: 10, y: 1, width: 13, height: 18, fill: white, stroke: ink}
          - rect: {x: 11.2, y: 2.2, width: 10.6, height: 2.3, fill: ink}
          - icon: {repeat: 3, as: die, name: "d{{ die + 2 }}", x: "{{ 7.5 + die * 3.7 }}", y: 5.6, size: 3.1,
                   color: enemy}
          - rect: {x: 9.5, y: 10, width: 14, height: 14.5, fill: enemy 75%, stroke: enemy}
          - text: {x: 9.5, y: 10, width: 14, height: 14.5, text: A, style: [label, centred], size: 18, color: white}
          - line: {points: "27,12 27,3", arrow: end}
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
        elements:
          - paragraph: You circle your program. Then you roll the Enemy’s turn, and write it down.
          - use: round_titles
          - use: worked_round

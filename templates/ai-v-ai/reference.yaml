extends: builtin:ai-v-ai/look
styles:
  list: {size: 9.5, gap: 1.2}
parts:
  # with: title, icon, tone
  bar:
    - use: {part: tab, height: 6}
elements:
  - column:
      gap: 4
      min_scale: 0.84
      elements:
        - use: {part: head, with: {title: Reference, note: "{{ values.words.mode | expand }}"}}
        - row:
            gap: 1.5
            elements:
              - column:
                  repeat: values.words.order | expand
                  let: {tone: "{{ 'accent' if loop.first or loop.last else 'enemy' }}"}
                  padding: 2.5
                  gap: 1
                  fill: "{{ tone }} 9%"
                  chamfer: 4 0 0 0
                  elements:
                    - row:
                        align: spread
                        elements:
                          - text: {text: "{{ loop.index }}", style: label, size: 20, width: 10, height: 9, color: "{{ tone }}"}
                          - icon: {name: "{{ item.icon }}", size: 9, color: "{{ tone }}", weight: 1.6}
                    - text: {text: "{{ item.name }}", style: label, size: 9}
                    - text: {text: "{{ item.text }}", size: 8.5, leading: 1.2}
        - row:
            gap: 7
            grow: 1
            height: 150
            elements:
              - column:
                  gap: 2
                  valign: spread
                  min_scale: 0.85
                  elements:
                    - use: {part: bar, with: {title: Your actions, icon: you, tone: accent}}
                    - use: actions
                    - text: {text: ":boost: Boost, :overwatch: Overwatch, :attack: Attack: the boxes that take it.", style: fine}
                    - use: {part: bar, before: 2, with: {title: A roll, icon: dices, tone: accent}}
                    - list: {items: "{{ values.words.roll | expand }}", numbered: true}
                    - use: {part: bar, before: 2, with: {title: Boosts, icon: boost, tone: accent}}
                    - list: "{{ values.words.boosts | expand }}"
              - column:
                  gap: 2
                  valign: spread
                  min_scale: 0.85
                  elements:
                    - use: {part: bar, with: {title: The Enemy's three dice, icon: enemy, tone: enemy}}
                    - use: faces
                    - list:
                        items: "{{ values.words.pairing | expand + [values.words.unpaid if options.difficulty == 'easy' else ''] }}"
                        marker_color: enemy
                    - use: {part: bar, before: 2, with: {title: Overwatch, icon: overwatch, tone: accent}}
                    - list: "{{ values.words.overwatch | expand }}"
                    - use: {part: bar, before: 2, with: {title: Jams, icon: jam, tone: accent}}
                    - list: "{{ values.words.jams | expand }}"
        - row:
            padding: 3 4
            gap: 2
            valign: middle
            fill: signal 22%
            chamfer: 4 0 0 0
            elements:
              - column:
                  width: 60
                  gap: 1.5
                  elements:
                    - text: {text: "One roll, four ways", style: label, size: 9}
                    - row: {gap: 1.2, elements: [icon: {repeat: game.sample.dice, name: "d{{ item }}", size: 9.5, weight: 1.4, fill: white}]}
              - column:
                  repeat:
                    - [plain, fire, As it falls]
                    - [learn, learn, "With {{ game.names.learn }}"]
                    - [interference, interference, "With your {{ game.names.interference }}"]
                    - [jam, jam, When jammed]
                  align: center
                  gap: 1
                  elements:
                    - text: {text: ":{{ item[1] }}: {{ game.sample[item[0]] | plural('kill') }}", style: [label, centred], size: 11}
                    - text: {text: "{{ item[2] }}", font: condensed, size: 8, min_size: 6, lines: 1, align: center}
        - text: {text: "{{ values.words.ruling }}", style: fine}

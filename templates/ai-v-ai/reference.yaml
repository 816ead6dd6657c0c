extends: builtin:ai-v-ai/look
styles:
  list: {size: 9.5, gap: 1.2}
parts:
  # with: title, icon, tone
  bar:
    - use: {part: tab, height: 6}
  round_steps:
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
                      - text:
                          text: "{{ loop.index }}"
                          style: label
                          width: 10
                          height: 9
                          size: 20
                          color: "{{ tone }}"
                      - icon: {name: "{{ item.icon }}", size: 9, color: "{{ tone }}", weight: 1.6}
                - text: {text: "{{ item.name }}", style: label, size: 9}
                - text: {text: "{{ item.text }}", size: 8.5, leading: 1.2}
  sample_roll:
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
                - row:
                    gap: 1.2
                    elements:
                      - icon: {repeat: game.sample.dice, name: "d{{ item }}", size: 9.5, weight: 1.4, fill: white}
          - column:
              repeat:
                - {key: plain, icon: fire, caption: As it falls}
                - {key: learn, icon: learn, caption: "With {{ game.names.learn }}"}
                - {key: interference, icon: interference, caption: "With your {{ game.names.interference }}"}
                - {key: jam, icon: jam, caption: When jammed}
              align: center
              gap: 1
              elements:
                - text:
                    text: ":{{ item.icon }}: {{ game.sample[item.key] | plural('kill') }}"
                    style: [label, centred]
                    size: 11
                - text: {text: "{{ item.caption }}", font: condensed, size: 8, min_size: 6, lines: 1, align: center}
elements:
  - column:
      gap: 4
      min_scale: 0.84
      elements:
        - use: {part: head, with: {title: Reference, note: "{{ values.words.mode | expand }}"}}
        - use: round_steps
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
                    - text:
                        text: ":boost: Boost, :overwatch: Overwatch, :attack: Attack: the boxes that take it."
                        style: fine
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
                        let: {unpaid: "{{ values.words.unpaid if options.difficulty == 'easy' }}"}
                        items: "{{ values.words.pairing | expand + [unpaid] }}"
                        marker_color: enemy
                    - use: {part: bar, before: 2, with: {title: Overwatch, icon: overwatch, tone: accent}}
                    - list: "{{ values.words.overwatch | expand }}"
                    - use: {part: bar, before: 2, with: {title: Jams, icon: jam, tone: accent}}
                    - list: "{{ values.words.jams | expand }}"
        - use: sample_roll
        - text: {text: "{{ values.words.ruling }}", style: fine}

extends: builtin:ai-v-ai/look
parts:
  # with: icon, tone
  space:
    - rect: {fill: white, stroke: "{{ tone }} 60%", dash: 1.2 0.8, stroke_width: 0.25}
    - icon: {name: "{{ icon }}", cx: 50%, cy: 50%, size: 10, weight: 1.2, color: "{{ tone }} 35%", low: keep}
  # with: side, title, tone
  army:
    - rect: {fill: {linear: [ink, "{{ tone }}", "{{ tone }} 45%"], angle: 0}, chamfer: 5 0 0 0,
             low: {fill: none, stroke: "{{ tone }}"}}
    - row:
        padding: 0 4
        gap: "{{ 2 if values.humans < 6 else 0.5 }}"
        valign: middle
        elements:
          - use: {part: portrait, size: 29, if: values.humans < 7}
          - column:
              gap: 0.5
              padding: 0 2
              elements:
                - text: {text: "{{ title }}", style: label, upper: false, size: 20, color: white}
                - text: {text: "**Live humans.** {{ values.words.mat_bots }}", style: small, color: white}
          - use: {repeat: "{{ values.humans }}", part: space, size: 22, with: {icon: skull}}
          - text: {text: Jam, style: label, width: 12, size: 10, align: right}
          - use: {part: space, size: 22, with: {icon: jam}}
  program_boxes:
    - column:
        gap: 2
        elements:
          - group:
              repeat: game.boxes
              as: slot
              grow: 1
              let: {tone: "{{ tones[slot.key] }}"}
              elements:
                - rect: {fill: "{{ washes[slot.key] }}", chamfer: 2.2 0 0 0}
                - use: {part: tab, height: 6.5, with: {title: "{{ values.words.boxes[slot.key].name }}",
                        icon: "{{ slot.key }}"}}
                - row:
                    y: 6.5
                    padding: 0 2.5
                    gap: "{{ 1.5 if values.action_points < 4 else 0 }}"
                    valign: middle
                    elements:
                      - column:
                          gap: 0.7
                          elements:
                            - text: {repeat: slot.value, text: ":{{ item }}: **{{ game.names[item] }}**",
                                     style: one_line}
                      - use: {repeat: "{{ values.action_points }}", part: space, size: 22,
                              with: {icon: "{{ slot.key }}"}}
          - text: {text: "{{ values.words.mat | expand }}", style: small}
  # Each place for a die lies under one step of a card, so a marker's space is beside either.
  enemy_box:
    - rect: {fill: enemy 9%, chamfer: 2.2 0 0 0}
    - use: {part: tab, height: 6.5, with: {title: Enemy turn, icon: enemy, tone: enemy}}
    - rect: {x: 2.5, y: 9, width: 64.5, height: 90, fill: white, stroke: enemy 60%, dash: 1.2 0.8, stroke_width: 0.25}
    - text: {x: 2.5, y: 12, width: 64.5, height: 14, text: A card or three dice, style: [label, centred], color: enemy}
    - section:
        repeat: [First, Second, Third]
        let: {top: "{{ 29.4 + loop.index0 * 21.9 }}"}
        elements:
          - text: {x: 8, y: "{{ top }}", width: 32, height: 21.4, text: "{{ item }} die", color: muted, align: right,
                   valign: middle}
          - rect: {x: 44, y: "{{ top + 1.7 }}", size: 18, radius: 3, stroke: enemy 45%}
          - use: {part: space, x: 68.5, y: "{{ top }}", size: 21.4, with: {icon: used, tone: enemy}}
    - text: {x: 68.5, y: 23, width: 21.4, height: 5, text: Used, style: [label, centred], color: enemy}
    - text: {text: "{{ values.words.mat_enemy }}", style: small, x: 3, y: 100, right: 3, bottom: 1, valign: middle}
elements:
  - use: {part: army, height: 31, with: {side: enemy, title: Enemy, tone: enemy}}
  - use: {part: army, bottom: 0, height: 31, with: {side: you, title: You, tone: accent}}
  - row:
      y: 34
      bottom: 34
      gap: 3
      elements:
        - use: program_boxes
        - use: {part: enemy_box, width: 92}
        - column:
            width: "{{ 58 if values.action_points < 4 else 46 }}"
            gap: 1.5
            valign: spread
            min_scale: 0.8
            elements:
              - heading: {text: A round, rule: line, before: 0}
              - use: {part: order, with: {type: 9.5}}
              - text: {text: "{{ lasting | expand }}", size: 9, leading: 1.2, padding: 2, fill: "{{ washes.boost }}"}
              - use: ruling_mark

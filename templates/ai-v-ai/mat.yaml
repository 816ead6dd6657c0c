extends: builtin:ai-v-ai/look
parts:
  # A place for a token. With: icon, tone, and perhaps a caption
  space:
    required: [icon]
    defaults: {caption: "", tone: "{{ tone }}"}
    elements:
      - rect: {fill: white, stroke: "{{ tone }} 45%", stroke_width: 0.25, radius: 1.5, low: {fill: none}}
      - icon: {name: "{{ icon }}", cx: 50%, cy: "{{ '42%' if caption else '50%' }}", size: 10, weight: 1.2,
               color: "{{ tone }} 45%", low: keep}
      - text: {text: "{{ caption }}", style: [centred, one_line], x: 1, right: 1, bottom: 1.8, height: 4,
               font: condensed, bold: true, size: 9}
  # with: side, title, tone
  army:
    - rect: {fill: {linear: [ink, "{{ tone }}", "{{ tone }} 35%"], angle: 0}, chamfer: 5 0 0 0,
             low: {fill: none, stroke: "{{ tone }}"}}
    - row:
        padding: 0 4
        gap: "{{ 2 if values.humans < 6 else 0.5 }}"
        valign: middle
        elements:
          - use: {part: portrait, size: 29, if: values.humans < 7}
          - column:
              gap: 1.5
              padding: 0 2
              elements:
                - text: {text: "{{ title }}", style: label, upper: false, size: 20, color: white}
                - text: {text: "**Live humans.** {{ values.words.mat_bots }}", style: small, color: white}
          - use: {repeat: "{{ values.humans }}", part: space, size: 22, with: {icon: skull}}
          - space: {width: 4}
          - use: {part: space, size: 22, with: {icon: jam, caption: Jam}}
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
          - text: {text: "{{ values.words.mat | expand }}", style: small, padding: 0 0 0.5 0}
  enemy_box:
    - rect: {fill: enemy 9%, chamfer: 2.2 0 0 0}
    - use: {part: tab, height: 6.5, with: {title: Enemy turn, icon: enemy, tone: enemy}}
    - group:
        x: 3
        y: 9.5
        width: 64.5
        height: 90
        fill: white
        stroke: enemy 45%
        stroke_width: 0.25
        radius: 2
        elements:
          - use: {part: robot, cx: 50%, y: 4, size: 46, opacity: 0.3, with: {side: enemy}, low: hide}
          - text: {y: 51, height: 6, text: A card or three dice, style: [label, centred], color: enemy}
          - section:
              repeat: [First, Second, Third]
              let: {left: "{{ 3.25 + loop.index0 * 20 }}"}
              elements:
                - rect: {x: "{{ left }}", y: 61, size: 18, radius: 3, stroke: enemy 45%}
                - text: {x: "{{ left }}", y: 80, width: 18, height: 5, text: "{{ item }}", style: centred, color: muted}
    - text: {x: 70, y: 8.5, width: 22, height: 5, text: Used up, style: [label, centred], color: enemy}
    - section:
        repeat: enemy_boosts
        let: {top: "{{ 14.5 + loop.index0 * 29 }}"}
        elements:
          - text: {x: 70, y: "{{ top }}", width: 22, height: 5, text: "{{ game.names[item] }}",
                   style: [centred, one_line], font: condensed, bold: true}
          - use: {part: space, x: 70, y: "{{ top + 5 }}", size: 22, with: {icon: "{{ item }}", tone: enemy}}
    - text: {text: "{{ values.words.mat_enemy }}", style: small, x: 3, y: 101, right: 3, bottom: 2, valign: middle}
elements:
  - use: {part: army, height: 31, with: {side: enemy, title: Enemy, tone: enemy}}
  - use: {part: army, bottom: 0, height: 31, with: {side: you, title: You, tone: accent}}
  - row:
      y: 34
      bottom: 34
      gap: 3
      elements:
        - use: program_boxes
        - use: {part: enemy_box, width: 95}
        - column:
            width: "{{ min(66, box.width - (202 if values.action_points < 4 else 214)) }}"
            gap: 1.5
            padding: 2.5 3 3 3
            fill: ink 5%
            chamfer: 2.2 0 0 0
            valign: spread
            min_scale: 0.72
            elements:
              - heading: {text: A round, rule: line, before: 0}
              - use: {part: order, with: {type: 9}}
              - text: {text: "{{ lasting | expand }}", size: 9, leading: 1.2}
              - use: ruling_mark

extends: builtin:ai-v-ai/look
parts:
  # with: icon, tone
  space:
    - rect: {fill: white, stroke: "{{ tone }} 60%", dash: 1.2 0.8, stroke_width: 0.25}
    - icon: {name: "{{ icon }}", cx: 50%, cy: 50%, size: 10, weight: 1.2, color: "{{ tone }} 35%", low: keep}
  # with: side, title, tone
  army:
    - rect: {fill: "{{ tone }} 10%", chamfer: 5 0 0 0}
    - row:
        padding: 0 4
        gap: "{{ 2 if values.humans < 6 else 0.5 }}"
        valign: middle
        elements:
          - use: {part: robot, size: 24, if: values.humans < 7}
          - column:
              gap: 0.5
              padding: 0 2
              elements:
                - text: {text: "{{ title }}", style: label, size: 16, color: "{{ tone }}"}
                - text: {text: "**Live humans.** {{ values.words.mat_bots }}", style: small}
          - use: {repeat: "{{ values.humans }}", part: space, size: 22, with: {icon: skull}}
          - text: {text: Jam, style: label, width: 11, align: right}
          - use: {part: space, size: 22, with: {icon: jam}}
  # The actions that fit the box `slot`, and what they do where there is room to say it.
  slot_actions:
    - column:
        gap: 0.7
        let: {explained: "{{ slot.key != 'overwatch' and values.action_points < 4 }}"}
        elements:
          - text:
              repeat: slot.value
              let: {does: "{{ tables.actions | where('id', item) | map('text') | join | expand }}"}
              text: ":{{ item }}: **{{ game.names[item] }}**{{ '. ' ~ does if explained }}"
              size: 8.5
              leading: 1.15
  program_boxes:
    - column:
        gap: 2.5
        elements:
          - group:
              repeat: game.boxes
              as: slot
              grow: 1
              let: {words: "{{ values.words.boxes[slot.key] }}", tone: accent}
              elements:
                - rect: {stroke: accent, stroke_width: 0.4, chamfer: 2.2 0 0 0}
                - use: {part: tab, height: 7, with: {title: "{{ words.name }}", icon: "{{ slot.key }}"}}
                - text:
                    text: "{{ words.text | expand if slot.key != 'boost' else values.words.mode | expand }}"
                    style: one_line
                    right: 2.5
                    width: 75%
                    height: 7
                    size: 8
                    color: white
                    align: right
                    valign: middle
                - row:
                    y: 7
                    padding: 0 3
                    gap: "{{ 2 if values.action_points < 4 else 0 }}"
                    valign: middle
                    elements:
                      - use: slot_actions
                      - use:
                          repeat: "{{ values.action_points }}"
                          part: space
                          size: 22
                          with: {icon: "{{ slot.key }}"}
          - text: {text: "{{ values.words.mat | expand }}", style: small}
  enemy_box:
    - group:
        elements:
          - rect: {stroke: enemy, stroke_width: 0.4, chamfer: 2.2 0 0 0}
          - use: {part: tab, height: 7, with: {title: Enemy, icon: enemy, tone: enemy}}
          - use: {part: space, cx: 50%, y: 10, width: 64.5, height: 90, with: {icon: enemy, tone: enemy}}
          - text:
              text: "{{ values.words.mat_enemy }}"
              style: small
              x: 3
              y: 102
              right: 3
              bottom: 1
              valign: middle
elements:
  - use: {part: army, height: 31, with: {side: enemy, title: Enemy, tone: enemy}}
  - use: {part: army, bottom: 0, height: 31, with: {side: you, title: You, tone: accent}}
  - row:
      y: 34
      bottom: 34
      gap: 3
      elements:
        - use: program_boxes
        - use: {part: enemy_box, width: 70}
        - column:
            width: "{{ 66 if values.action_points < 4 else 60 }}"
            gap: 1.5
            valign: spread
            min_scale: 0.8
            elements:
              - heading: A round
              - use: {part: order, with: {type: 8}}
              - heading: {text: A roll, before: 1}
              - list: {items: "{{ values.words.roll | expand }}", size: 8, leading: 1.2}
              - text: {text: "{{ values.words.ruling }}", style: fine, size: 7.5}

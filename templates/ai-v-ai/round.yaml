# A round of the chart, as a punched card. Each line is an Action Point, so a chart can't be overspent, and Attacks
# fall into their order.
extends: builtin:ai-v-ai/look
let:
  round_height: "{{ max(17.4, values.action_points * 5.2) }}"
  played: false
  counts_width: 46
  dice_width: 27.5
parts:
  round_titles:
    - row:
        height: 6
        gap: 1
        elements:
          - use: {part: tab, width: "{{ counts_width }}", with: {title: Live humans, icon: human, tone: ink}}
          - use:
              repeat: game.boxes
              if: item.value
              grow: "{{ max(item.value | join('...') | length + 3, 21) }}"
              part: tab
              with: {title: "{{ values.words.boxes[item.key].name }}", icon: "{{ item.key }}",
                     tone: "{{ tones[item.key] }}"}
          - use: {part: tab, width: "{{ dice_width }}", with: {title: Enemy, icon: enemy, tone: enemy}}
  # `played` is a round to show filled in.
  round:
    defaults: {played: false}
    elements:
      - row:
          height: "{{ round_height }}"
          gap: 1
          elements:
            - column:
                width: "{{ counts_width }}"
                gap: 0.6
                elements:
                  - use:
                      repeat: [you, enemy]
                      part: count
                      height: "{{ (round_height - 0.6) / 2 }}"
                      with: {side: "{{ item }}", title: "{{ item | title }}", tone: "{{ tones[item] }}"}
            - use:
                repeat: game.boxes
                if: item.value
                grow: "{{ max(item.value | join('...') | length + 3, 21) }}"
                part: box
                with: {slot: "{{ item.key }}"}
            - use: {part: round_dice, width: "{{ dice_width }}"}
  # with: side, title, tone
  count:
    - text: {text: "{{ title }}", width: 10, bold: true, size: 8, valign: middle, color: "{{ tone }}"}
    - rect: {x: 10.3, right: 10.5, stroke: "{{ tone }}", stroke_width: 0.25, low: {stroke_width: 0.15}}
    - text: {if: played, text: "{{ values.humans }}", x: 12, width: 6, italic: true, size: 13, valign: middle}
    - rect: {right: 5.6, cy: 50%, size: 3.6, stroke: "{{ tone }}", stroke_width: 0.2}
    - text: {right: 0, width: 5, text: jam, font: condensed, size: 8, valign: middle}
  # with: slot
  box:
    - rect: {fill: "{{ washes[slot] }}", chamfer: 2.2 0 0 0, low: {fill: none, stroke: line, stroke_width: 0.15}}
    - row:
        repeat: range(values.action_points)
        as: point
        y: "{{ point * box.height / values.action_points }}"
        height: "{{ box.height / values.action_points }}"
        elements:
          - group:
              repeat: game.boxes[slot]
              grow: "{{ item | length + 3 }}"
              elements:
                - text: {text: "{{ game.names[item] }}", style: [centred, one_line], font: condensed, size: 8}
                - rect:
                    if: "played and played.program[point:point + 1] | where('box', slot) | any('action', item)"
                    y: 0.5
                    bottom: 0.5
                    radius: 2.4
                    stroke: enemy
                    stroke_width: 0.45
    - line:
        repeat: range(1, values.action_points)
        y: "{{ item * box.height / values.action_points }}"
        stroke: white
        stroke_width: 0.4
        low: {stroke: line, stroke_width: 0.1}
  round_dice:
    - rect: {fill: enemy 10%, chamfer: 2.2 0 0 0, low: hide}
    - group:
        repeat: range(3)
        x: "{{ 0.9 + item * 8.7 }}"
        cy: 50%
        width: 8.2
        height: 11
        elements:
          - rect: {radius: 1.2, fill: white, stroke: enemy, stroke_width: 0.2, low: {stroke_width: 0.15}}
          - text: {if: played, text: "{{ played.enemy[item] }}", style: centred, italic: true, size: 13}

# A round of the chart, as a punched card. Each line is an Action Point, so a chart can't be overspent, and Attacks
# fall into their order.
extends: builtin:ai-v-ai/look
let:
  round_height: "{{ max(17.4, values.action_points * 5.2) }}"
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
            - use: {part: round_counts, width: "{{ counts_width }}"}
            - use: {repeat: game.boxes, as: slot, if: slot.value,
                    grow: "{{ max(slot.value | join('...') | length + 3, 21) }}", part: round_box}
            - use: {part: round_dice, width: "{{ dice_width }}"}
  round_counts:
    - group:
        repeat: [you, enemy]
        as: side
        y: "{{ loop.index0 * (box.height + 0.6) / 2 }}"
        height: "{{ (box.height - 0.6) / 2 }}"
        elements:
          - text: {text: "{{ side | title }}", width: 10, bold: true, size: 8, valign: middle,
                   color: "{{ tones[side] }}"}
          - rect: {x: 10.3, right: 10.5, stroke: "{{ tones[side] }}", stroke_width: 0.25, low: {stroke_width: 0.15}}
          - text: {if: played, text: "{{ values.humans }}", x: 12, width: 6, italic: true, size: 13, valign: middle}
          - rect: {right: 5.6, cy: 50%, size: 3.6, stroke: "{{ tones[side] }}", stroke_width: 0.2}
          - text: {right: 0, width: 5, text: jam, font: condensed, size: 8, valign: middle}
  round_box:
    - rect: {fill: "{{ washes[slot.key] }}", chamfer: 2.2 0 0 0, low: {fill: none, stroke: line, stroke_width: 0.15}}
    - row:
        repeat: range(values.action_points)
        as: point
        y: "{{ point * box.height / values.action_points }}"
        height: "{{ box.height / values.action_points }}"
        elements:
          - group:
              repeat: slot.value
              grow: "{{ item | length + 3 }}"
              elements:
                - text: {text: "{{ game.names[item] }}", style: [centred, one_line], font: condensed, size: 8}
                - rect:
                    if: "played and played.program[point:point + 1] | where('box', slot.key) | any('action', item)"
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

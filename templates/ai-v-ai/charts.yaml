# A column of tick boxes is an Action Point, so a chart can't be overspent, and Attacks fall into their order.
extends: builtin:ai-v-ai/look
let:
  pitch: "{{ 4.7 if values.action_points < 4 else 3.7 }}"
  ticks: "{{ values.action_points * pitch + 0.6 }}"
parts:
  # with: slot
  box:
    - rect: {stroke: accent, stroke_width: 0.25, chamfer: 2.2 0 0 0, low: {stroke_width: 0.15}}
    - rect: {height: 5, fill: accent 14%, chamfer: 2.2 0 0 0, low: hide}
    - text: {x: 1.8, height: 5, text: "{{ values.words.boxes[slot].name }}", style: label, color: accent}
    - text:
        repeat: "{{ values.action_points }}"
        text: "{{ item }}"
        style: [label, centred]
        x: "{{ box.width - ticks + (item - 1) * pitch }}"
        width: "{{ pitch }}"
        height: 5
        size: 7
    - group:
        repeat: game.boxes[slot]
        let: {step: "{{ (box.height - 6) / 5 }}"}
        y: "{{ 5.5 + loop.index0 * step }}"
        height: "{{ step }}"
        elements:
          - text:
              text: ":{{ item }}: {{ game.names[item] }}"
              style: one_line
              x: 1
              right: "{{ ticks }}"
              font: condensed
              size: 8
              valign: middle
          - rect:
              repeat: range(values.action_points)
              as: point
              cx: "{{ box.width - ticks + (point + 0.5) * pitch }}"
              cy: 50%
              size: "{{ pitch - 0.9 }}"
              stroke: muted
              stroke_width: 0.2
    - text:
        if: game.boxes[slot] | length < 4
        text: "{{ values.words.boxes[slot].text | expand }}{{ ' Burst needs Overclock.' if slot == 'attack' }}"
        style: fine
        x: 1.6
        right: 1
        bottom: 1
        size: 6.5
  # with: side, title, tone
  count:
    - icon: {name: "{{ side }}", size: 6, cy: 50%, color: "{{ tone }}"}
    - text: {x: 7, width: 16, text: "**{{ title }}**<br>Live humans", size: 7, leading: 1.1, valign: middle}
    - rect: {x: 22.5, right: 11, stroke: "{{ tone }}", stroke_width: 0.35}
    - rect: {right: 5.8, cy: 50%, size: 3.8, stroke: "{{ tone }}"}
    - text: {right: 0, width: 5.2, text: jam, size: 7, valign: middle}
  round:
    - row:
        height: 8
        gap: 3
        elements:
          - text:
              text: Round
              style: label
              width: 15
              size: 6
              valign: top
              padding: 0.5 0 0 2
              fill: signal 40%
              chamfer: 2.2 0 0 0
          - use: {part: count, with: {side: you, title: You, tone: accent}}
          - use: {part: count, with: {side: enemy, title: Enemy, tone: enemy}}
    - row:
        y: 9.2
        gap: 1.2
        elements:
          - use: {part: box, grow: 37, with: {slot: boost}}
          - use: {part: box, grow: 37, with: {slot: overwatch}}
          - use: {part: box, grow: 31, with: {slot: attack}}
          - group:
              grow: 36
              elements:
                - rect: {stroke: enemy, stroke_width: 0.25, chamfer: 2.2 0 0 0, low: {stroke_width: 0.15}}
                - rect: {height: 5, fill: enemy 12%, chamfer: 2.2 0 0 0, low: hide}
                - text: {x: 1.8, height: 5, text: Enemy, style: label, color: enemy}
                - line:
                    repeat: 2
                    x: 2
                    right: 2
                    y: "{{ 5 + item * (box.height - 5) / 3 }}"
                    stroke: line
                    stroke_width: 0.2
elements:
  - use: {part: head, with: {title: Programming chart, note: "{{ values.words.charts }}"}}
  - grid:
      y: 19
      right: 42
      columns: 1
      rows: 5
      gap: 3.6
      elements: [use: round]
  - column:
      y: 19
      right: 0
      width: 39
      padding: 2.5 2
      gap: 1.6
      valign: spread
      min_scale: 0.88
      fill: accent 7%
      chamfer: 3 0 0 0
      elements:
        - text: {text: A round, style: label, size: 10, color: accent, rule: accent}
        - text:
            repeat: values.words.order | expand
            text: "**{{ loop.index }}  {{ item.name }}**<br>{{ item.text }}"
            style: small
        - text: {text: A roll, style: label, size: 10, color: accent, rule: accent, before: 1.5}
        - text: {repeat: values.words.roll | expand, text: "{{ item }}", style: small}
        - text: {text: Keeping count, style: label, size: 10, color: accent, rule: accent, before: 1.5}
        - text: {text: "{{ values.words.tally }}", style: small}
        - text: {text: "{{ values.words.mode | expand }}", style: small}
        - text: {text: "{{ values.words.ruling }}", style: fine}

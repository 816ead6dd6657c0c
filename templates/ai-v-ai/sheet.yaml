# Folded down the middle, one side hides the other, and the Firewall hides the rest.
extends: builtin:ai-v-ai/look
styles:
  column_title: {y: 38.5, height: 4.5, valign: middle}
parts:
  # with: turn
  turn:
    - rect: {width: 11, fill: enemy 10%, low: hide}
    - text: {width: 11, y: 1.5, height: 6, text: "{{ turn.number }}", style: [label, centred], size: 11, color: enemy}
    - rect: {x: 3.5, bottom: 2.5, size: 4, stroke: enemy, fill: white}
    - group:
        repeat: turn.steps
        as: step
        let: {line: "{{ (box.height - 2) / 3 }}"}
        x: 13
        y: "{{ 1 + loop.index0 * line }}"
        height: "{{ line }}"
        elements:
          - icon: {name: "d{{ step.face }}", size: 3.9, cy: 50%, color: enemy, weight: 1.6}
          - text:
              text: "{{ 'Attack ' ~ step.attack if step.attack else 'Boost' }}"
              x: 5.2
              width: 12
              font: condensed
              size: 7
              color: muted
              valign: middle
          - text:
              text: >-
                :{{ step.action }}: **{{ values.words.either_short | expand if step.action == 'move-or-fire'
                else step.name }}**{{ ' (unpaid ' ~ game.names.burst ~ ')' if step.unpaid }}
              x: 15.8
              right: 20
              font: condensed
              size: 8.5
              min_size: 6
              lines: 1
              valign: middle
          - text:
              if: step.watch
              text: ":overwatch: {{ step.watch | join(' / ') }}"
              style: one_line
              right: 0
              width: 19.5
              font: condensed
              size: 8
              color: accent
              valign: middle
  spare:
    - rect: {width: 11, fill: enemy 4%, low: hide}
    - icon: {repeat: 3, name: square, size: 10, weight: 0.6, color: line, cy: 50%, x: "{{ 2 + item * 11 }}"}
    - text: {x: 48, text: "Program, then roll your own.", style: fine, valign: middle}
elements:
  - line: {x: 50%, y2: 100%, dash: 2 1.5, stroke: muted, stroke_width: 0.2}
  - group:
      repeat: [A, B]
      as: half
      let: {first: "{{ loop.index0 * 12 }}"}
      x: "{{ '50% + 3mm' if first else 0 }}"
      width: 50% - 3mm
      elements:
        - rect: {height: 38, fill: enemy 10%, chamfer: 5 0 0 0}
        - text: {x: 5, y: 2, height: 8, width: 55, text: Enemy turns, style: label, size: 16}
        - text:
            text: "**Sheet {{ number }}, side {{ half }}**<br>{{ options.difficulty | capitalize }} game"
            y: 2.5
            right: 3
            width: 36
            size: 8
            leading: 1.15
            align: right
        - use: {part: holes, x: 5, right: 3, y: 11, height: 2, with: {tone: enemy}}
        - list:
            x: 5
            right: 3
            y: 15
            items: "{{ values.words.running_on if first else values.words.hiding }}"
            numbered: true
            start: "{{ 1 + values.words.hiding | length if first else 1 }}"
            marker_color: enemy
            size: 8
            leading: 1.2
            gap: 0.6
        - text: {x: 13, width: 40, text: Resolve from the top, style: [fine, column_title]}
        - text: {right: 0, width: 24, text: Sets off Overwatch, style: [fine, column_title], align: right}
        - grid:
            y: 43
            columns: 1
            rows: 12
            elements:
              - use: {if: first + item <= turns | length, part: turn, with: {turn: "{{ turns[first + item - 1] }}"}}
              - use: {if: first + item > turns | length, part: spare}
              - line: {stroke: enemy, stroke_width: 0.3}

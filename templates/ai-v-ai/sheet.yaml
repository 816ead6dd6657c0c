# Folded down the middle, one side hides the other, and the Firewall hides the rest. The turns lie well apart, so
# that pulling a little too far shows only paper.
extends: builtin:ai-v-ai/look
parts:
  # with: turn
  turn:
    - text: {width: 7, height: 6, text: "{{ turn.number }}", style: [label, centred, one_line], size: 10, color: enemy}
    - rect: {x: 1.7, bottom: 0.3, size: 3.6, stroke: enemy, stroke_width: 0.2}
    - grid:
        x: 8
        columns: 3
        gap: 1
        items: "{{ turn.steps }}"
        each: step
        elements:
          - rect:
              fill: "{{ 'enemy 10%' if step.attack else washes.boost }}"
              chamfer: 2.2 0 0 0
              low: {fill: none, stroke: line, stroke_width: 0.15}
          - icon: {name: "d{{ step.face }}", x: 1.5, cy: 50%, size: 5.4, color: enemy, fill: white, weight: 1.5}
          - text: {text: "**{{ step.name }}**", style: one_line, x: 8, y: 1, right: 0.5, font: condensed, size: 9.5}
          - text:
              text: >-
                {{ 'unpaid ' ~ game.names.burst if step.unpaid
                else 'Attack ' ~ step.attack if step.attack else 'Boost' }}
              style: one_line
              x: 8
              y: 5.4
              font: condensed
              size: 8
  spare:
    - rect: {repeat: 3, size: 9, radius: 1.2, stroke: line, cy: 50%, x: "{{ item * 10.5 - 2.5 }}"}
    - text: {x: 42, text: "Program, then roll your own.", style: fine, valign: middle}
elements:
  - line: {x: 50%, y2: 100%, dash: 2 1.5, stroke: muted, stroke_width: 0.2}
  - group:
      repeat: [A, B]
      as: half
      let: {first: "{{ loop.index0 * 12 }}"}
      x: "{{ '50% + 3mm' if first else 0 }}"
      width: 50% - 3mm
      elements:
        - group: {height: 16, clip: true, chamfer: 5 0 0 0, elements: [rect: {fill: {linear: [ink, enemy], angle: 0}}]}
        - text: {x: 5, y: 1.5, height: 8, width: 66, text: Secret Enemy turns, style: label, upper: false, size: 15,
                 color: white}
        - text:
            text: >-
              {{ pack.name }}. **Sheet {{ number }}, side {{ half }}.** {{ options.difficulty | capitalize }} game.
            style: one_line
            x: 5
            y: 10
            right: 18
            size: 8.5
            color: white
        - group: {right: 1.5, y: 0.5, size: 15, elements: [use: {part: portrait, with: {side: enemy}}]}
        - list:
            y: 18
            items: "{{ (['Play each turn from left to right.'] + values.words.running_on) | expand }}"
            marker_color: enemy
            size: 8
            leading: 1.15
            gap: 0.3
        - grid:
            y: 35
            columns: 1
            rows: 12
            elements:
              - line: {if: item > 1, stroke: muted, stroke_width: 0.3, dash: 0.3 1}
              - group:
                  cy: 50%
                  height: 10.2
                  elements:
                    - use: {if: first + item <= turns | length, part: turn,
                            with: {turn: "{{ turns[first + item - 1] }}"}}
                    - use: {if: first + item > turns | length, part: spare}
        - line: {bottom: 0.3, height: 0, stroke: muted, stroke_width: 0.3, dash: 0.3 1}

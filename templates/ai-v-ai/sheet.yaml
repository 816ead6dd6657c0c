# Folded down the middle, one side hides the other, and the Firewall hides the rest. The turns lie well apart, so
# that pulling a little too far shows only paper, and they end well above the foot, so that the sheet stays inside.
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
          # One tint for all, so that a glance at the page shows no pattern of Boosts and Attacks.
          - rect:
              fill: enemy 10%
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
  stop:
    - line: {repeat: [0, 50% + 5mm], x: "{{ item }}", width: 50% - 5mm, y: 50%, stroke: line, stroke_width: 0.5,
             dash: 0.01 1.4, cap: round}
    - text: {text: stop, style: [fine, centred], size: 6.5, leading: 1}
  spare:
    - rect: {repeat: 3, size: 9, radius: 1.2, stroke: line, cy: 50%, x: "{{ item * 10.5 - 2.5 }}"}
    - text: {x: 42, text: "Program, then roll your own.", style: fine, valign: middle}
elements:
  - use: fold_line
  - group:
      repeat: [A, B]
      as: half
      let: {first: "{{ loop.index0 * 12 }}"}
      x: "{{ '50% + 3mm' if first else 0 }}"
      width: 50% - 3mm
      elements:
        - rect: {height: 16, chamfer: 5 0 0 0, fill: {linear: [ink, enemy], angle: 0},
                 low: {fill: none, stroke: enemy}}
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
        - text: {y: 17.5, text: "Play each turn from left to right. Don’t cut this sheet.", style: small}
        - grid:
            y: 22
            bottom: "{{ sheet_tail }}"
            columns: 1
            rows: 12
            elements:
              - use: {part: stop, y: 100% - 1.3mm, height: 2.6}
              - group:
                  cy: 50%
                  height: 10.2
                  elements:
                    - use: {if: first + item <= turns | length, part: turn,
                            with: {turn: "{{ turns[first + item - 1] }}"}}
                    - use: {if: first + item > turns | length, part: spare}
        - column:
            bottom: 2
            height: "{{ sheet_tail - 6 }}"
            padding: 2 3
            gap: 1
            fill: ink 6%
            chamfer: 3 0 0 0
            valign: middle
            min_scale: 0.8
            elements:
              - heading: {text: "End of side {{ half }}", color: enemy, before: 0}
              - list:
                  items: >-
                    {{ ([values.words.side_done[half], values.words.next_game] if values.words.side_done is defined
                    else values.words.running_on) | expand }}
                  style: enemy_list
                  size: 9

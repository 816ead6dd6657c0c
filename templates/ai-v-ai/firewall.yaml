# The sleeve for an Enemy-turn sheet. Its bricks also keep the turns from showing through thin paper.
extends: builtin:ai-v-ai/look
elements:
  - line: {x: 50%, y2: 100%, dash: 2 1.5, stroke: muted, stroke_width: 0.2}
  - group:
      repeat: [A, B]
      as: half
      x: "{{ '50% + 3mm' if half == 'B' else 0 }}"
      width: 50% - 3mm
      elements:
        - group:
            y: 9
            clip: true
            chamfer: 5 0 0 0
            elements:
              - section:
                  repeat: range(ceil(box.height / 8))
                  as: course
                  elements:
                    - rect:
                        repeat: range(7)
                        x: "{{ item * 17 - course % 2 * 8.5 }}"
                        y: "{{ course * 8 }}"
                        width: 16
                        height: 7
                        chamfer: 1.8 0 0 0
                        fill: "accent {{ 10 + (item * 5 + course * course * 3) % 4 * 6 }}%"
                        low: {fill: none, stroke: line, stroke_width: 0.15}
        - text:
            text: ":arrow-up: Program first. Then pull up one turn. :arrow-up:"
            style: [label, centred]
            height: 7
            color: enemy
        - column:
            x: 8
            right: 8
            y: 25
            padding: 5
            gap: 2.5
            align: center
            height: 70
            fill: white
            stroke: accent
            chamfer: 5 0 0 0
            elements:
              - text: {text: "Firewall {{ half }}", style: [label, centred], size: 22}
              - use: {part: robot, size: 31, with: {side: you}}
              - text:
                  text: >-
                    Fold along the dashes, print outside. The folded Enemy-turn sheet goes inside, with its
                    **side {{ half }}** under this side.
                  size: 8.5
                  align: center
        - column:
            x: 8
            right: 8
            y: 105
            padding: 5
            gap: 2.5
            height: 126
            valign: spread
            min_scale: 0.9
            fill: white
            stroke: accent
            chamfer: 5 0 0 0
            elements:
              - heading: Reading a turn
              - text:
                  text: >-
                    Take its lines from the top. If your program watches for the name beside
                    the :overwatch:, Fire first.
                  size: 8.5
              - text:
                  text: ":move-or-fire: {{ values.words.either | expand }} {{ values.words.either_when }}"
                  size: 8.5
              - heading: A roll
              - list: {items: "{{ values.words.roll | expand }}", numbered: true}
              - text: {text: "{{ values.words.mode | expand }}", size: 8.5}
              - text: {text: "{{ values.words.ruling }}", style: fine}

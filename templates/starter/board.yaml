# A column stacks its elements, a row sets them side by side, and a grid repeats them in every cell.
elements:
  - column:
      padding: 7
      valign: spread
      elements:
        - row:
            gap: 4
            padding: 4 6
            radius: 3
            fill: accent
            valign: middle
            elements:
              - icon: {name: firefly, size: 12, color: glow, weight: 1.5}
              - heading: {text: "{{ pack.name }}", size: 26, min_size: 10, lines: 1, color: white}
              - text: {text: "{{ pack.tagline }}", width: 48, size: 10, italic: true, color: white, align: right}
        - grid:
            shape: hex
            columns: 6
            gap: 1
            items: "{{ values.map | split }}"
            elements:
              - polygon: {cx: 50%, size: "{{ box.height }}", fill: "{{ item }} 20%"}
              - icon: {name: "{{ item }}", cx: 50%, cy: 50%, size: 11, weight: 1.4}
              - ellipse: {if: loop.index in values.nests, cx: 50%, y: 3, size: 5, fill: glow, stroke: ink, low: keep}
              - text: {if: cell.row == 6, text: START, bottom: 4, size: 7, bold: true, spacing: 0.1, align: center}
        - row:
            gap: 7
            elements:
              - column:
                  repeat:
                    - title: Set up
                      text: >-
                        Put a :firefly: firefly on each space with a dot, and your animal on a free START. Shuffle the
                        cards, and deal three each.
                    - title: Your turn
                      text: >-
                        Play a card, and move up to its number of steps, never through an animal. Your first step must
                        enter its land. Take any firefly where you stop, do what the card says, and draw back up to
                        three.
                    - title: The end
                      text: >-
                        When the deck runs out, shuffle the played cards. When the last firefly is taken,
                        whoever has the most wins.
                  gap: 1.5
                  elements:
                    - heading: {text: "{{ item.title }}", rule: line}
                    - paragraph: "{{ item.text }}"

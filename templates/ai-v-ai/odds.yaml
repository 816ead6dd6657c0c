extends: builtin:ai-v-ai/look
elements:
  - rect: {height: 15, fill: accent 12%, bleed: true}
  - text: {x: 5, y: 4, height: 8, width: 80, text: ":dices: Kills by dice", style: label, size: 16}
  - text: {right: 5, y: 4, height: 8, width: 85, text: "The chance in % of exactly so many kills, for either side,<br>with no jam and no Interference.", style: small, align: right}
  - row:
      x: 5
      right: 5
      y: 18
      bottom: 9
      gap: 5
      elements:
        - group:
            repeat: [plain, learn]
            as: how
            elements:
              - use:
                  part: tab
                  height: 6
                  with: {title: "{{ 'With one' if how == 'learn' else 'Without' }} {{ game.names.learn }}", icon: "{{ 'learn' if how == 'learn' else 'fire' }}", tone: accent}
              - text: {y: 7, height: 5, width: 8, text: Dice, style: [fine, centred]}
              - text: {y: 7, height: 5, right: 0, width: 10, text: Mean, style: [fine, centred]}
              - grid:
                  x: 8
                  right: 10
                  y: 7
                  height: 5
                  columns: "{{ game.dice + 1 }}"
                  rows: 1
                  elements:
                    - text: {text: "{{ item - 1 }}:skull:", style: [label, centred], size: "{{ 8 if game.dice < 8 else 6.5 }}"}
              - grid:
                  y: 12
                  columns: 1
                  items: "{{ game.kills }}"
                  each: roll
                  elements:
                    - line: {y: 100%, stroke: line, stroke_width: 0.2}
                    - text: {width: 8, text: "{{ roll.dice }}", style: [label, centred], size: 13, color: accent}
                    - text: {right: 0, width: 10, text: "{{ roll[how].mean | fixed(2) }}", style: centred, bold: true, size: 9}
                    - grid:
                        x: 8
                        right: 10
                        columns: "{{ game.dice + 1 }}"
                        items: "{{ roll[how].exactly }}"
                        elements:
                          - rect: {x: 0.8, right: 0.8, bottom: 0, height: "{{ max(item * (box.height - 3.6) / 0.75, 0.15) if item < 0.75 else box.height - 3.6 }}", fill: "{{ 'line' if loop.first else 'accent' }}", low: {fill: none, stroke: accent, stroke_width: 0.2}}
                          - text:
                              bottom: "{{ min(item / 0.75, 1) * (box.height - 3.6) }}"
                              height: 3.4
                              text: "{{ '<1' if 0 < item < 0.005 else (item * 100) | fixed }}"
                              style: centred
                              size: 8
  - text: {x: 5, right: 5, bottom: 4, text: "Counted over every possible roll. {{ values.words.roll | last | expand }}", size: 7.5}

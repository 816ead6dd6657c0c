extends: builtin:ai-v-ai/look
let:
  # No result is likelier than one of a single die, so this gives every row the same scale.
  likeliest: "{{ max(game.kills[0].plain.exactly + game.kills[0].learn.exactly) }}"
elements:
  - rect: {height: 15, fill: {linear: [ink, "#27264d", "#8a2f58"], angle: 0}, bleed: true, low: hide}
  - text: {width: 80, text: ":dices: Kills by dice", style: [label, card_title]}
  - text:
      text: "The chance of exactly so many kills, for either side,<br>with no jam and no Interference."
      style: [small, card_note]
      right: 5
      width: 85
      align: right
  - row:
      x: 5
      right: 5
      y: 18
      bottom: 11
      gap: 5
      elements:
        - group:
            repeat: [plain, learn]
            as: how
            elements:
              - use:
                  part: tab
                  height: 6
                  with:
                    title: "{{ 'With one' if how == 'learn' else 'Without' }} {{ game.names.learn }}"
                    icon: "{{ 'learn' if how == 'learn' else 'fire' }}"
                    tone: accent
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
                    - text:
                        text: "{{ item - 1 }}:skull:"
                        style: [label, centred]
                        size: "{{ 8 if game.dice < 8 else 6.5 }}"
              - grid:
                  y: 13.5
                  columns: 1
                  items: "{{ game.kills }}"
                  each: roll
                  elements:
                    - line: {y: 100%, stroke: line, stroke_width: 0.2}
                    - text: {width: 8, text: "{{ roll.dice }}", style: [label, centred], size: 13, color: accent}
                    - text:
                        text: "{{ roll[how].mean | fixed(2) }}"
                        style: centred
                        right: 0
                        width: 10
                        bold: true
                        size: 9
                    - chart:
                        let: {chances: "{{ roll[how].exactly }}"}
                        x: 8
                        right: 10
                        y: 1.2
                        items: "{{ range(game.dice + 1) }}"
                        each: kills
                        value: "{{ chances[kills] if kills < chances | length }}"
                        fill: "{{ 'accent' if kills else 'line' }}"
                        format: percent
                        digits: 0
                        max: "{{ likeliest }}"
                        size: 9
                        axis: false
                        labels: false
  - text:
      text: "{{ values.words.roll | last | expand }}"
      x: 5
      right: 5
      bottom: 4
      size: 8.5

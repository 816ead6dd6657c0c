# A page that opens with a warning. In a pack of the first release it is a card, which has room for the table alone.
extends: builtin:ai-v-ai/look
let:
  is_page: "{{ box.height > 200 }}"
parts:
  warning:
    - rect: {fill: signal 25%, chamfer: 5 0 0 0}
    - use: {part: portrait, x: 4, cy: 50%, size: 46, with: {side: you}}
    - use: {part: portrait, right: 4, cy: 50%, size: 46, with: {side: enemy}}
    - column:
        x: 58
        right: 58
        gap: 2
        valign: middle
        elements:
          - text: {text: Spoiler, style: [label, centred], size: 36}
          - text: {text: "Below is the best program<br>for every pair of counts.<br>Find your own first.",
                   size: 11, align: center}
  best_play:
    - rect: {height: 15, fill: {linear: [ink, "#27264d", "#8a2f58"], angle: 0}, bleed: "{{ not is_page }}", low: hide}
    - text: {width: 95, text: ":triangle-alert: Spoiler: best play", style: [label, card_title]}
    - text:
        text: >-
          The best program, and your chance to win.<br>**{{ options.difficulty | capitalize }} game:
          {{ game.win_chance | percent(1) }}** from the start.
        style: [small, card_note]
        right: 5
        width: 72
        align: right
    - group:
        x: "{{ 0 if is_page else 5 }}"
        right: "{{ 0 if is_page else 5 }}"
        elements:
          - use: {part: plan, y: "{{ 17 if is_page else 15.5 }}", bottom: 12.5, with: {cells: "{{ game.strategy }}"}}
          - use:
              part: key
              y: 100% - 11mm
              with:
                more: >-
                  The chances are for a round that starts without jams, against fresh dice, if you never hold your fire.
                  Follow the table even when there is a jam, and you win {{ game.card_chance | percent(1) }} of games.
elements:
  - use: {if: is_page, part: warning, height: 72}
  - use: {part: best_play, y: "{{ 78 if is_page else 0 }}"}

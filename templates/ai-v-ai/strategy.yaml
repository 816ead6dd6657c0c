extends: builtin:ai-v-ai/look
elements:
  - rect: {height: 15, fill: {linear: [ink, "#27264d", "#8a2f58"], angle: 0}, bleed: true, low: hide}
  - text: {width: 95, text: ":triangle-alert: Spoiler: best play", style: [label, card_title]}
  - text:
      text: >-
        The best program, and your chance to win.<br>**{{ options.difficulty | capitalize }} game:
        {{ game.win_chance | percent(1) }}** from the start.
      style: [small, card_note]
      right: 5
      width: 72
      align: right
  - use: {part: plan, x: 5, right: 5, y: 15.5, bottom: 13, with: {cells: "{{ game.strategy }}"}}
  - use:
      part: key
      x: 5
      right: 5
      y: 100% - 11.5mm
      with:
        more: >-
          Solved exactly, for rounds that start without jams, against fresh dice, never holding fire.
          Follow it even when there is a jam, and you win {{ game.card_chance | percent(1) }} of games.

# What `analyze` prints: every state of the game.
extends: builtin:ai-v-ai/look
gap: 2
flow:
  - use:
      part: head
      with:
        title: "{{ 'One program' if game.analysis.fixed else 'Spoiler: best play' }}"
        note: >-
          {{ 'Played every round, it' if game.analysis.fixed else 'Best play' }} wins
          **{{ game.analysis.win_chance | percent(2) }}** of games.
  - section:
      repeat: game.analysis.plans
      elements:
        - heading: >-
            {{ 'Both sides jammed' if item.jams.you and item.jams.enemy else 'You are jammed' if item.jams.you
            else 'The Enemy is jammed' if item.jams.enemy else 'No jams' }}
        - use: {part: plan, height: "{{ (box.height - 58) / 2 }}", keep: true, with: {cells: "{{ item.cells }}"}}
        - use: {part: key, with: {more: The bar is your chance to win from there.}}

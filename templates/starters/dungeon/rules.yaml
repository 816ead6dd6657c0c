# A document: `flow` runs down the columns. Its numbers and tables come from pack.yaml, so the two can't disagree.
extends: art.yaml
gap: 2.5
margin: 23 72 0 0
styles: {paragraph: {size: 11.5}, list: {size: 11.5, marker_color: accent, gap: 1.8}}
elements:
  - use: {part: masthead, with: {note: Rules}, height: 17}
  - use: {part: legend, right: 0, width: 65, y: 23, chamfer: 3, padding: 6 4, fill: wax}
flow:
  - paragraph:
      size: 13
      text: >-
        Three floors lie under the old keep, and you have three candles. Leave by the last Stairs with
        **{{ values.goal }} gold** or more, before your light or your hearts run out.
  - heading: Set up
  - paragraph: >-
      Lay the floors and the enemy turns side by side. Put your pawn on the cellar's Gate. You have
      {{ values.hearts }} hearts and no gold. You may read the enemy turns ahead, so plan for them.
  - heading: Your turn
  - list:
      numbered: true
      items:
        - "**Move** through one doorway, or stay. You can't leave a room until you have beaten its monster."
        - >-
          **Use your room**, if you wish. Against a monster, roll the die: if you reach its :guard: number, you beat
          it and take its :coin: gold. Cross out a monster that you beat, a Chest or Key that you take, and a Well
          that you drink from. That room is then empty.
        - "**Burn the candle.** Cross out the next enemy turn, and do what it says."
  - table:
      items: "{{ tables.moves }}"
      stripe: wax
      elements:
        - text: {text: ":{{ item.icon }}: **{{ item.name }}**", width: 22, size: 10.5}
        - text: {text: "{{ item.text }}", size: 10.5}
  - paragraph: Monsters never move. One is **beside** you if a doorway joins its room to yours.
  - heading: Going down
  - paragraph: >-
      When you use the Stairs with that floor's Key, put your pawn on the next floor's Gate, and then burn the
      candle. You can't go back up.
  - heading: The end
  - paragraph: >-
      The game ends at once when you use the vault's Stairs with its Key. You **win** if you hold
      {{ values.goal }} gold or more; note your gold, and try to beat it. You **lose** if you hold less, if you lose
      your last heart, or if you cross out enemy turn {{ game.turns | length }}.

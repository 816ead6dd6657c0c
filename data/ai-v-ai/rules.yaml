extends: builtin:ai-v-ai/booklet
flow:
  - use: {part: head, with: {title: Rules, note: "{{ values.words.ruling }}"}, span: true}
  - paragraph:
      span: true
      size: 12
      text: >-
        Two machines are at war. Each has {{ values.humans }} bots, and every bot carries a human. You can't steer yours
        once the shooting starts: you write a program, and only then see what the Enemy has written.
        **Bring its Live humans to 0 before it does the same to you.**
  - heading: Set up
  - paragraph: >-
      Take a programming chart, a pencil and {{ game.dice }} dice. Write {{ values.humans }} in both **Live humans**
      boxes. Or use the mat: stand the bots on their spaces, and program with tokens.
  - paragraph: >-
      Choose where the Enemy's turns come from: an **Enemy-turn sheet** in its Firewall, the shuffled **Enemy cards**,
      or **three dice** and the table of rolls. Sheets and cards run on from game to game. When they run out, roll dice.
  - heading: A round
  - use: order
  - paragraph: Then carry both counts and any jams over to the next round.
  - heading: Your program
  - paragraph: >-
      Each entry costs one of your {{ values.action_points }} Action Points, and goes in one of three boxes. A :boost:
      **Boost** improves your rolls. An :overwatch: **Overwatch** names an Enemy action: if it comes, you shoot first.
      An :attack: **Attack** comes after all that the Enemy does.
  - paragraph: >-
      Entries may repeat. You may leave points unspent, or write an entry that comes to nothing.† You may not write a
      Burst Attack that no Overclock pays for.†
  - use: actions
  - heading: A roll
  - list: {items: "{{ values.words.roll | expand }}", numbered: true}
  - heading: Boosts
  - paragraph: "{{ values.words.mode | expand }} It is the same for the Enemy."
  - list: "{{ values.words.boosts | expand }}"
  - heading: Overwatch
  - list: "{{ values.words.overwatch | expand }}"
  - heading: Interference and jams
  - paragraph: >-
      Interference takes a 1 out of your roll, where it would cancel a kill, and hands it to the other side: tick their
      **jam** box. If both sides have Interference as a Boost, none of it works this round.
      {{ values.words.convert if options.enemy_interference == 'convert' }}
  - list: "{{ values.words.jams | expand }}"
  - break: page
  - heading: The Enemy's turn
  - paragraph: >-
      The Enemy's program is three dice, read from left to right. It takes its Boosts first, then its Attacks in the
      order of the dice.† It never has Overwatch.†
  - use: faces
  - break: column
  - heading: Pairing up
  - paragraph: >-
      Overclock and Burst never come alone: a neighbouring die changes to supply the partner. Sheets, cards and the
      table of rolls have done this for you.
  - list: "{{ values.words.pairing | expand }}"
  - paragraph: {if: options.difficulty == 'easy', text: "{{ values.words.unpaid }}"}
  - paragraph: >-
      The original also describes Learn as +1 on any die, and the Enemy's Interference in two ways. This kit follows its
      combat
      section{{ ' for Learn, and the other wording for Interference' if options.enemy_interference == 'convert' }}.†
  - section:
      if: options.turns
      elements:
        - heading: {text: Hiding the Enemy-turn sheet, span: true}
        - use: {part: hiding, span: true, with: {captions: "{{ values.words.hiding }}"}}
  - heading: {text: A worked round, span: true}
  - use: {part: example, span: true}
  - paragraph: {text: "{{ pack.credit }}", style: fine, span: true}

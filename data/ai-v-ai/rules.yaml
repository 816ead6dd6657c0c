# The first page is the whole game, and is all that --essentials prints.
# Rules that other pages repeat are in values.yaml.
extends: builtin:ai-v-ai/booklet
columns: 1
defaults: {text_size: 9}
let:
  words: "{{ values.words | expand }}"
  other: "{{ 'hard' if options.difficulty == 'easy' else 'easy' }}"
flow:
  - column:
      style: whole_page
      elements:
        - use:
            part: head
            with: {title: "{{ pack.name }}: rules", note: "A dice duel for {{ pack.players }}, in {{ pack.time }}."}
        - row:
            gap: 6
            elements:
              - column:
                  gap: 1.4
                  elements:
                    - paragraph:
                        size: 10
                        text: >-
                          Two machines are at war. Each has {{ values.humans }} bots, and every bot carries a human.
                          You write a program, and only then see what the Enemy has written. Kill all its humans
                          before it kills yours.
                    - heading: Set up
                    - paragraph: >-
                        Take the programming chart, a pencil and {{ game.dice }} six-sided dice. In the first free
                        round, write {{ values.humans }} **live humans** for each side. Then play round after round.
                    - paragraph: >-
                        This kit is set for the {{ options.difficulty }} game. For the {{ other }} game, change one
                        rule for both sides. {{ words.lasting[other] }}
              - column:
                  gap: 1.2
                  elements:
                    - heading: {text: A round, before: 0}
                    - use: order
                    - paragraph: {text: "{{ words.end }}", before: 0.5}
        - column:
            gap: 1.4
            elements:
              - heading: Your program
              - paragraph: >-
                  An **entry** is one action in one of these three boxes. Entries may repeat, and you may leave points
                  unspent. You can’t program a Burst Attack without an Overclock to pay for it.
              - use: boxes
        - column:
            gap: 1.4
            elements:
              - heading: {text: The Enemy’s turn, color: enemy}
              - paragraph: >-
                  Roll three dice, and line them up from left to right as they fell. Pair them up as shown below, and
                  write them on the chart. Each die is one action, which works as yours does.
                  The Enemy never has Overwatch.
              - use: die_faces
              - use: enemy_rules
        - row:
            gap: 6
            elements:
              - column:
                  gap: 1.2
                  elements:
                    - heading: "A shot: Fire, Burst or Overwatch"
                    - list: {items: "{{ words.roll }}", numbered: true}
              - column:
                  gap: 1.2
                  elements:
                    - heading: Jams
                    - list: "{{ words.jams }}"
                    - use: sample_shot
        - paragraph:
            if: essentials
            style: fine
            text: >-
              {{ pack.credit }} Our rulings settle what the original leaves open:
              {{ words.rulings | map('name') | listing }}.
  - section:
      if: not essentials
      elements:
        - break: page
        - column:
            style: whole_page
            elements:
              - use:
                  part: head
                  with: {title: At the table, note: "A worked round, the rest of the kit, and our rulings."}
              - column:
                  gap: 1.5
                  elements:
                    - heading: A worked round
                    - use: example
              - row:
                  gap: 6
                  elements:
                    - column:
                        gap: 1.2
                        elements:
                          - heading: {text: In place of three dice, color: enemy}
                          - list:
                              marker_color: enemy
                              items:
                                - >-
                                  **Enemy cards.** Shuffle them before each game, and when they run out. Turn up one
                                  card a round.
                                - "{{ '**The Enemy-turn sheet.** Hide it as shown below.' if options.turns }}"
                          - paragraph: >-
                              {{ 'Both are' if options.turns else 'The cards are' }} paired up and in the order of
                              play, so read a turn as it stands. {{ words.switching[options.difficulty] }}
                              With dice, the **table of Enemy rolls** pairs them up for you.
                    - column:
                        gap: 1.2
                        elements:
                          - heading: In place of the chart
                          - paragraph: >-
                              Use the **mat**, with a bot token on each of its spaces for live humans.
                              {{ words.mat }} Put a Jam marker on the Jam space of a side that is jammed.
              - column:
                  if: options.turns
                  gap: 1.5
                  elements:
                    - heading: {text: Hiding the Enemy-turn sheet, color: enemy}
                    - use: {part: hiding, with: {captions: "{{ words.hiding }}"}}
              - column:
                  gap: 1.5
                  elements:
                    - heading: Rulings
                    - paragraph: The original leaves these points open. The rules give our reading of them.
                    - use: {part: rulings, with: {rulings: "{{ words.rulings }}"}}
              - paragraph: {text: "{{ pack.credit }}", style: fine}

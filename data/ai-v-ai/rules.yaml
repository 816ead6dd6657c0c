# The first page is the whole game. With --essentials there is no second page, and the chart has the worked round.
# Rules that other pages repeat are in values.yaml.
extends: builtin:ai-v-ai/booklet
columns: 1
defaults: {text_size: 9}
let:
  words: "{{ values.words | expand }}"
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
                  grow: 0.72
                  elements:
                    - heading: {text: The duel, before: 0}
                    - paragraph: >-
                        Two machines are at war. Each has {{ values.humans }} bots, and every bot carries a human.
                        You write a program, and only then see the Enemy’s. {{ words.end }}
                    - heading: {text: Set up, before: 2.5}
                    - paragraph: >-
                        Take the programming chart, a pencil and {{ game.dice }} six-sided dice. Each strip of the chart
                        is a round. On the first empty one, write {{ values.humans }} **live humans** for each side.
              - column:
                  gap: 1.2
                  elements:
                    - heading: {text: A round, before: 0}
                    - use: order
        - column:
            gap: 1.4
            elements:
              - heading: Your program
              - paragraph: >-
                  An **entry** is one action in one of these three boxes. Entries may repeat, and you may leave points
                  unspent.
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
                          - paragraph: >-
                              Shuffle the **Enemy cards** before each game and when they run out, and turn up one a
                              round. {{ 'Or use the **Enemy-turn sheet**, as below. Both are' if options.turns
                              else 'They are' }} already paired up and in the order of play. With dice, the
                              **table of Enemy rolls** pairs them up for you.
                    - column:
                        gap: 1.2
                        elements:
                          - heading: In place of the chart
                          - paragraph: >-
                              Use the **mat**, with a bot token on each of its spaces for live humans. Program with the
                              action tokens, and put a Jam marker on the Jam space of a side that is jammed.
              - column:
                  if: options.turns
                  gap: 1.5
                  elements:
                    - heading: {text: Hiding the Enemy-turn sheet, color: enemy}
                    - use: {part: hiding, with: {captions: "{{ words.hiding }}"}}
                    - paragraph: "{{ words.side_done.A }} {{ words.next_game }} {{ words.side_done.B }}"
              - use: other_game
              - column:
                  gap: 1.5
                  elements:
                    - heading: "Rulings: where the original is open, this is our reading"
                    - use: {part: rulings, with: {rulings: "{{ words.rulings }}"}}
              - paragraph: {text: "{{ pack.credit }}", style: fine}

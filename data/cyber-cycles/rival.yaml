# The paper rival's page. The win rates on it are those of a bot that follows these words: reword them freely,
# but a changed rule is not measured.
extends: builtin:cyber-cycles/rival-parts
let:
  landings:
    - {id: speed, text: "It draws from the deck. The card lies face up, last in its hand."}
    - {id: steal, text: "It takes a random card of yours. It lies face up, last in its hand."}
    - {id: narrow, text: "It loses the first card still in its hand."}
    - {id: free, text: "It always takes the extra move, if it can."}
    - {id: burn, text: "It knocks your furthest unfinished cycle."}
    - {id: team, text: "It pushes the furthest of its other unfinished cycles."}
    - {id: slick, text: "It moves again by the list. With no playable card, it draws and discards as you would."}
elements:
  - column:
      y: 0
      bottom: 4
      gap: 2
      min_scale: 0.85
      valign: spread
      elements:
        - use: {part: masthead, with: {title: Paper rival, note: "House rule: a race for one"}}
        - text:
            text: >-
              Race against one team that is driven by the rival's cards. The usual rules hold, so your Queens and Jacks
              work on it, and this page makes every choice for it.
            size: 10
        - heading: {text: Pick its strength, before: 0}
        - row:
            gap: 3
            elements:
              - use: {repeat: game.rival_record, part: strength}
        - text:
            text: >-
              Its {{ values.rival.deck | length }} cards are numbered from weak to strong. **A race uses only
              {{ values.rival.in_play }}**, and the three runs above suit this kit's track. Keep the rest for other
              tracks: after a race, start the run two numbers higher if you won, or two lower if you lost.
            size: 9.5
        - text:
            text: >-
              The wins are out of {{ game.rival_record[0].races }} simulated races each, against a sensible computer
              player, and may be {{ ceil(98 / sqrt(game.rival_record[0].races)) }} points out.
              A simulation is not a playtest.
            size: 8
            color: muted
        - heading: {text: A round against it, before: 0}
        - row:
            gap: 5
            valign: middle
            elements:
              - list:
                  numbered: true
                  size: 9.5
                  items:
                    - >-
                      **Set up** one team for you and one for the rival. Shuffle just the {{ values.rival.in_play }}
                      cards of its strength into a face-down pile. When the pile runs out, shuffle them again.
                    - "**Draw.** The rival draws nothing."
                    - >-
                      **Bid.** Choose your bid, then turn over one of its cards and read only the bid. Add its Key
                      bonus. On a tie, cut the deck for it too.
                    - >-
                      **Move.** For each turn of a cycle that hasn't finished, turn over a new card. The playing cards
                      on it are the rival's **hand** for that turn, in reading order. Each serves once: put a coin on
                      it. It has {{ values.moves | plural('move') }}, and more if the top of the card says so.
              - piece:
                  component: rival-rounds
                  name: "{{ game.rival_rounds[game.rival_record[-1].last - 1].name }}"
                  width: 35.5
                  height: 40
        - heading: {text: "Each of its moves", before: 0}
        - use:
            part: priority
            with:
              number: 1
              name: Go furthest.
              text: >-
                It makes every move that it can. Of the legal moves in its hand, it picks the one that stops
                furthest ahead. Count every option: a face card's values, Tactical, Slowdown, the Nexus, and a King's
                {{ values.king_move }} if that cycle's box is empty. All moves that finish are equally far.
        - use:
            part: priority
            with:
              number: 2
              name: "Equally far?"
              text: "It avoids using a King as a {{ values.king_move }}; then it plays the first such card in its hand."
        - use:
            part: priority
            with:
              number: 3
              name: "Stopped with your cycle?"
              text: >-
                If a Jack is left in its hand, it plays the first one and knocks your cycle back
                {{ values.jack_knock }}. Then the terrain acts, as below.
        - use:
            part: priority
            with:
              number: 4
              name: "No legal move, or no moves left?"
              text: >-
                Its turn ends. Discard any real cards that it still holds. Between turns it has no hand: it
                never halts you with a Queen, and you can steal nothing from it.
        - heading: {text: When it lands, before: 0}
        - grid:
            columns: 2
            gap: 6 1.6
            items: "{{ landings + [none] }}"
            elements:
              - use:
                  repeat: "tables.terrains | where('id', item.id) if item else []"
                  as: t
                  part: landing
                  with: {text: "{{ item.text }}"}
              - text:
                  if: not item
                  text: "Of cycles that are level, for a knock or a push, it picks the **lowest number**."
                  height: 10
                  size: 9.5
                  valign: middle

# The paper rival's page. The win rates on it are those of a bot that follows these words: reword them freely,
# but a changed rule is not measured.
extends: builtin:cyber-cycles/rival-parts
let:
  landings:
    - {id: speed, text: "It draws from the deck. Put the card at the right of its hand."}
    - {id: steal, text: "It takes a random card of yours. Put it face up at the right."}
    - {id: narrow, text: "It loses the leftmost card still in its hand."}
    - {id: free, text: "It always takes the extra move, if it can."}
    - {id: burn, text: "It knocks your furthest cycle that is still out."}
    - {id: team, text: "It pushes its furthest other cycle that is still out."}
    - {id: slick, text: "It moves again by the list, drawing from the deck if it has no move."}
elements:
  - column:
      gap: 2.4
      min_scale: 0.85
      valign: spread
      elements:
        - use: {part: masthead, with: {title: Paper rival, note: "House rule: a race for one"}}
        - row:
            gap: 5
            valign: middle
            elements:
              - column:
                  gap: 2
                  elements:
                    - text:
                        text: >-
                          Race one team against a rival on paper. The usual rules hold, and this page
                          makes every choice for it.
                        size: 11.5
                    - list:
                        numbered: true
                        size: 10
                        items:
                          - >-
                            Give the rival a team and its team card, and pick a strength below. Stack its round cards
                            face down, with 1 on top.
                          - >-
                            **Start.** The rival draws nothing. Turn its next round card over under a cover, such as a
                            folded sheet, without looking. After the last, begin again at 1.
                          - >-
                            **Speed (the bid).** Choose your bid, then slide the cover down to show the rival's. Add its
                            Key bonus. On a tie, cut for it too.
                          - >-
                            **Move.** At the rival's turn in stage 1, uncover line 1, and so on. The line is its
                            **hand** for that turn alone, and each card serves once: cover spent ones with coins. Skip
                            the line of a cycle that is home.
              - piece: {component: rival-rounds, face: back, width: 23.5, height: 31.5}
              - group:
                  width: 42.3
                  height: 56.7
                  elements:
                    - group:
                        scale: 0.9
                        clip: true
                        stroke: muted
                        stroke_width: 0.2
                        elements:
                          - use:
                              layout: builtin:cyber-cycles/rival-round
                              with:
                                name: Example
                                bid: 5
                                turns:
                                  - [{rank: 7, suit: ♠}, {rank: J, suit: ♦}, {rank: 2, suit: ♥}, {rank: 9, suit: ♣}]
                                  - []
                                  - []
                                  - []
                    - text:
                        text: "Cover what is\nstill to come"
                        style: label
                        y: 22.4
                        size: 8
                        fill: white
                        stroke: ink
                        stroke_width: 0.3
                        radius: 2
                        align: center
                        valign: middle
                        low: keep
        - heading: {text: "Its turn: {{ values.moves | plural('move') }}, each by this list", before: 0}
        - use:
            part: priority
            with:
              number: 1
              name: Go furthest.
              text: >-
                Of all the legal moves in its hand, it makes the one that stops furthest ahead. Count every option: a
                face card's values, Tactical, Slowdown, the Nexus, and a King's {{ values.king_move }} if that cycle's
                box is empty. All moves that finish are equally far.
        - use:
            part: priority
            with:
              number: 2
              name: "Equally far?"
              text: "It avoids using a King as a {{ values.king_move }}; then it plays the leftmost card."
        - use:
            part: priority
            with:
              number: 3
              name: "Stopped with your cycle?"
              text: >-
                If a Jack is left in its hand, it plays the leftmost one and knocks you back {{ values.jack_knock }}.
                Then the terrain acts, as below.
        - use:
            part: priority
            with:
              number: 4
              name: "No legal move, or no moves left?"
              text: >-
                Its turn ends. Discard any real cards that it gained. Between turns it has no hand: it plays no Queens,
                and you can steal nothing from it.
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
        - heading: {text: Strengths, before: 0}
        - row:
            gap: 3
            elements:
              - use: {repeat: game.rival_record, part: strength}
        - text:
            text: >-
              Wins in {{ game.rival_record[0].races }} simulated races each, with these round cards on this kit's track,
              against pnpkit's sensible bot. Whiskers are 95% confidence intervals. A simulation is not a playtest.
            size: 8
            color: muted

# The game's numbers. The printed rules, the referee and the simulated races all read them here.
cycles: 4               # in a team; a round has a move stage for each
decks: 2
draw: 8
keep: 2
moves: 2                # for a cycle, in its stage
ace_trade: 2
ace_move: 1
face_moves: [1, 2, 3]
face_bid: 1             # what an Ace or a face card bids
king_move: 10
jack_knock: 5
first_place_points: 20  # each later place scores one less
round_limit: 60         # a ruling

# Rule texts that several parts print. `short` is for the playing cards.
round:
  - name: Start
    icon: layers
    text: Draw {{ values.draw }} cards. Then you may trade one Ace for {{ values.ace_trade }} new cards.
  - name: Speed
    icon: flag
    text: >-
      All show one card as a bid; Aces and face cards are {{ values.face_bid }}. The best is Leader. Ties cut the deck.
  - name: Move
    icon: chevrons-right
    text: >-
      From the Leader, clockwise, each moves cycle 1 up to {{ values.moves }} times, a card a move. Then cycle
      2, up to {{ values.cycles }}.
  - name: End
    icon: hand
    text: Discard down to {{ values.keep }} cards. To finish, go beyond the last space; no exact count is needed.
powers:
  - name: Ace
    rank: A
    icon: refresh-cw
    short: At the Start, trade it for {{ values.ace_trade }} cards.
    text: >-
      Moves {{ values.ace_move }}, and is odd. Once in each Start, you may trade one for
      {{ values.ace_trade }} new cards.
  - name: Jack
    rank: J
    icon: swords
    short: Stop with a rival to knock it back {{ values.jack_knock }}.
    text: >-
      Moves {{ values.face_moves | listing('or') }}. Or play it as your move ends on a rival's space, to knock that
      cycle back {{ values.jack_knock }}.
  - name: Queen
    rank: Q
    icon: octagon-pause
    short: Halt a rival that is passing your cycle.
    text: >-
      Moves {{ values.face_moves | listing('or') }}. Or play it in a rival's turn, to halt a cycle on a space of yours
      that it was about to pass.
  - name: King
    rank: K
    icon: crown
    short: Move {{ values.king_move }}, once for each cycle.
    text: >-
      Moves {{ values.face_moves | listing('or') }}. Or moves {{ values.king_move }}, once a race for each cycle.
      Tick it on your team card.

# The paper rival. These are house values: the original has no solo game.
rival:
  rounds: 16                          # round cards; after the last, it starts again at the first
  lowest_cards: [4, 5, 5, 6, 6, 7]    # a trial deal of round cards for each, with no lower number card
  strengths:                          # the deal nearest the aims (% won against the sensible bot) is printed
    - {name: Rookie, cards: 3, aim: 25}
    - {name: Pro, cards: 4, aim: 65}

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

markers: true           # the board has tracks for the stage and round markers

# Rule texts. The rules print `text`; the board, the reference sheet and the playing cards print `short`.
round:
  - name: Draw
    icon: layers
    short: Draw {{ values.draw }} cards. You may trade one Ace for {{ values.ace_trade }} more.
    text: >-
      Everyone draws {{ values.draw }} cards, to add to any left from the last round. Hands are secret.
      Each player may then discard one Ace to draw {{ values.ace_trade }} more.
  - name: Bid
    icon: flag
    short: All show one card. The highest bid takes the Leader marker.
    text: >-
      Everyone picks one card, and all are shown together and discarded. A number card bids its value; an Ace or a
      face card bids {{ values.face_bid }}. Add any Key bonus. The highest bidder takes the Leader marker. Tied players
      cut the deck, and the high card leads.
  - name: Move
    icon: chevrons-right
    for_each_cycle: true
    short: >-
      Only cycles with the stage's number move. From the Leader, clockwise, each gets up to
      {{ values.moves | plural('move') }}, at one card a move.
    text: >-
      There is one stage for each cycle number. In Move 1, each player takes a **turn** with their cycle 1, starting
      with the Leader and going clockwise. In Move 2, each takes a turn with their cycle 2, and so on. A turn is up to
      {{ values.moves | plural('move') }}, or none. Your hand has to last for all of these stages.
  - name: Discard
    icon: trash-2
    short: Keep at most {{ values.keep | plural('card') }} for the next round.
    text: Everyone discards until they hold at most {{ values.keep | plural('card') }}.
powers:
  - name: Ace
    rank: A
    icon: refresh-cw
    short: In the Draw stage, trade one for {{ values.ace_trade }} cards.
  - name: Jack
    rank: J
    icon: swords
    short: Stop with an opponent to knock it back {{ values.jack_knock }}.
    text: >-
      When your move ends on a space with an opposing cycle, you may discard a Jack to knock that cycle back
      {{ values.jack_knock }}. This is not one of your moves.
  - name: Queen
    rank: Q
    icon: octagon-pause
    short: Halt an opponent that is passing your cycle.
    text: >-
      When an opposing cycle is about to pass a space where you have a cycle, you may discard a Queen to halt it there.
      You can't halt it on the space where its move starts.
  - name: King
    rank: K
    icon: crown
    short: Move {{ values.king_move }}, once a race for each cycle.
    text: >-
      Once a race, each cycle may use a King to move {{ values.king_move }}. Tick its box on your team card,
      even if the move is cut short.
ending: >-
  The race ends as soon as only one team has cycles left to finish, or after round {{ values.round_limit }}. Unfinished
  cycles take the remaining places, the furthest first. The team with the most points wins. Of tied teams, the one
  whose best cycle placed higher wins.
rulings:
  - >-
    **Odd and even.** An Ace is odd, and is not a face card. Jacks, Queens and Kings are neither odd nor even.
  - >-
    **The Start Zone** is space 0, and has no terrain.
  - >-
    **Blocking, then Obstacle.** First cut the move short at any Blocking. Only then see whether it stops on an
    Obstacle.
  - >-
    **Changed values.** You choose how much a Slowdown takes off, and at least 1 must remain. Jump, Tactical and
    Slowdown also change a King's {{ values.king_move }}. That is used up even if Blocking or a Queen cuts it short.
  - >-
    **Knocks and pushes** pass Blocking, and are not landings: nothing happens on arrival. The new space's rule for
    leaving, or its Key bonus, applies as usual.<br>**Limits.** One that would end on an Obstacle ends on the nearest
    space behind it that has none. Nothing goes behind the Start Zone. A push can finish a cycle.<br>**Targets.** Burn
    and Team may pick a cycle in the Start Zone, though a knock does nothing there. Nothing touches a finished
    cycle.
  - >-
    **Slick.** Its move is not one of your {{ values.moves }}, and is the only move that you ever draw a card for. It
    never forces you to use a King as a {{ values.king_move }}.<br>**Narrow and Steal.** The mover picks the card or the
    opponent. An empty hand loses nothing.
  - >-
    **Nexus.** Going to the Clear or Key counts as a move, and passes Blocking. With neither ahead, a Nexus does
    nothing, and you leave it as usual.
  - >-
    **Halts.** A halt by Blocking or a Queen is a landing, and the cycle keeps any move that it has left.<br>**Queens.**
    Their holders decide in the order of the spaces passed, then in turn order. A Queen can halt a Slick or Nexus move,
    but never a knock or a push, nor a cycle on the space where its move starts.<br>**Jacks.** One may follow each move,
    before the terrain acts, on a cycle of the mover's choice.<br>**Free.** Each landing on Free gives another move.
  - >-
    **Bids** are discarded. In a cut, the Ace is low and the King high. Cut again on a tie, and put the cards back.
  - >-
    **The end.** A team that has finished discards its hand and sits out. Of unfinished cycles on one space, the
    Leader's all place first, then the next team's clockwise; within a team, the lowest number is first. The end of the
    race and the tie-break are also our rulings.

# The paper rival. These are house values: the original has no solo game.
rival:
  strengths:    # for each, the kit names the run of cards that wins nearest this % against the sensible bot
    - {name: Rookie, aim: 25}
    - {name: Pro, aim: 45}
    - {name: Champion, aim: 65}
  in_play: 12   # cards in a run
  deck:         # from weak to strong, each better than the one `in_play` before it; turbo adds moves
    - {bid: 3, hand: [2S, AH]}
    - {bid: 1, hand: [3D, 2C]}
    - {bid: 5, hand: [4C, JH]}
    - {bid: 2, hand: [4H, 3S]}
    - {bid: 1, hand: [5S, 3H, JC]}
    - {bid: 4, hand: [5H, 4S, JD]}
    - {bid: 2, hand: [7C, 4D, 2S]}
    - {bid: 6, hand: [6D, 5C, 3H]}
    - {bid: 1, hand: [8S, 3D, JC]}
    - {bid: 3, hand: [6H, 6S, 5D]}
    - {bid: 7, hand: [9D, 4C, 2H]}
    - {bid: 1, hand: [7S, 6D, JH]}
    - {bid: 5, hand: [8H, 5S, 3C]}
    - {bid: 2, hand: [7D, 6C, 4H]}
    - {bid: 8, hand: [10S, 4D, JS]}
    - {bid: 4, hand: [8C, 6H, 3D]}
    - {bid: 1, hand: [9H, 5C, KD]}
    - {bid: 6, hand: [8D, 6S, 4C, JH]}
    - {bid: 3, hand: [9C, 6H, 5D, 2S]}
    - {bid: 9, hand: [8S, 7D, 5C, 3H]}
    - {bid: 2, hand: [10H, 5S, 4C, JD]}
    - {bid: 5, hand: [8H, 8C, 7D, 5S]}
    - {bid: 1, hand: [10D, 7C, 4H, 3S]}
    - {bid: 7, hand: [9S, 7D, 6H, JC]}
    - {bid: 4, hand: [9D, 8S, 7C, 4H]}
    - {bid: 10, hand: [9H, 8C, 6D, 5S]}
    - {bid: 3, hand: [10C, 8H, 7S, JD]}
    - {bid: 6, hand: [10S, 9D, 7C, 6H]}
    - {bid: 2, hand: [10H, 8S, 5C, KD]}
    - {bid: 8, hand: [10D, 9C, 8S, JH]}
    - {bid: 5, hand: [10C, 9H, 7S, 6D]}
    - {bid: 1, hand: [10S, 10D, 9C, 7H]}
    - {bid: 7, hand: [10H, 6S, 3C, JD], turbo: 1}
    - {bid: 4, hand: [8H, 8C, 4D, 3S], turbo: 1}
    - {bid: 9, hand: [10D, 7C, 4H, 3S], turbo: 1}
    - {bid: 6, hand: [9S, 7D, 6H, JC], turbo: 1}
    - {bid: 10, hand: [9D, 8S, 7C, 6H], turbo: 1}
    - {bid: 8, hand: [9H, 8C, 7D, 6S], turbo: 2}
    - {bid: 9, hand: [10C, 9H, 8S, JD], turbo: 2}
    - {bid: 10, hand: [10S, 10D, 9C, KH], turbo: 2}

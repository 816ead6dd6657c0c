extends: builtin:cyber-cycles/booklet
flow:
  - paragraph:
      text: >-
        Race a team of {{ values.cycles }} hover cycles down one lane of {{ options.length }} spaces. Cards move you,
        the terrain helps and hinders, and every finisher scores: the best **team** wins.
      size: 13
      span: true
  - heading: Set up
  - list:
      numbered: true
      items:
        - >-
          Race on the printed track, or make another. Shuffle the terrain tiles and deal one face up to each
          space, or copy a track map.
        - Each player takes a team card and its cycles, and stands them in the Start Zone.
        - >-
          Shuffle {{ values.decks }} decks of 52 together, without Jokers. Whenever the deck runs out, shuffle
          the discards into a new one.
  - row:
      gap: 3
      align: center
      valign: middle
      elements:
        - piece: {component: cycles, width: 12.4, height: 36}
        - piece: {component: team-cards, width: 50.4, height: 36}
        - piece: {component: leader, size: 20}
  - heading: A round
  - heading: {text: ":layers: Start", level: 3}
  - paragraph: >-
      Everyone draws {{ values.draw }} cards, adding them to any they kept. Each may then discard one Ace to draw
      {{ values.ace_trade }} more.
  - heading: {text: ":flag: Speed", level: 3}
  - paragraph: >-
      Everyone picks a card as a bid, and all are shown together. Number cards bid their value; Aces and face cards bid
      {{ values.face_bid }}. Add any Key bonus. The highest bidder takes the Leader marker and acts first all round,
      with the others following clockwise. Tied players cut the deck, and the high card leads.
  - heading: {text: ":chevrons-right: Move 1 to {{ values.cycles }}", level: 3}
  - paragraph: >-
      There is a stage for each cycle number. In stage 1, each player in turn may move their cycle 1 up to
      {{ values.moves }} times; in stage 2, their cycle 2; and so on.
  - paragraph: >-
      To move, discard a card and go forward by its value. An Ace is {{ values.ace_move }}; a face card is
      {{ values.face_moves | listing('or') }}, as you like. A space holds any number of cycles. Obey the terrain that
      you **leave** as you choose the card, and the terrain that you **land** on when you stop. Of the spaces in
      between, only Blocking matters.
  - heading: {text: ":hand: End", level: 3}
  - paragraph: Discard until you hold at most {{ values.keep }} cards.
  - heading: Reading a space
  - row:
      gap: 3
      valign: middle
      elements:
        - piece: {component: terrain, name: "{{ (game.tiles | where('copies'))[1].name }}", size: 35}
        - text:
            text: >-
              The tag says **when** it acts. The shape says what kind it is: squares demand a card, circles help,
              octagons hinder, and shields strike at a rival.
            size: 9.5
  - heading: Card powers
  - paragraph: A card is spent either on a move or on its power.
  - list:
      - >-
        **:crown: King.** Once a race, each cycle may use a King to move {{ values.king_move }}. Tick
        its box on your team card.
      - >-
        **:octagon-pause: Queen.** When a rival's cycle is about to pass a space where you have a cycle, play a Queen to
        halt it there. You can't halt it on the space where it began its turn.
      - >-
        **:swords: Jack.** Just after your move ends on a space with a rival's cycle, play a Jack to knock that cycle
        back {{ values.jack_knock }}.
  - heading: Finishing
  - paragraph: >-
      A cycle finishes by going beyond the last space; no exact count is needed. The first home scores
      {{ values.first_place_points }}, and each later one a point less, down to 1. Add up each team's points on the
      score sheet. The highest total wins.
  - column:
      padding: 3
      gap: 2
      chamfer: 4 0
      fill: neon 13%
      let:
        jump: "{{ tables.terrains | where('id', 'jump') | first }}"
        speed: "{{ tables.terrains | where('id', 'speed') | first }}"
      elements:
        - heading: {text: A move, level: 3}
        - row:
            gap: 1.5
            valign: middle
            align: center
            elements:
              - use: {part: badge, size: 13, with: {t: "{{ jump }}"}}
              - text:
                  text: "**3♣** × {{ jump.amount }} = {{ 3 * jump.amount }} spaces"
                  width: 34
                  align: center
                  size: 10
                  rule: accent
              - use: {part: chevrons, width: 9, height: 5}
              - use: {part: badge, size: 13, with: {t: "{{ speed }}"}}
        - text:
            text: >-
              Your cycle is on a {{ jump.name }}, so a 3 takes it {{ 3 * jump.amount }} spaces. It
              lands on {{ speed.name }}, and you draw {{ speed.amount | plural('card') }}, which you
              could spend on its next move.
            size: 9
  - break: page
  - heading: Terrain
  - table:
      items: "{{ tables.terrains }}"
      each: t
      cell_padding: 1.05 0
      elements:
        - use: {part: badge, size: 8.5}
        - text: {text: "**{{ t.name }}**", width: 17, size: 9.5, min_size: 6, color: "{{ t.color }}"}
        - text:
            text: "{{ '*' ~ t.when | capitalize ~ '.* ' if t.when != 'never' }}{{ t.rule | expand }}"
            size: 9.2
            leading: 1.2
  - break: column
  - heading: Rulings
  - paragraph:
      text: "The original leaves these points open. The rulings are ours: change any that your table sees differently."
      size: 9
      italic: true
  - list:
      numbered: true
      style: ruling
      items:
        - "**Odd and even.** An Ace is odd, and not a face card. Jacks, Queens and Kings are neither odd nor even."
        - "**The Start Zone** is space 0, and has no terrain."
        - >-
          **Blocking, then Obstacle.** First cut the move short at any Blocking; only then see
          whether it stops on an Obstacle.
        - >-
          **Changed values.** You choose how much a Slowdown takes off. Jump, Tactical and Slowdown apply to a King's
          {{ values.king_move }} too.
        - >-
          **Knocks and pushes** pass Blocking, and trigger no terrain. If one would end on an Obstacle, it ends on
          the nearest other space behind that. The Start Zone is as far back as it goes. A push can finish a cycle;
          nothing touches a finished one.
        - >-
          **Slick** gives a move on top of your {{ values.moves }}. If no card in your hand can be played, draw and
          discard until one can, and play that. You are never forced to use a King's {{ values.king_move }}. With an
          empty hand, Narrow and Steal take nothing.
        - "**A Nexus jump** counts as a move. It is not on offer when no Clear or Key lies ahead."
        - >-
          **A halt**, by Blocking or by a Queen, is a landing. Queens are offered in the order of the spaces passed,
          then in turn order. They can halt Slick and Nexus moves, but not knocks or pushes. One Jack may follow a
          move, before the terrain acts.
        - "**Bids** are discarded. When cutting, Ace is low and King high; cut again on a tie, and put the cards back."
        - >-
          **The race ends** when only one team is still out, or after {{ values.round_limit }} rounds. Cycles still out
          place in track order, and on one space in turn order. A team that is home discards its hand and sits out. Of
          equal totals, the one with the better best place wins.
  - paragraph:
      size: 9
      padding: 2.5
      chamfer: 3 0
      fill: neon 13%
      text: >-
        **Dealing tiles by hand?** Look for a dead end: a space that no card can leave, such as Face before three
        Obstacles. Swap a tile if you find one. Printed tracks have none.

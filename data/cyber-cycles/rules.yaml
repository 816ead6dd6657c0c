# The stages, the card powers and the rulings are in values.yaml, and each terrain's rule is in terrains.csv.
extends: builtin:cyber-cycles/booklet
defaults: {text_size: 10}
let:
  ours: "{{ game.entrants[0].name }}"
  theirs: "{{ game.entrants[1].name }}"
  groups:
    - {title: While you count, note: Road signs, shapes: [diamond, octagon]}
    - {title: On leaving, note: "Squares need a card; slants alter it", shapes: [square, slant]}
    - {title: On landing, note: Circles, shapes: [circle]}
    - {title: Others, note: "", shapes: [none]}
flow:
  - paragraph:
      text: >-
        Race your team of {{ values.cycles }} hover cycles down a track of {{ options.length }} spaces. Cards move you,
        and the terrain helps and hinders. The earlier a cycle finishes, the more it scores, and the best **team** wins.
      size: 11
      span: true
  - heading: Set up
  - list:
      numbered: true
      items:
        - >-
          {{ 'Build the kit as page 2 says, and lay out the board.' if essentials else 'Lay out the board, and race on
          its printed track. The terrain tiles are optional: for a new track, shuffle them and deal one face up to each
          space, or copy a track map.' }}
        - >-
          Each player takes a team card, and stands its cycles in the Start Zone. This kit has {{ options.players }}
          teams. {{ 'For up to 8, make the kit again with more players.' if options.players < 8 }}
          {{ 'To race alone, see Paper rival.' if options.rival }}
        - On the board, put the stage marker on Draw and the round marker on 1. Move them on as you play.
        - >-
          Shuffle {{ values.decks | plural('deck') }} together, without Jokers. Whenever the deck runs out, shuffle
          the discards into a new one.
  - heading: The stages of a round
  - section:
      repeat: values.round | expand
      elements:
        - heading:
            text: >-
              :{{ item.icon }}: {{ item.name }}{{ ' 1 to ' ~ values.cycles if item.for_each_cycle | default(false) }}
            level: 3
        - paragraph: "{{ item.text }}"
  - heading: Finishing and winning
  - paragraph: >-
      A cycle finishes by going beyond the last space; no exact count is needed. The first to finish scores
      {{ values.first_place_points }} points, and each later one a point
      less{{ ', down to nothing' if options.players * values.cycles > values.first_place_points }}. Line them up in
      order, and write their points on the {{ 'team cards' if essentials else 'team cards or the score sheet' }}.
  - paragraph: "{{ values.ending | expand }}"
  - break: column
  - heading: Making a move
  - list:
      numbered: true
      items:
        - >-
          **Discard a card** that the terrain you are **leaving** allows. A number card is worth its number, and an Ace
          {{ values.ace_move }}. A face card (Jack, Queen or King) is worth {{ values.face_moves | listing('or') }}, as
          you like. Some terrain changes that value. If no card will do, the turn ends;
          only Slick makes you draw for one.
        - >-
          **Go forward** that many spaces. Of the terrain that you pass, only the yellow **Blocking** matters: it stops
          you. You may pass an Obstacle, but never stop on one.
        - "**Land**, and obey any rule there that says On landing. A space holds any number of cycles."
  - column:
      style: example
      elements:
        - use:
            part: stretch
            height: 24
            with:
              spaces: [red, clear, key, obstacle, jump, blocking, speed]
              racers: [{at: 0, team: 0}]
              hops:
                - {from: 0, to: 3, rise: 8.5, label: 3♥ ✗, barred: true}
                - {from: 0, to: 5, rise: 14, label: 9♦ ✓, barred: false}
        - text:
            style: caption
            text: >-
              {{ ours }} is on Red, and holds 7♠, 3♥ and 9♦. The 7♠ is black, so it can't leave. The 3♥ would stop on
              the Obstacle. The 9♦ can be played, but Blocking cuts the move short, after 5 spaces.
  - heading: Card powers
  - paragraph: Spend a face card on a move or on its power, not both.
  - paragraph:
      repeat: values.powers | expand
      if: item.text is defined
      text: "**:{{ item.icon }}: {{ item.name }}.** {{ item.text }}"
  - column:
      style: example
      elements:
        - use:
            part: stretch
            height: 29
            with:
              spaces: [clear, odd, key, speed, even, jump, clear]
              racers: [{at: 0, team: 0}, {at: 3, team: 1, label: Q♠ halts it}]
              hops:
                - {from: 0, to: 6, rise: 21, label: 6♣, barred: true}
                - {from: 0, to: 3, rise: 13.5, lift: 6.3, label: "", barred: false}
        - text:
            style: caption
            text: >-
              {{ ours }} plays the 6♣, which would pass {{ theirs }}. {{ theirs }} discards a Queen, and halts it on
              Speed. The two now share a space, so {{ ours }} discards a Jack and knocks {{ theirs }} back
              {{ values.jack_knock }}. Last, Speed gives {{ ours }} its draw.
  - break: page
  - heading: Terrain
  - section:
      repeat: groups
      as: group
      elements:
        - use: {part: terrain_group, height: 4.6, keep: true}
        - table:
            let: {members: "{{ tables.terrains | where('shape', 'in', group.shapes) }}"}
            items: "{{ members | group('shape') | map('items') | flatten }}"
            each: t
            cell_padding: 0.8 0
            elements:
              - use: {part: badge, size: 7.4}
              - text: {text: "**{{ t.name }}**", width: 17, size: 9, min_size: 6, color: "{{ t.color }}"}
              - text: {text: "{{ t.rule | expand }}", size: 8.8, leading: 1.12}
  - break: column
  - heading: Rulings
  - paragraph: {text: The original leaves these points open. The rulings are ours., style: caption}
  - list: {items: "{{ values.rulings | expand }}", numbered: true, style: ruling}
  - paragraph:
      if: not essentials
      style: [callout, caption]
      text: >-
        **Dealing tiles by hand?** Look for a dead end: a space that no card can leave, such as Face before three
        Obstacles. Swap a tile if you find one. Printed tracks have none.
  - paragraph:
      if: essentials
      style: [callout, caption]
      text: >-
        **To build.** Print at actual size, with the small pieces on card.
        {{ 'Their backs need two-sided printing.' if options.rival or options.cards else 'Print one-sided.' }}
        Cut out every sheet of the board, keeping its flaps, and glue each flap under the sheet that it names. Cut out
        the other pieces. {{ pack.assembly | join(' ') }}<br>**You need**
        {{ pack.needs | join('; ') | lower }}.<br>**Playing time:** {{ pack.time }}.
  - paragraph: {text: "{{ pack.credit }}", size: 7.5, color: muted}

format: 1
name: Cyber Cycles
rules: cyber-cycles
about:
  tagline: A hover-cycle race, driven by playing cards
  players: 2 to 8 players, or 1 with the paper rival
  minutes: 15 to 140
  needs: [Two ordinary 52-card decks, "Scissors, glue and a pencil"]
  as_built:
    players: "{{ options.players | plural('player') }}{{ ', or 1 with the rival' if options.rival }}"
    # A guess of 20 seconds for a cycle's turn, with a round for every 8 spaces, and 5 minutes to set up.
    minutes: >-
      {{ (5 * ceil(1 + options.length * 2 * values.cycles / 120)) ~ ' to ' if options.rival and options.players > 2 }}{{
      5 * ceil(1 + options.length * options.players * values.cycles / 120) }}
    needs:
      - "{{ values.decks | plural('ordinary deck') ~ ' of 52 playing cards' if not options.cards }}"
      - Scissors, glue and a pencil
      - "{{ 'A few coins, for the paper rival' if options.rival }}"
  credit: >-
    Cyber Cycles is a game published by others; our source names no author. The wording, rulings
    and art here are pnpkit's.
cover: builtin:cyber-cycles/cover
values: values.yaml

options:
  players: {type: integer, default: 4, min: 2, max: 8, help: "Teams, counting a paper rival; or 1, to race it alone."}
  cards: {type: flag, default: no, help: "Add the playing cards, with their powers printed on them."}
  length: {type: integer, default: 100, min: 20, max: 100, help: Spaces in the track.}
  style: {choices: [plain, fast, technical, brutal], default: plain, help: The character of the track.}
  rival: {type: flag, default: no, help: "Add a paper rival, so that one person can race."}
  boxes: {type: flag, default: no, for: [kit], help: "Add a tuck box for the terrain tiles, and for each deck."}
  sleeved: {type: flag, default: no, for: [kit], help: The boxes are for cards in sleeves.}
  bots:
    choices: [sensible, random, mixed]
    default: sensible
    for: [analyze]
    help: "Who races; mixed is one sensible bot among random ones."
  races: {type: integer, default: 1000, min: 10, max: 1000000, for: [analyze], help: Races to simulate.}

theme:
  colors:
    ink: "#151a33"
    muted: "#545b75"
    line: "#b6bdd1"
    accent: "#006d8f"
    neon: "#19d3f0"
    hazard: "#9e4700"
  fonts: {heading: chakra}
  icons:
    clear: road
    red:
      solid: >-
        M7.5 13C5.5 10.5 1.5 8.5 1.5 5.2C1.5 1.5 6.5 1 7.5 4.3C8.5 1 13.5 1.5 13.5 5.2C13.5 8.5 9.5 10.5 7.5 13Z
        M17 10L22.5 16.5L17 23L11.5 16.5Z
    black:
      solid: >-
        M7 1C8.5 3.5 12.5 5.5 12.5 8.2C12.5 11 9 11.5 7.6 9.4L9 13H5L6.4 9.4C5 11.5 1.5 11 1.5 8.2
        C1.5 5.5 5.5 3.5 7 1Z
        M15.3 15.6A2.9 2.9 0 1 1 18.7 15.6A2.9 2.9 0 1 1 17.6 19.4L19 23H15L16.4 19.4A2.9 2.9 0 1 1 15.3 15.6Z
    face: crown
    odd:
      solid: >-
        M0.9 19.5a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0Z
        M8.4 12a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0Z
        M15.9 4.5a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0Z
    even:
      solid: >-
        M2.4 6a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0Z
        M14.4 6a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0Z
        M2.4 18a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0Z
        M14.4 18a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0Z
    blocking: hand
    obstacle: ban
    jump: {path: "M2 20H10V15ZM10 11C13 5 19 5 21 14M17.5 12L21 15L23 11M17 20H22"}
    speed: gauge
    narrow: {path: "M3 3C3 8 9 8 9 12S3 16 3 21M21 3C21 8 15 8 15 12S21 16 21 21M12 3V5M12 19V21"}
    tactical: crosshair
    steal: magnet
    burn: flame
    team: users
    free: circle-plus
    slowdown: snail
    slick: droplets
    key: key-round
    nexus: orbit
    leaving: arrow-right-from-line
    landing: arrow-down-to-line
    entering: arrow-right-to-line
    standing: map-pin
    never: minus
    volt: {solid: "M14.5 1L3.5 14H10.5L9 23L20.5 9.5H13Z"}
    surge: {solid: "M1 21C5 18 4 3 15 3C19 3 22 5 23 9C18 6 13 9 14 14C15 18 19 19 23 18V21Z"}
    blaze: {solid: "M12 2L23 21H1Z"}
    cipher: {solid: "M2 2H11V11H2ZM13 13H22V22H13ZM15 4H20V9H15ZM4 15H9V20H4Z"}
    nova: {solid: "M12 0L15 9L24 12L15 15L12 24L9 15L0 12L9 9Z"}
    halo: {solid: "M12 1A11 11 0 1 0 12 23A11 11 0 1 0 12 1ZM12 6.5A5.5 5.5 0 1 0 12 17.5A5.5 5.5 0 1 0 12 6.5Z"}
    viper: {solid: "M1 3H8L12 12L16 3H23L14.5 22H9.5Z"}
    prism: {solid: "M12 1L21.5 6.5V17.5L12 23L2.5 17.5V6.5Z"}

tables:
  terrains:
    table: terrains.csv
    columns:
      id: {unique: true, required: true}
      name: {required: true}
      when: {one_of: [never, leaving, entering, landing, standing]}
      tiles: {type: integer, min: 0, max: 100}
      amount: {type: integer, min: 1, max: 20, required: false}
      color: {required: true}
      shape: {one_of: [none, square, slant, circle, diamond, octagon]}
  teams:
    table: teams.csv
    columns:
      name: {unique: true, required: true}
      color: {required: true}
      emblem: {required: true}

components:
  rules: {title: Rules, size: page, front: rules.yaml, in: [kit, reference], essential: true}
  reference: {title: Reference sheet, size: page, front: "builtin:cyber-cycles/reference", in: [kit, reference]}
  map: {title: Track map, size: page, front: "builtin:cyber-cycles/map", in: [kit, setup]}
  score: {title: Score sheet, size: page, front: "builtin:cyber-cycles/score"}
  rival: {title: Paper rival, if: options.rival, size: page, front: rival.yaml, in: [kit, setup], essential: true}
  report: {title: Race report, size: page, front: "builtin:cyber-cycles/report", in: [analyze]}
  board:
    title: Board
    size: "{{ game.board.width }}mm x {{ game.board.height }}mm"
    front: builtin:cyber-cycles/board
    stock: paper
    essential: true
  terrain:
    title: Terrain tiles
    from: tiles
    size: 37mm x 37mm
    front: builtin:cyber-cycles/tile
    back: builtin:cyber-cycles/tile-back
    hidden: true
  cycles:
    title: Cycles
    kind: standee
    from: cycles
    size: 23mm x 21.5mm
    base: 10.5mm
    front: builtin:cyber-cycles/cycle-side
    essential: true
  team-cards:
    title: Team cards
    from: entrants
    size: "92mm x {{ 145 if options.players == 2 else 41 }}mm"
    front: builtin:cyber-cycles/team
    essential: true
  leader: {title: Leader marker, size: 23mm x 64mm, front: "builtin:cyber-cycles/leader", essential: true}
  markers:
    title: Stage and round markers
    table: [{name: Stage, icon: chevrons-right}, {name: Round, icon: rotate-cw}]
    size: 14mm x 14mm
    front: builtin:cyber-cycles/marker
    essential: true
  rival-rounds:
    title: Rival's cards
    if: options.rival
    from: rival_rounds
    size: 47mm x 53mm
    front: builtin:cyber-cycles/rival-card
    back: builtin:cyber-cycles/rival-card-back
    hidden: true
    in: [kit, setup]
    essential: true
  cards:
    title: Playing cards
    if: options.cards
    from: cards
    size: poker
    front: builtin:cyber-cycles/card
    back: builtin:cyber-cycles/card-back
    hidden: true
    essential: true
  terrain-box: {title: Box for the tiles, kind: tuck-box, for: terrain, if: options.boxes}
  rival-box:
    title: Box for the rival
    kind: tuck-box
    for: rival-rounds
    if: options.boxes and options.rival
    show: back
  cards-box:
    title: Box for the cards
    kind: tuck-box
    for: cards
    if: options.boxes and options.cards
    sleeved: options.sleeved

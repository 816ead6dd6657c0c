format: 1
name: Ebbwall
rules: ebbwall
about:
  tagline: Floor sheets, security cards and new buildings for burncycle
  players: For owners of the game
  minutes: 120 to 180
  needs:
    - burncycle and its Ebbwall expansion, with the floorplan book
    - Scissors and a pencil
  assembly:
    - Copy your own units' stats onto the blank cards. The filled-in ones are house samples, which you may leave out.
  as_built:
    minutes: "{{ 40 * game.floor_sheets | length }} to {{ 60 * game.floor_sheets | length }}"
    needs:
      - burncycle and its Ebbwall expansion, with their rules
      - "{{ 'The expansion’s floorplan book, for the maps' if not game.floor_sheets | all('plan') }}"
      - >-
        {{ 'Large squared paper, to copy each floor’s plan onto'
        if game.has_plans and not (options.mat or options.tiles) }}
      - Scissors and a pencil
      - "{{ 'Glue, to join the sheets that have flaps' if options.mat or options.tiles else 'Glue' if options.boxes }}"
    assembly:
      - >-
        {{ 'Keep each tile whole: cut along its walls, or its dotted edge, which is no wall. Sort the tiles by floor.'
        if options.tiles and game.has_plans }}
      - Read the guide, which says what each card and token is for.
  notice: >-
    **An unofficial companion.** It does not replace burncycle or Ebbwall, and has none of the base rules. Each page
    names its sources. Every grid, room shape, floor plan and sample unit here is a house value of ours.
  credit: >-
    burncycle and Ebbwall are by Chip Theory Games. Posts, beads, guard levels and starting network levels follow
    boardandgamer.com's player aid. The wording, rulings and art here are pnpkit's.
cover: builtin:ebbwall/cover
values: values.yaml

options:
  building:
    choices: [official, remix]
    default: official
    defaults: {setup: remix}
    help: The expansion's building, or a new one with floor plans.
  mat: {type: flag, default: no, help: "Add each plan as a poster to play on; with no plans, one bare grid."}
  tiles: {type: flag, default: no, help: "Add room and hallway tiles, and a bare grid to lay them on."}
  space: {type: integer, default: 25, min: 18, max: 50, help: "Millimetres a square, for mats, tiles and tokens."}
  blanks: {type: integer, default: 10, min: 0, max: 90, help: Blank unit cards.}
  boxes: {type: flag, default: no, for: [kit], help: "Add a tuck box that holds all the cards."}
  sleeved: {type: flag, default: no, for: [kit], help: The box is for cards in sleeves.}

theme:
  colors:
    ink: "#14212e"
    muted: "#505e6c"
    line: "#b4c0ca"
    accent: "#1b4468"
    terminal: "#007f80"
    cache: "#f39a2b"
    guard: "#9c1233"
    house: "#6a3fc8"
  fonts: {heading: rajdhani}
  icons:
    terminal: {path: "M3 4H21V16H3ZM8 21H16M12 16V21M7 8L10 10L7 12M13 12H16"}
    cache: package
    guard: shield-alert
    hiding: eye-off
    official: badge-check
    ruling: scale
    stairs: {path: "M2 21V16H8V10H14V4H22V21Z"}
    lift: {path: "M4 2H20V22H4ZM8.5 10L12 6L15.5 10M8.5 14L12 18L15.5 14"}
    # Furniture, seen from above with its back to the north. Each fills one square of a plan.
    plan-bench: {path: "M2 13H22V20H2ZM2 16.5H22"}
    plan-cafe: {path: "M7 12A5 5 0 1 0 17 12A5 5 0 1 0 7 12ZM4.5 9H2V15H4.5ZM19.5 9H22V15H19.5Z"}
    plan-counter: {path: "M0 2H24V12H0ZM7 5H14V9H7Z"}
    plan-crate: {path: "M4 4H20V20H4ZM4 4L20 20M20 4L4 20"}
    plan-desk: {path: "M1.5 2H22.5V12H1.5ZM8 5H16M9 8.5H15M8.5 14.5H15.5V18A3.5 3 0 0 1 8.5 18Z"}
    plan-locker: {path: "M0 2H24V11H0ZM8 2V11M16 2V11M3 8.5H5M11 8.5H13M19 8.5H21"}
    plan-mat: {path: "M6 2H18V22H6ZM8.5 7H15.5V20H8.5ZM9 4.5H15"}
    plan-plant:
      path: >-
        M12 12C7 9 9 4 12 3C15 4 17 9 12 12C15 7 20 9 21 12C20 15 15 17 12 12C17 15 15 20 12 21C9 20 7 15 12 12
        C9 17 4 15 3 12C4 9 9 7 12 12Z
    plan-rack: {path: "M2 2H22V15H2ZM5 5.5H19M5 8.5H19M5 11.5H13"}
    plan-shelf: {path: "M0 2H24V11H0ZM4 2V8M7 2V8M10 2L12 8M17 2V8M20 2V8"}
    plan-sink: {path: "M0 2H24V13H0ZM6 8A6 3 0 1 0 18 8A6 3 0 1 0 6 8ZM12 3V6"}
    plan-sofa: {path: "M2 2H22V14H2ZM5 14V6H19V14M12 6V14"}
    plan-stall: {path: "M24 0V20M7 2H17V6H7ZM8 6H16V11A4 5 0 0 1 8 11Z"}
    plan-steps: {path: "M0 1V23M6 1V23M12 1V23M18 1V23M24 1V23M0 23H24M0 12H24"}
    plan-table: {path: "M0 6H24V18H0ZM3 4V1H9V4ZM15 4V1H21V4ZM3 20V23H9V20ZM15 20V23H21V20Z"}
    plan-turbine:
      path: >-
        M3 12A9 9 0 1 0 21 12A9 9 0 1 0 3 12Z
        M9.5 12A2.5 2.5 0 1 0 14.5 12A2.5 2.5 0 1 0 9.5 12Z
        M12 3V9.5
        M12 14.5V21
        M3 12H9.5
        M14.5 12H21

tables:
  rooms:
    table: rooms.yaml
    columns:
      doors: {type: list}
      hiding: {type: list, required: false}
      furniture: {type: list, required: false}
      flooring: {one_of: [carpet, ceramic, concrete, marble, tread, wood], default: marble}
  floors:
    table: floors.csv
    columns:
      number: {type: integer}
      source: {one_of: [official, house], default: house}
      guards: {type: list}
      rooms: {type: list}
  abilities:
    table: abilities.yaml
    columns: &trait
      name: {unique: true, required: true}
      text: {required: true}
      source: {one_of: [official, base, house], default: house}
  patrols: {table: patrols.yaml, columns: *trait}
  units:
    table: units.csv
    columns:
      name: {unique: true, required: true}
      source: {one_of: [house, owner], default: owner}
      abilities: {type: list}
      copies: {type: integer, min: 0, max: 100, default: 1}

components:
  reference:
    title: Reference sheet
    if: &in_full not (essentials and game.has_plans)
    size: page
    front: builtin:ebbwall/reference
    in: [kit, reference]
    essential: true
  guide:
    title: Guide
    if: not essentials or (game.has_plans and options.mat)
    size: page
    front: builtin:ebbwall/guide
    in: [kit, setup]
    essential: game.has_plans
  floors:
    title: Floor sheets
    if: *in_full
    from: floor_pages
    size: page
    front: builtin:ebbwall/floor
    in: [kit, setup]
    essential: true
  brief:
    title: Rules and plans
    if: essentials and game.has_plans
    from: brief_pages
    size: page
    front: builtin:ebbwall/brief
    essential: true
  changeovers:
    title: Changeover checklists
    if: game.changeovers
    size: page
    front: builtin:ebbwall/changeovers
    in: [kit, setup]
  mats:
    title: Floor mats
    if: options.mat
    from: mats
    size: &mat "{{ plan.width * options.space + 20 }}mm x {{ plan.height * options.space + 30 }}mm"
    front: builtin:ebbwall/mat
    stock: paper
    essential: game.has_plans
  grid:
    title: Bare grid for the tiles
    if: options.tiles and (game.has_plans or not options.mat)
    from: grids
    size: *mat
    front: builtin:ebbwall/mat
    stock: paper
    # A full kit can't do without them. The short one has its plans copied instead.
    essential: &on_tiles game.has_plans and not options.mat and not essentials
  room-cards: {title: Room cards, from: room_cards, size: poker, front: "builtin:ebbwall/room"}
  elevator-card: {title: Personal Elevator card, from: elevator, size: poker, front: "builtin:ebbwall/elevator"}
  rule-cards: {title: Ability and patrol cards, from: traits, size: poker, front: "builtin:ebbwall/trait"}
  unit-cards: {title: Unit cards, from: unit_cards, size: poker, front: "builtin:ebbwall/unit"}
  blank-cards: {title: Blank unit cards, if: options.blanks, from: blanks, size: poker, front: "builtin:ebbwall/blank"}
  elevator-tile:
    title: Personal Elevator tile
    from: elevator
    size: &tile "{{ plan.width * options.space }}mm x {{ plan.height * options.space }}mm"
    front: builtin:ebbwall/tile
  tiles:
    title: Floor tiles
    if: options.tiles
    from: tiles
    size: *tile
    front: builtin:ebbwall/tile
    essential: *on_tiles
  tokens:
    title: Tokens
    from: tokens
    size: &token "{{ options.space - 2 }}mm x {{ options.space - 2 }}mm"
    front: builtin:ebbwall/token
    essential: &on_our_spaces game.has_plans and (options.mat or (options.tiles and not essentials))
  twins: {title: Twin tokens, from: twins, size: *token, front: "builtin:ebbwall/token", essential: *on_our_spaces}
  cards-box:
    title: Card box
    kind: tuck-box
    for: [room-cards, elevator-card, rule-cards, unit-cards, blank-cards]
    if: options.boxes
    sleeved: options.sleeved

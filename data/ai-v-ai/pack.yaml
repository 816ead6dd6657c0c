format: 1
name: AI v AI
rules: ai-v-ai
about:
  tagline: Write the program. Then find out what the Enemy wrote.
  players: 1 player
  minutes: 5 to 15
  needs: [A pencil and six-sided dice]
  as_built:
    needs:
      - A pencil
      - "{{ game.dice }} six-sided dice, or {{ game.dice + 3 }} if the Enemy’s three lie on the mat"
      - "Scissors, for the cards{{ ', Firewall' if options.turns }} and tokens"
      - "{{ 'Glue, a ruler and a blunt knife, for the box' if options.boxes }}"
    assembly:
      - "{{ 'Cut and fold the Firewall as the rules show.' if options.turns }}"
  credit: >-
    AI v AI, also called Auto War, is a game from the Mixed Signals blog (mixedsignals.ml).
    The wording, rulings and art here are pnpkit’s.
cover: builtin:ai-v-ai/cover
values: values.yaml

options:
  difficulty: {choices: [easy, hard], default: easy, help: "Whether Boosts are used up, or last the round."}
  turns:
    type: integer
    default: 24
    defaults: {analyze: 0}
    min: 0
    max: 480
    help: Enemy turns to roll in advance; with 0 there is no sheet.
  enemy_interference:
    choices: [pass, convert]
    default: pass
    help: Whether the Enemy's Interference passes you a 1, or turns your highest die into one.
  boxes: {type: flag, default: no, for: [kit], help: "Add a tuck box for the Enemy cards."}
  sleeved: {type: flag, default: no, for: [kit], help: The box is for cards in sleeves.}
  program:
    type: text
    for: [analyze]
    help: "Play this every round in place of the best program, such as boost:learn,overwatch:fire,attack:fire."

theme:
  colors:
    ink: "#141a2c"
    muted: "#545c6b"
    line: "#b8bec8"
    accent: "#00735a"
    enemy: "#a01438"
    signal: "#ffc93c"
  fonts: {heading: mono}
  icons:
    move: user-plus
    learn: brain
    interference: radio-tower
    fire: crosshair
    overclock: cpu
    burst:
      solid: >-
        M12 0L14.3 6.5L20.5 3.5L17.5 9.7L24 12L17.5 14.3L20.5 20.5L14.3 17.5L12 24L9.7 17.5L3.5 20.5L6.5 14.3L0 12
        L6.5 9.7L3.5 3.5L9.7 6.5Z
    move-or-fire: split
    boost: chevrons-up
    overwatch: eye
    attack: swords
    jam: {path: "M5 2H19Q22 2 22 5V19Q22 22 19 22H5Q2 22 2 19V5Q2 2 5 2ZM5.8 12H11.2M8.5 9.3V14.7M14 9L16.8 7V17"}
    used: x
    human: user
    you:
      path: "M4 20V13A8 8 0 0 1 20 13V20ZM12 5V2M1 14V17M23 14V17"
      solid: "M9 11H15A2 2 0 0 1 15 15H9A2 2 0 0 1 9 11Z"
    enemy:
      path: "M6 6H18L22 11L17 21H7L2 11ZM9 6L7 1.5M15 6L17 1.5"
      solid: "M5.5 10.5L11 13V16H8ZM18.5 10.5L13 13V16H16Z"
    d1:
      path: "M5 1H19Q23 1 23 5V19Q23 23 19 23H5Q1 23 1 19V5Q1 1 5 1Z"
      solid: "M9.8 12a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0"
    d2:
      path: "M5 1H19Q23 1 23 5V19Q23 23 19 23H5Q1 23 1 19V5Q1 1 5 1Z"
      solid: "M15.3 6.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0M4.3 17.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0"
    d3:
      path: "M5 1H19Q23 1 23 5V19Q23 23 19 23H5Q1 23 1 19V5Q1 1 5 1Z"
      solid: >-
        M15.3 6.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M9.8 12a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M4.3 17.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
    d4:
      path: "M5 1H19Q23 1 23 5V19Q23 23 19 23H5Q1 23 1 19V5Q1 1 5 1Z"
      solid: >-
        M4.3 6.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M15.3 6.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M4.3 17.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M15.3 17.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
    d5:
      path: "M5 1H19Q23 1 23 5V19Q23 23 19 23H5Q1 23 1 19V5Q1 1 5 1Z"
      solid: >-
        M4.3 6.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M15.3 6.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M4.3 17.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M15.3 17.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M9.8 12a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
    d6:
      path: "M5 1H19Q23 1 23 5V19Q23 23 19 23H5Q1 23 1 19V5Q1 1 5 1Z"
      solid: >-
        M4.3 6.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M15.3 6.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M4.3 17.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M15.3 17.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M4.3 12a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0
        M15.3 12a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0

tables:
  actions:
    table: actions.yaml
    columns:
      id: {unique: true, required: true}
      name: {required: true}
      boost: {type: flag}
      overwatch: {type: flag}
      attack: {type: flag}
      text: {required: true}
  enemy:
    table: enemy.csv
    columns:
      face: {type: integer, min: 1, max: 6, unique: true}
      action: {required: true}

components:
  rules: {title: Rules, size: page, front: rules.yaml, in: [kit, reference], essential: true}
  charts: {title: Programming chart, size: page, front: "builtin:ai-v-ai/charts", essential: true}
  reference: {title: Reference sheet, size: page, front: "builtin:ai-v-ai/reference", in: [kit, reference]}
  firewall: {title: Firewall, if: options.turns, size: page, front: "builtin:ai-v-ai/firewall"}
  enemy-sheets:
    title: Enemy-turn sheet
    from: sheets
    size: page
    front: builtin:ai-v-ai/sheet
    in: [kit, setup]
    secret: true
  rolls: {title: Table of Enemy rolls, size: page, front: "builtin:ai-v-ai/rolls", in: [kit, reference]}
  mat: {title: Programming mat, size: page landscape, front: "builtin:ai-v-ai/mat"}
  enemy-cards:
    title: Enemy cards
    from: deck
    size: poker
    front: builtin:ai-v-ai/card
    back: builtin:ai-v-ai/card-back
    hidden: true
    secret: true
  odds: {title: Odds card, size: 189mm x 150mm, front: "builtin:ai-v-ai/odds"}
  action-tokens: {title: Action tokens, from: action_tokens, size: 21mm x 21mm, front: "builtin:ai-v-ai/token"}
  bots: {title: Bot tokens, from: bots, size: 21mm x 21mm, front: "builtin:ai-v-ai/bot"}
  markers:
    title: Markers
    table:
      - {name: Jam, icon: jam, copies: 2}
      - {name: Used, icon: used, copies: 3}
    size: 21mm x 21mm
    front: builtin:ai-v-ai/marker
  enemy-box:
    title: Card box
    kind: tuck-box
    for: enemy-cards
    if: options.boxes
    sleeved: options.sleeved
    show: back
    front: builtin:ai-v-ai/box-front
  # Last, and alone on its sheet, so that nobody has to see it.
  strategy:
    title: Strategy card
    size: page
    stock: card
    front: builtin:ai-v-ai/strategy
    back: builtin:ai-v-ai/strategy-back
    secret: true
  report: {title: Analysis, size: page, front: "builtin:ai-v-ai/report", in: [analyze]}

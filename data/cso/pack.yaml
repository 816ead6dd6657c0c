format: 1
name: Commander, Scientist, Operative
rules: cso
about:
  tagline: Two teams, three jobs, and nothing is what it seems
  players: 2 to 6 players, in two teams
  minutes: 90 to 150
  needs: [Scissors and glue]
  as_built:
    players: "{{ '6 players, or 2 or 4' if edition > 1 else '6 players, in two teams' }}"
    minutes: "{{ '90 to 150' if edition > 1 else '180 to 240' }}"
    needs:
      - "{{ 'Scissors and glue' if edition > 1 else 'Scissors, glue, and a coin for the turn track' }}"
      - "{{ 'A ruler and a blunt knife, to score the folds' if edition > 1 or options.boxes }}"
    assembly:
      - Keep the survey twins and formula copies in number order.
  credit: >-
    From a design document at spellbook2024.com. The board, costs, decks, start, wording and art are pnpkit's.
    People have not playtested the house values.
cover: builtin:cso/cover
values: values.yaml

options:
  boxes: {type: flag, default: no, for: [kit], help: Add a tuck box for each deck.}
  sleeved: {type: flag, default: no, for: [kit], help: The reference cards' box is for cards in sleeves.}
  games: {type: integer, default: 200, min: 0, max: 100000, for: [analyze], help: Whole games for bots to play.}
  first_game: {type: flag, default: false, for: [analyze], help: The bots play the short first game.}
  seeds: {type: integer, default: 10, min: 1, max: 10000, for: [analyze], help: Starts to play build orders from.}

theme:
  colors:
    ink: "#26241e"
    muted: "#615c4e"
    line: "#bfb59b"
    accent: "#8c2f16"
    manila: "#efe2bf"
  fonts: {heading: slab}
  icons:
    house: {solid: "M12 4L21 12H18V20H6V12H3Z", color: accent}
    ruling: {icon: gavel, color: accent}
    team-star: {solid: "M12 1L15 8.7L23.2 9.1L16.8 14.3L18.9 22.3L12 17.8L5.1 22.3L7.2 14.3L0.8 9.1L9 8.7Z"}
    team-diamond: {solid: "M12 0.5L22 12L12 23.5L2 12ZM12 8L8.5 12L12 16L15.5 12Z"}
    commander: {solid: "M3 8L12 2L21 8V12L12 6L3 12ZM3 15L12 9L21 15V19L12 13L3 19ZM8 19.5L12 16.8L16 19.5L12 22.5Z"}
    scientist: flask-conical
    operative: eye
    trinite: {solid: "M12 2L23 21H1Z"}
    boxite: {solid: "M3 3H21V21H3Z"}
    oblite: {solid: "M12 2A10 10 0 1 0 12 22A10 10 0 1 0 12 2Z"}
    ferrium: {path: "M6 7H18L22.5 18H1.5Z", color: "#7d1116", fill: "#d9363c"}
    titium: {path: "M12 1.5L18 7V17L12 22.5L6 17V7Z", color: "#7a5c00", fill: "#f7cb2d"}
    coppium: {path: "M12 2C15 7 19 10.5 19 15A7 7 0 0 1 5 15C5 10.5 9 7 12 2Z", color: "#123c80", fill: "#3f82e6"}
    mechanical: {icon: settings, color: "#3b424b"}
    electrical: {solid: "M14.5 1L3.5 14H10.5L9 23L20.5 9.5H13Z", color: "#6b3fa0"}
    damage:
      solid: "M12 0L14.5 7L21.5 3.5L17.5 10L24 13.5L16.5 15L18 22.5L12 17.5L6 22.5L7.5 15L0 13.5L6.5 10L2.5 3.5L9.5 7Z"
    toughness: {solid: "M12 1L21 4.5V12C21 17.5 17 21 12 23C7 21 3 17.5 3 12V4.5Z"}
    movement: {solid: "M2 9H12V3L23 12L12 21V15H2Z"}
    fire: crosshair
    beaten: {icon: shield-off, color: accent}
    data: radio-tower
    secret: key-round
    survey: pickaxe
    drop-zone: {path: "M2.5 11A9.5 9.5 0 0 1 21.5 11ZM2.5 11L10 18M21.5 11L14 18M12 11V18M9.5 18H14.5V22.5H9.5Z"}
    researcher: microscope
    engineer: hard-hat
    extractor: {path: "M2 22H22M6 22L12 2L18 22M10 9H14M8 15H16M12 15V22"}
    refinery: {path: "M2 22H22M4 22V6A3 3 0 0 1 10 6V22M14 22V14A3.5 3.5 0 0 1 21 14V22M4 10H10M4 16H10M10 7H17.5V10"}
    infiltrator: hat-glasses
    spy-decoy: venetian-mask
    enforcer: shield-user
    scif: vault
    decoy: ghost
    squad: {solid: "M3 13A9 9 0 0 1 21 13L23.5 15.5H0.5ZM6 17H8.5A4 4 0 0 0 15.5 17H18A6.3 6.3 0 0 1 6 17Z"}
    scout:
      solid: >-
        M1 11H7L9 5H11L10 11H14V9H16V11L22 12L23.5 17H22A4 4 0 0 0 14 17H10A4 4 0 0 0 2 17H0.5Z
        M6 14.3A2.8 2.8 0 1 0 6 19.9A2.8 2.8 0 1 0 6 14.3Z
        M18 14.3A2.8 2.8 0 1 0 18 19.9A2.8 2.8 0 1 0 18 14.3Z
    tank:
      solid: >-
        M6 5.5H13L14.5 7H24V8.8H15V10.2H5Z
        M2.5 11H19L21.5 13.5H0.5Z
        M3.5 14.3H18.5A2.9 2.9 0 0 1 18.5 20.1H3.5A2.9 2.9 0 0 1 3.5 14.3Z
        M3.5 16.4V18H18.5V16.4Z
    artillery:
      solid: >-
        M22 2L23.5 4L15 12.5A6.2 6.2 0 0 0 6 12L5.5 11Z
        M10.5 11.5A5 5 0 1 0 10.5 21.5A5 5 0 1 0 10.5 11.5Z
        M10.5 14.7A1.8 1.8 0 1 0 10.5 18.3A1.8 1.8 0 1 0 10.5 14.7Z
        M4.6 16.5L5.4 19.3L1.5 21.5H0V19.8Z
    helicopter:
      solid: >-
        M4 3.5H24V5H15V7.5C20 7.5 23 11 23 14C23 16 21 17 18 17V19H22V20.5H9V19H12V16.7C10 16 9 14 8 12.5L1 11.5L0 7
        H2L3.2 9.3L10 9L13 7.5V5H4Z
        M16.5 9.5V13H21C20.5 11 19 9.7 16.5 9.5Z
    barracks: tent
    depot: warehouse
    helipad: {path: "M12 2A10 10 0 1 0 12 22A10 10 0 1 0 12 2M8.5 7.5V16.5M15.5 7.5V16.5M8.5 12H15.5"}
    headquarters: {path: "M2 22H22M4 22V12H20V22M10 22V17H14V22M12 12V2H19L17 4.5L19 7H12"}

tables:
  teams:
    table: teams.csv
    columns: {id: {unique: true, required: true}, name: {unique: true, required: true}}
  resources:
    table: resources.csv
    columns:
      id: {unique: true, required: true}
      ones: {type: integer, min: 1, max: 100}
      threes: {type: integer, min: 0, max: 100}
  pieces:
    table: pieces.yaml
    columns:
      id: {unique: true, required: true}
      role: {one_of: [commander, scientist, operative]}
      kind: {one_of: [unit, building]}
      counters: {type: integer, min: 1, max: 99}
      hidden: {type: flag}
  surveys: {table: surveys.csv}
  formulas: {table: formulas.csv}
  start: {table: start.csv}
  words:
    table: secrets.csv
    columns: {word: {unique: true, required: true}}
  texts: {table: texts.yaml}
  pieces_1: {table: edition-1/pieces.yaml}
  surveys_1: {table: edition-1/surveys.csv}
  formulas_1: {table: edition-1/formulas.csv}
  start_1: {table: edition-1/start.csv}
  words_1: {table: edition-1/secrets.csv}
  texts_1: {table: edition-1/texts.yaml}

# Where the editions' parts differ, the layout is chosen by `edition`.
components:
  rules: {title: Rules, size: page, front: rules.yaml, in: [kit, reference], essential: true}
  summary:
    title: "Team aids"
    from: aids
    size: page
    front: {elements: [use: {layout: "builtin:cso/{{ 'aid' if edition > 1 else 'summary' }}"}]}
    in: [kit, reference]
    essential: true
  matchups: {title: Who beats whom, size: page, front: "builtin:cso/matchups", in: [reference]}
  setup:
    title: Setup sheet
    size: page
    front: {elements: [use: {layout: "builtin:cso/{{ 'briefing' if edition > 1 else 'setup' }}"}]}
    in: [kit, setup]
    essential: true
  board:
    title: Board
    size: >-
      {{ game.board.columns * (82 if edition > 1 else 62) }}mm x
      {{ game.board.rows * 82 + 40 if edition > 1 else game.board.rows * 62 }}mm
    front: {elements: [use: {layout: "builtin:cso/{{ 'field' if edition > 1 else 'board' }}"}]}
    stock: paper
    essential: true
  mats:
    title: Mats
    from: mats
    size: "{{ '130mm x 188mm' if edition > 1 else '188mm x 126mm' }}"
    front: {elements: [use: {layout: "builtin:cso/{{ 'tracks' if edition > 1 else 'mat' }}"}]}
    stock: paper
    essential: true
  scif-mats:
    {title: SCIF mats, if: edition == 1, from: teams, size: 188mm x 126mm, front: "builtin:cso/scif", stock: paper,
     essential: true}
  screens:
    title: Screens
    kind: screen
    if: edition > 1
    from: teams
    size: 260mm x 170mm
    wings: 60mm
    front: builtin:cso/screen
    back: builtin:cso/screen-back
    panels: {wings: "builtin:cso/screen", back_wings: "builtin:cso/screen-back"}
    essential: true
  cards:
    {title: Reference cards, from: cards, size: poker, front: "builtin:cso/card", in: [kit, reference],
     essential: edition == 1}
  # Each of these four has one back for all its counters, which `hidden` makes the check prove.
  stacks-a:
    title: Star units
    from: stacks_a
    size: 20mm x 20mm
    front: "builtin:cso/counter"
    back: "builtin:cso/counter-back"
    hidden: true
    essential: true
  stacks-b:
    title: Diamond units
    from: stacks_b
    size: 20mm x 20mm
    front: "builtin:cso/counter"
    back: "builtin:cso/counter-back"
    hidden: true
    essential: true
  spies-a:
    title: Star spies
    from: spies_a
    size: 20mm x 20mm
    front: "builtin:cso/counter"
    back: "builtin:cso/counter-back"
    hidden: true
    essential: true
  spies-b:
    title: Diamond spies
    from: spies_b
    size: 20mm x 20mm
    front: "builtin:cso/counter"
    back: "builtin:cso/counter-back"
    hidden: true
    essential: true
  counters:
    {title: Face-up counters, from: counters, size: 20mm x 20mm, front: "builtin:cso/counter", essential: true}
  seals:
    title: Seals
    from: seals
    size: "{{ 14 if edition > 1 else 20 }}mm"
    front: {elements: [use: {layout: "builtin:cso/{{ 'word-seal' if edition > 1 else 'seal' }}"}]}
    back: {elements: [use: {if: edition > 1, layout: "builtin:cso/word-seal-back"}]}
    hidden: true
    essential: true
  markers: {title: Markers, if: edition > 1, from: markers, size: 12mm, front: "builtin:cso/marker", essential: true}
  ore: {title: Ore tokens, from: ores, size: 20mm x 20mm, front: "builtin:cso/resource", essential: edition == 1}
  surveys:
    title: Ore Surveys
    from: survey_deck
    size: 40mm x 20mm
    front: "builtin:cso/survey"
    back: "builtin:cso/survey-back"
    hidden: true
    essential: true
  twins:
    title: Survey twins
    from: twins
    size: 40mm x 20mm
    front: "builtin:cso/survey"
    back: "builtin:cso/survey-back"
    essential: true
  refinery-formulas:
    title: Refinery formulas
    from: refinery_formulas
    size: 48mm x 31.5mm
    front: "builtin:cso/formula"
    back: "builtin:cso/formula-back"
    hidden: true
    essential: true
  factory-formulas:
    title: Factory formulas
    from: factory_formulas
    size: 48mm x 31.5mm
    front: "builtin:cso/formula"
    back: "builtin:cso/formula-back"
    hidden: true
    essential: true
  formula-copies:
    title: Formula copies
    from: formula_copies
    size: 48mm x 31.5mm
    front: "builtin:cso/formula"
    back: "builtin:cso/formula-back"
    essential: true
  secrets:
    title: Secrets
    if: edition == 1
    from: words_1
    size: 27mm x 38mm
    front: "builtin:cso/secret"
    back: "builtin:cso/secret-back"
    hidden: true
    essential: true
  minerals:
    {title: Mineral cards, from: minerals, size: 27mm x 38mm, front: "builtin:cso/resource", essential: edition == 1}
  parts:
    title: Part cards
    from: parts
    size: 27mm x 38mm
    front: "builtin:cso/resource"
    back: "builtin:cso/part-back"
    hidden: true
    essential: edition == 1
  cards-box:
    title: Reference box
    kind: tuck-box
    for: cards
    if: options.boxes
    sleeved: options.sleeved
    front: builtin:cso/box
    back: builtin:cso/box
    panels: {sides: "builtin:cso/box", ends: "builtin:cso/box"}
  resource-box:
    title: Resource box
    kind: tuck-box
    for: [minerals, parts]
    if: options.boxes
    front: builtin:cso/box
    back: builtin:cso/box
    panels: {sides: "builtin:cso/box", ends: "builtin:cso/box"}
  # These show no fronts, since their cards are to be discovered.
  survey-box:
    title: Survey box
    kind: tuck-box
    for: [surveys, twins]
    if: options.boxes
    show: back
    front: builtin:cso/box
    back: builtin:cso/box
    panels: {sides: "builtin:cso/box", ends: "builtin:cso/box"}
  formula-box:
    title: Formula box
    kind: tuck-box
    for: [refinery-formulas, factory-formulas, formula-copies]
    if: options.boxes
    show: back
    front: builtin:cso/box
    back: builtin:cso/box
    panels: {sides: "builtin:cso/box", ends: "builtin:cso/box"}
  secret-box:
    title: Secret box
    kind: tuck-box
    for: secrets
    if: options.boxes and edition == 1
    show: back
    front: builtin:cso/box
    back: builtin:cso/box
    panels: {sides: "builtin:cso/box", ends: "builtin:cso/box"}

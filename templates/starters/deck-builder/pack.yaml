# A deck-builder. `pnpkit setup` deals its market, `pnpkit analyze` gives its odds, and `pnpkit kit` prints it all.
format: 1
name: Petal & Penny
cover: cover.yaml
about:
  tagline: Stock your barrow, and win the flower show
  players: 2 or 3 players
  minutes: 15
  needs: [Scissors, A different button for each player]

options:                        # pnpkit setup . --set stalls=8
  stalls: {type: integer, default: 6, min: 5, max: 8, help: How many kinds of flower are for sale.}

values: {hand: 4, goal: 30}   # the rules page and the odds read these

tables:
  flowers:                      # one row for each kind, so a market never has the same flower twice
    table: flowers.csv
    columns:
      name: {unique: true}
      family: {one_of: [field, garden, herb]}
      cost: {type: integer, min: 1}
      pennies: {type: integer, min: 0}
      ribbons: {type: integer, min: 0}
      petals: {chart: false}    # these are only for the drawing
      shape: {chart: false}
  barrow:                       # the deck that each player starts with
    table: barrow.csv
    columns: {pennies: {type: integer}, ribbons: {type: integer}, cost: {default: ""}, petals: {chart: false}}

checks:                         # every command proves these, so a slip in a table can't reach the printer
  - {each: flowers, that: pennies + ribbons <= cost, says: "{{ name }} gives more than it costs."}
  - each: flowers | group('family')
    that: items | map('cost') | sum == 14
    says: The {{ key }} flowers must cost 14 in all.
  - {that: "barrow | any('ribbons', '>', 0)", says: A starting deck must be able to win ribbons.}

deal:
  market:
    draw: options.stalls
    from: flowers
    require:
      - {that: "market | group('family') | length == 3", says: A family is missing from the market.}
      - {that: "market | count('cost', '<=', 3) >= 2", says: The market needs two cheap flowers.}
      - {that: "market | any('ribbons', '>=', 3)", says: The market needs a prize flower.}

odds:
  opening:
    title: Pennies in your first hand
    draw: values.hand
    from: barrow
    value: hand | map('pennies') | sum
  prices: {title: The price of one of each flower for sale, value: "market | map('cost') | sum"}

components:                     # pnpkit kit . --essentials prints the marked ones: enough for two players
  piles: {title: Market cards, from: flowers, copies: 3, front: card.yaml, back: back.yaml, hidden: deck,
          essential: true}
  first-deck: &deck {from: barrow, front: card.yaml, back: back.yaml, hidden: deck, essential: true}
  second-deck: *deck            # the same again
  third-deck: {from: barrow, front: card.yaml, back: back.yaml, hidden: deck}
  market: {title: Market and score track, size: page, front: market.yaml, in: [kit, setup], essential: true}
  rules: {size: page, front: rules.yaml, in: [kit, reference], essential: true}

theme:
  colors:
    ink: "#33222b"
    accent: "#b3264f"
    cream: "#fff8ea"
    gold: "#f6bb2f"
    leaf: "#62a866"
    field: "#9a5600"            # each family names a colour and an icon
    garden: "#b3264f"
    herb: "#25694d"
    wild: "#56608f"
  fonts: {heading: slab}
  icons:
    field: {icon: wheat, color: field}
    garden: {icon: fence, color: garden}
    herb: {icon: leaf, color: herb}
    wild: {icon: sprout, color: wild}
    penny: {path: ["M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0Z", "M12 8l4 4l-4 4l-4-4Z"], fill: gold, color: ink}
    ribbon:
      path: ["M8 13L5 23l7-4l7 4l-3-10Z", "M5 8.5a7 7 0 1 0 14 0a7 7 0 1 0-14 0Z"]
      fill: accent 60%
      color: ink

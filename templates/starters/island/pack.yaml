# A hex island. `pnpkit setup` lays its tiles, puts tokens on them and draws the map; `pnpkit kit` prints it all.
format: 1
name: Gannet Rock
cover: cover.yaml
about:
  tagline: Nest high for the fish, or low for the eggs
  players: 2 to 4 players
  minutes: 10
  needs: [Scissors]

values:
  nests: {2 players: 6, 3 players: 5, 4 players: 4}

tables:
  tiles:                        # a tile's name is also its drawing, in art.yaml
    columns:
      height: {type: integer, default: 0}
      eggs: {type: integer, default: 0}
      hint: {chart: false}
      ground: {chart: false}
    table:
      - {name: Beach, qty: 6, ground: sand, height: 1, eggs: 2}
      - {name: Meadow, qty: 7, ground: grass 55%, height: 2, eggs: 1}
      - {name: Crag, qty: 4, ground: rock 28%, height: 3}
      - {name: Pool, qty: 6, ground: sea 45%, hint: "Most :height:",
         text: Its shoal goes to the player with the most height around it.}
      - {name: Lighthouse, qty: 1, ground: coral 20%, hint: "+:egg: beside",
         text: Each nest beside it has one more egg.}
  shoals:
    columns: {fish: {type: integer, min: 1}}
    table:
      - {name: Sprat, fish: 3, qty: 2}
      - {name: Herring, fish: 4, qty: 2}
      - {name: Mackerel, fish: 6, qty: 2}

checks:
  - that: shoals | map('qty') | sum == tiles | where('name', 'Pool') | map('qty') | sum
    says: There must be one shoal for each Pool.

deal:
  island:
    lay: tiles
    board: {hex: [4, 5, 6, 5, 4], fixed: {9: Lighthouse}}
    require:
      - {each: island, where: "name == 'Pool'", that: "not neighbors | any('name', 'Pool')", says: Two Pools touch.}
      - {each: island, where: "name == 'Crag'", that: "neighbors | any('name', 'Pool')", says: A Crag has no Pool.}
  catch:                        # a layer: tokens on some of the tiles below
    lay: shoals
    over: island
    where: name == 'Pool'
    require:
      - each: catch
        where: under.neighbors | any('name', 'Lighthouse')
        that: fish < 6
        says: A rich shoal lies beside the Lighthouse.

odds:
  inland: {title: Pools away from the coast, value: "island | where('name', 'Pool') | count('edge', false)"}

components:                     # pnpkit kit . --essentials prints the marked ones, with no cover
  tiles: {from: tiles, shape: hex, cell: 45mm, front: tile.yaml, essential: true}
  shoals: {from: shoals, size: 19mm, shape: round, front: shoal.yaml, essential: true}
  nests:
    size: 19mm
    shape: round
    front: nest.yaml
    essential: true
    table:                      # a mark as well as a colour, so that anyone can tell them apart
      - {name: Red, color: "#c8372d", mark: heart, qty: 6}
      - {name: Blue, color: "#1f5fb8", mark: droplet, qty: 6}
      - {name: Green, color: "#23753f", mark: diamond, qty: 6}
      - {name: Purple, color: "#7a3fa0", mark: star, qty: 6}
  map: {size: page, front: map.yaml, in: [kit, setup], essential: true}
  rules: {size: page, front: rules.yaml, in: [kit, reference], essential: true}

theme:
  colors:
    ink: "#14303f"
    accent: "#0b6079"
    sea: "#2fa8c4"
    sand: "#f8e3b0"
    grass: "#86bd5c"
    rock: "#66748a"
    sun: "#ffc95e"
    coral: "#dd4a36"
  fonts: {heading: condensed}
  icons:
    egg: {path: "M12 2C7 2 4 10 4 15a8 7 0 0 0 16 0C20 10 17 2 12 2Z", fill: white, color: ink}
    height: {solid: "M1 21L12 3L23 21Z", color: ink}
    fish: {solid: "M1 12Q9 2 18 11L23 6V18L18 13Q9 22 1 12Z", color: accent}

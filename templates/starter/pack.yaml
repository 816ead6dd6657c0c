# A pack says what is in the box. Change anything, then run `pnpkit kit` on this folder.
format: 1
name: Firefly Trail
about:                          # printed on the cover
  tagline: Cross the valley at dusk, and fill your lantern
  players: 2 to 4 players
  minutes: 10
  needs: [Scissors]

theme:
  colors:                       # layouts use these by name; "forest 20%" is a tint
    ink: "#1d2340"
    accent: "#3b3f8f"
    glow: "#ffd45c"
    forest: "#1f5c3d"
    river: "#1c6fc4"
    hill: "#b3590a"
  fonts: {heading: slab}
  icons:                        # names of your own for Lucide icons; :forest: works in any text
    forest: {icon: trees, color: forest}
    river: {icon: waves-horizontal, color: river}
    hill: {icon: mountain, color: hill}
    firefly: sparkles

values:                         # any layout can read these, as values.map
  map: >
    hill, river, forest, hill, river, forest,
    forest, hill, river, river, forest, hill,
    river, forest, forest, hill, hill, river,
    hill, hill, river, forest, river, forest,
    forest, river, hill, river, forest, hill,
    river, forest, hill, forest, hill, river
  nests: [1, 3, 6, 8, 11, 13, 16, 18, 21, 23, 25, 28]

components:
  cards:
    table: cards.csv            # a card for each row, and `qty` copies of it
    size: poker
    essential: true             # --essentials prints only the components marked so
    front: card.yaml
    back: back.yaml
    hidden: true                # the check proves that no back gives its front away
    columns:                    # and that every cell is as declared here
      name: {unique: true}
      land: {one_of: [forest, river, hill]}
      steps: {type: integer, min: 1, max: 9}
  tokens:
    table:                      # a short table can stand here
      - {name: Firefly, icon: firefly, color: glow, qty: 12}
      - {name: Rabbit, icon: rabbit, color: accent 15%}
      - {name: Wren, icon: bird, color: river 20%}
      - {name: Squirrel, icon: squirrel, color: hill 20%}
      - {name: Turtle, icon: turtle, color: forest 20%}
    size: 24mm
    shape: round
    essential: true
    front: token.yaml
  board:                        # one piece. Larger than the paper, it would print as a poster
    size: 186mm x 240mm
    stock: paper
    essential: true
    front: board.yaml

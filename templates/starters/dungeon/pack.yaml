# A solo dungeon. `pnpkit setup` lays three floors and rolls every enemy turn; `pnpkit kit` adds a cover and rules.
format: 1
name: Three Candles
cover: cover.yaml
about:
  tagline: Get down, get rich and get out, before the dark
  players: 1 player
  minutes: 15
  needs: [A pencil with an eraser, A six-sided die, A small pawn or button]

values: {hearts: 8, goal: 20}   # the pages read these

tables:
  rooms:                        # a room's name is also its drawing, in art.yaml. A monster is a room with a guard
    columns: {guard: {type: integer, default: 0}, gold: {type: integer, default: 0}, text: {default: ""}}
    table:
      - {name: Gate, qty: 3, text: You enter the floor here.}
      - {name: Stairs, qty: 3, text: "Go on, if you have the Key."}
      - {name: Key, qty: 3, text: Take it. It fits this floor only.}
      - {name: Chest, qty: 6, gold: 2, text: Take its gold.}
      - {name: Well, qty: 3, text: Win back up to two lost hearts.}
      - {name: Hall, qty: 9, text: Nothing happens.}
      - {name: Bat, qty: 4, guard: 2, gold: 1}
      - {name: Skull, qty: 4, guard: 3, gold: 2}
      - {name: Wraith, qty: 1, guard: 5, gold: 5}
  moves:                        # `roll` says which totals of the dice each row is for
    table:
      - {roll: 2-4, name: Doze, icon: moon, text: Nothing happens.}
      - {roll: 5-6, name: Snatch, icon: grab, text: "Lose one gold, if a monster is in or beside your room."}
      - {roll: 7-8, name: Lunge, icon: lunge, text: Lose one heart for each monster in or beside your room.}
      - {roll: 9+, name: Maul, icon: claws, text: "Lose two hearts, if a monster is in your room."}

deal:                           # each floor takes its rooms from those that the floors above have left
  cellar:
    lay: rooms
    where: name != 'Wraith'
    board:
      square: |
        G o o . o
        . o o o o
        o o . o S
      fixed: {G: Gate, S: Stairs}
    require: &upper-floor       # `this` is whichever deal the rules are in
      - {that: "this | count('name', 'Key') == 1", says: A floor needs one Key.}
      - {that: "this | count('guard') == 3", says: A floor needs three monsters.}
      - {each: this, where: guard, that: "not neighbors | any('name', 'Gate')", says: A monster is at the Gate.}
  crypt:
    lay: rooms
    where: name != 'Wraith'
    board:
      square: |
        . o o o G
        o o . o o
        S o o o .
      fixed: {G: Gate, S: Stairs}
    require: *upper-floor
  vault:
    lay: rooms
    board:
      square: |
        G o . o o
        o o o o S
        . o o o .
      fixed: {G: Gate, S: Stairs}
    require:
      - {each: vault, where: "name == 'Wraith'", that: "neighbors | any('name', 'Key')", says: The Key is unguarded.}
      - {each: vault, where: guard, that: "not neighbors | any('name', 'Gate')", says: A monster is at the Gate.}
  turns:
    roll: 2d6
    table: moves
    times: 36
    require:
      - {each: turns, where: previous, that: "name != 'Maul' or previous.name != 'Maul'", says: Two Mauls in a row.}

odds:
  enemy: {title: One plain roll for the enemy, roll: 2d6, table: moves, value: name}
  mauls: {title: Mauls in a game, value: "turns | count('name', 'Maul')"}

components:                     # pnpkit kit . --essentials prints the marked ones, with no cover
  floors: {size: page, front: floors.yaml, in: [kit, setup], essential: true}
  candles: {title: Enemy turns, size: page, front: candles.yaml, in: [kit, setup], essential: true}
  rules: {size: page, front: rules.yaml, in: [kit, reference], essential: true}

theme:
  colors:
    ink: "#241a33"
    accent: "#55307e"
    stone: "#8d86a0"
    wax: "#fff3d6"
    gold: "#f7b733"
    ember: "#e04a28"
    wood: "#6e3f24"
    water: "#4fb0c6"
  fonts: {heading: chakra}
  icons:
    coin: {path: ["M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0Z", "M12 8v8"], fill: gold, color: ink}
    guard: {path: M2 2H22V22H2Z, solid: M6 6h4v4H6ZM14 6h4v4h-4ZM6 14h4v4H6ZM14 14h4v4h-4Z, color: ink}
    grab: {icon: hand, color: wood}
    lunge: {icon: move, color: accent}
    claws: {solid: "M12 1Q9 10 1 17Q4 8 12 1ZM19 2Q15 14 4 23Q9 11 19 2ZM23 8Q20 17 12 23Q15 14 23 8Z", color: ember}

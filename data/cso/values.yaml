# Every number in this file is a house value, unless it says otherwise.
edition: 2
board: {columns: 5, rows: 4}
headquarters_apart: 3     # the fewest moves between the two Headquarters
headquarters_within: 3    # and the most, in a dealt start
buildings_per_space: 2
turn_limit: 16
points: {building: 0, unit: 0, middle: 1, invader: 2}   # at the limit; the last two are more for a unit that is there
first_wins_ties: yes      # since the second team has the last move
batches: 6                # how many formulas one Operate may run
mixed_batches: yes        # they may be different ones
supply: 1                 # Minerals or Parts from the Headquarters, each turn
drop_zones: [C2, C3]
zone_supply: 1            # more for each drop zone that holds a stack of yours
second_supply: 5          # more for the second team, in turn 1
stock: {trinite: 1, boxite: 1, oblite: 1, mechanical: 2, electrical: 2}
stock_limit: 12           # where each track ends
spare_surveys: 4          # pairs beyond those that cover the board, since spies take cards
formulas_per_deck: 6      # dealt by the seed from formulas.csv
seals: 6                  # for each team; they bear the words of secrets.csv in turn
words_on_seals: yes
sieges: yes               # a stack stays among enemy buildings, and nothing deploys under it
guards_protect: yes       # ruling 8
infiltrator_bonus: 1      # from the design document
first_game: {turns: 8, without: [scout, artillery, helicopter, helipad]}

# The engine referees these, and the rules draw them. A caption can read the damage `dealt` and `taken`.
examples:
  - title: A costly probe
    attacker: {units: [tank, scout]}
    defender: {units: [squad, artillery, tank], others: [engineer]}
    caption: >-
      Star deals {{ dealt }} and Diamond {{ taken }}. Diamond's Tank is only wounded, so it recovers. Both teams still
      have units there, so the Scout goes back. The guards have saved the Engineer.
  - title: The same fight, betrayed
    attacker: {units: [tank, scout]}
    defender: {units: [squad, artillery, tank], others: [engineer], infiltrator_reveals: true}
    caption: >-
      Star has an Infiltrator in Diamond's stack, and so deals {{ dealt }}. No guard is left. The Scout holds the space
      and overruns the Engineer. The Infiltrator dies with its host.
  - title: Artillery fire
    kind: fire
    attacker: {units: [artillery]}
    defender: {units: [scout, scout, decoy]}
    caption: >-
      The Artillery stays where it is and fires for {{ dealt }}, with no answer. One Scout is eliminated, and the other
      is only wounded. The Decoy is revealed, and eliminated too.
  - title: Breaking Off
    attacker: {units: [scout, helicopter], break_off: true}
    defender: {units: [scout, scout]}
    caption: >-
      Star deals {{ dealt }}. It takes {{ taken }}, all on its Scout. The Helicopter is unhurt and has movement left, so
      it need not go back. It flies on, past the guard that is left.
  - title: An assault
    kind: assault
    attacker: {units: [squad, decoy]}
    defender: {buildings: [scif, headquarters]}
    caption: >-
      There are no guards. The one fighting unit destroys one building, and Diamond gives up its SCIF. The Headquarters
      still stands, so the stack goes back. Two Squads would have won.
  - title: A siege begins
    attacker: {units: [squad, tank]}
    defender: {units: [squad], buildings: [scif, headquarters]}
    caption: >-
      The guard is beaten, so no building falls this turn, and the Tank stays. Diamond can't deploy here now. It must
      attack from outside, or the Tank will Assault in each turn to come.

# What the bots of `analyze` set out to do. A stack leaves home with `muster` fighting units; with 0, only to end it.
plans: &plans
  balanced:
    army: {squad: 3, tank: 2, scout: 1, artillery: 1, helicopter: 1, decoy: 1}
    builds: [extractor, depot]
    muster: 5
  growth: {army: {squad: 2, tank: 2, artillery: 1, helicopter: 1}, builds: [extractor, refinery, depot], muster: 7}
  rush: {army: {squad: 3, tank: 1, scout: 1}, builds: [barracks], muster: 4, target: headquarters}
  home: {army: {squad: 2, tank: 2, artillery: 2}, builds: [extractor, refinery], muster: 0}
  raid: {army: {scout: 2, helicopter: 1, squad: 1}, builds: [extractor, helipad], muster: 1, target: engineers}
  squads: {army: {squad: 1}, builds: [extractor, barracks], muster: 5}
  scouts: {army: {scout: 1}, builds: [extractor, depot], muster: 3}
  tanks: {army: {tank: 1}, builds: [extractor, depot], muster: 3}
  artillery: {army: {artillery: 1}, builds: [extractor, depot], muster: 4}
  helicopters: {army: {helicopter: 1}, builds: [extractor, helipad], muster: 2}

# For the costs, build orders and rushes of `analyze`.
budget: 18                # Ore, for fights between stacks of equal cost
rush_until: 10            # a strike up to this turn counts as a rush
build_orders:             # what is bought before the wanted unit
  direct: []
  research: [refinery formula, factory formula]
  growth: [extractor, engineer, refinery]

# Edition 1, with the tables in edition-1/.
edition_1:
  plans: *plans
  board: {columns: 8, rows: 6}
  headquarters_apart: 8     # the fewest moves between the two Headquarters
  buildings_per_space: 3
  turn_limit: 24
  points: {building: 2, unit: 1}   # at the turn limit
  batches: 2                # how often one Operate may run its formula
  formulas_per_deck: 8      # dealt by the seed from formulas.csv
  seals: 6                  # secrets that a team can keep at once
  stock: {}                 # what each team starts with, such as {ferrium: 2}
  infiltrator_bonus: 1      # from the design document
  budget: 18                # Ore, for fights between stacks of equal cost
  rush_until: 16            # a strike up to this turn counts as a rush
  build_orders:             # what is bought before the wanted unit
    direct: [factory]
    research: [factory, refinery formula, factory formula]
    growth: [factory, engineer, refinery, engineer, extractor]
  examples:
    - title: A costly probe
      attacker: {units: [tank, scout]}
      defender: {units: [squad, artillery, tank]}
    - title: The same fight, betrayed
      attacker: {units: [tank, scout]}
      defender: {units: [squad, artillery, tank], infiltrator_reveals: true}
    - title: Artillery fire
      kind: fire
      attacker: {units: [artillery]}
      defender: {units: [scout, scout, decoy]}
    - title: Breaking Off
      attacker: {units: [scout, helicopter], break_off: true}
      defender: {units: [decoy, scout, scout]}
    - title: A hollow guard
      attacker: {units: [scout]}
      defender: {units: [decoy, decoy], buildings: [extractor], others: [enforcer], enforcers_ready: 1}
    - title: An assault
      kind: assault
      attacker: {units: [squad, squad, decoy]}
      defender: {buildings: [scif, barracks, headquarters], others: [engineer]}

# Every number in this file is a house value, unless it says otherwise.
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

# For `analyze`, and the printed table of who beats whom.
budget: 18                # Ore, for fights between stacks of equal cost
rush_until: 16            # a strike up to this turn counts as a rush
build_orders:             # what is bought before the wanted unit
  direct: [factory]
  research: [factory, refinery formula, factory formula]
  growth: [factory, engineer, refinery, engineer, extractor]

# The engine referees these, and the rules picture them.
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

# Every unit and building. `cost` and `counters` (for each team) are house values; the other numbers are the
# design document's. `dash` is the move of a unit that reveals itself. Units that are `fragile` fall together.
# A unit with no `actions` has those of texts.yaml.
- id: researcher
  name: Researcher
  role: scientist
  kind: unit
  cost: 2 electrical
  counters: 2
  move: 1
  summary: Finds Ore and discovers formulas.
  combat: Eliminated when an enemy fighting unit enters its space and holds it. Guards protect it.
- id: engineer
  name: Engineer
  role: scientist
  kind: unit
  cost: 1 mechanical + 1 electrical
  counters: 6
  move: 1
  summary: Raises buildings and keeps them working.
  combat: Eliminated when an enemy fighting unit enters its space and holds it. Guards protect it.
- id: extractor
  name: Extractor
  role: scientist
  kind: building
  cost: 1 ferrium + 1 titium
  counters: 3
  summary: Digs Ore from a surveyed space.
  actions: "**Operated:** take the Ore on this space's survey."
  data: Take the survey on its space. The Infiltrator is thrown out.
- id: refinery
  name: Refinery
  role: scientist
  kind: building
  cost: 1 titium + 2 coppium
  counters: 2
  summary: Turns Ore into Minerals.
  actions: |
    **Operated:** run up to {{ values.batches }} formulas that you know.
    **Experiment:** pay one of each Ore to draw a Refinery formula.
  data: A copy of one of its formulas.
- id: factory
  name: Factory
  role: scientist
  kind: building
  cost: 2 ferrium + 1 titium + 1 coppium
  counters: 2
  summary: Turns Minerals into Parts.
  actions: |
    **Operated:** run up to {{ values.batches }} formulas that you know.
    **Experiment:** pay one of each Mineral to draw a Factory formula.
  data: A copy of one of its formulas.
- id: infiltrator
  name: Infiltrator
  role: operative
  kind: unit
  hidden: yes
  cost: 1 mechanical + 1 electrical
  counters: 3
  move: 1
  summary: Hides inside enemy stacks and buildings.
  combat: >-
    May betray the stack that it is in: in that fight, each unit of your team deals {{ values.infiltrator_bonus }} more,
    unless its damage is 0. Dies with its host.
- id: spy-decoy
  name: Decoy spy
  plural: Decoy spies
  role: operative
  kind: unit
  hidden: yes
  cost: 1 electrical
  counters: 2
  move: 1
  summary: Looks just like an Infiltrator.
  actions: |
    **Move** {{ p.move }} and/or **Infiltrate** a stack or building on this space.
    It can't Transmit.
  combat: Gives no bonus. Dies with its host.
- id: enforcer
  name: Enforcer
  role: operative
  kind: unit
  cost: 1 mechanical + 1 electrical
  counters: 2
  move: 2
  summary: Hands out secrets and hunts spies.
  combat: Overrun like an Engineer, unless it is upright and steps away.
- id: scif
  name: SCIF
  role: operative
  kind: building
  cost: 2 coppium
  counters: 1
  summary: Sensitive Compartmented Information Facility.
  actions: None. You need it to Entrust. If it is destroyed, take back all your seals.
  data: Look at any one enemy seal on the board.
- id: decoy
  name: Decoy
  role: commander
  kind: unit
  hidden: yes
  cost: 1 electrical
  counters: 4
  move: 1
  summary: Hides a stack's true size.
  actions: "**Move** {{ p.move }}."
  combat: Deals, absorbs, destroys and guards nothing. Eliminated when a fight or fire reveals it.
- id: squad
  name: Squad
  role: commander
  kind: unit
  hidden: yes
  cost: 2 mechanical
  counters: 10
  damage: 1
  toughness: 1
  move: 1
  deploys: barracks
  summary: Cheap infantry, for guarding and wrecking.
  actions: "**Move** {{ p.move }}."
  combat: Deals {{ p.damage }} damage, and falls to {{ p.toughness }}.
- id: scout
  name: Scout
  role: commander
  kind: unit
  hidden: yes
  cost: 2 mechanical + 3 electrical
  counters: 5
  damage: 1
  toughness: 2
  move: 1
  dash: 2
  deploys: depot
  summary: A quick armoured car.
  actions: "**Move** {{ p.move }}, or reveal it and move up to {{ p.dash }}."
  combat: Deals {{ p.damage }}, falls to {{ p.toughness }}. May Break Off if unhurt, with movement left.
- id: tank
  name: Tank
  role: commander
  kind: unit
  hidden: yes
  cost: 7 mechanical + 2 electrical
  counters: 5
  damage: 3
  toughness: 3
  move: 1
  deploys: depot
  summary: Slow, and hard to stop.
  actions: "**Move** {{ p.move }}."
  combat: Deals {{ p.damage }} damage, and falls to {{ p.toughness }}.
- id: artillery
  name: Artillery
  plural: Artillery
  role: commander
  kind: unit
  hidden: yes
  cost: 3 mechanical + 1 electrical
  counters: 3
  toughness: 1
  fragile: yes
  fire: 3
  move: 1
  deploys: depot
  summary: Strikes from the next space.
  actions: |
    **Move** {{ p.move }}.
    **Fire:** reveal it and deal {{ p.fire }} to an adjacent stack, unanswered.
  combat: Deals {{ p.damage }}. All in the stack fall together, absorbing {{ p.toughness }}.
- id: helicopter
  name: Helicopter
  role: commander
  kind: unit
  hidden: yes
  cost: 3 mechanical + 5 electrical
  counters: 4
  damage: 2
  toughness: 2
  move: 1
  dash: 3
  deploys: helipad
  summary: A costly raider with a long reach.
  actions: "**Move** {{ p.move }}, or reveal it and move up to {{ p.dash }}."
  combat: Deals {{ p.damage }}, falls to {{ p.toughness }}. May Break Off if unhurt, with movement left.
- id: barracks
  name: Barracks
  plural: Barracks
  role: commander
  kind: building
  cost: 2 ferrium
  counters: 2
  summary: Squads may deploy here.
  data: How many Squads its owner has on the board.
- id: depot
  name: Depot
  role: commander
  kind: building
  cost: 2 ferrium + 1 titium
  counters: 1
  summary: Scouts, Tanks and Artillery may deploy here.
  data: How many Scouts, Tanks or Artillery (you pick which) its owner has on the board.
- id: helipad
  name: Helipad
  role: commander
  kind: building
  cost: 1 titium + 1 coppium
  counters: 1
  summary: Helicopters may deploy here.
  data: How many Helicopters its owner has on the board.
- id: headquarters
  name: Headquarters
  plural: Headquarters
  role: commander
  kind: building
  counters: 1
  summary: Any unit may deploy here. Lose it, and you lose.
  data: None. It can't be infiltrated.

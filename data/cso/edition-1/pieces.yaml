# Every unit and building. `cost` and `counters` (for each team) are house values; the other numbers are the
# design document's. `dash` is the move of a unit that reveals itself. Units that are `fragile` fall together.
# :house: marks a house value in a text, and :ruling: a ruling.
- id: researcher
  name: Researcher
  role: scientist
  kind: unit
  cost: 2 electrical
  counters: 2
  move: 1
  summary: Finds Ore and discovers formulas.
  actions: |
    **Move** {{ p.move }}.
    **Survey:** draw an Ore Survey for this space, and lay its twin on the opposite one.
    **Experiment** in your Refinery or Factory here.
  combat: Eliminated when an enemy stack enters its space.
- id: engineer
  name: Engineer
  role: scientist
  kind: unit
  cost: 1 mechanical + 1 electrical
  counters: 7
  move: 1
  summary: Raises buildings and keeps them working.
  actions: |
    **Move** {{ p.move }}.
    **Construct** a building on this space, paying its Minerals.
    **Operate** one of your buildings here.
  combat: Eliminated when an enemy stack enters its space.
- id: extractor
  name: Extractor
  role: scientist
  kind: building
  cost: 1 ferrium + 1 titium + 1 coppium
  counters: 4
  summary: Digs Ore from a surveyed space.
  actions: "**Operated:** take the Ore on this space's survey card."
  data: The spy's team takes the survey card, and the spy is thrown out.
- id: refinery
  name: Refinery
  role: scientist
  kind: building
  cost: 1 ferrium + 1 titium + 2 coppium
  counters: 3
  summary: Turns Ore into Minerals.
  actions: |
    **Operated:** run one known formula, up to {{ values.batches }} times:house:.
    **Experiment:** pay one of each Ore to draw a Refinery formula.
  data: A copy of one of its formulas.
- id: factory
  name: Factory
  role: scientist
  kind: building
  cost: 3 ferrium + 2 titium + 2 coppium
  counters: 2
  summary: Turns Minerals into Parts.
  actions: |
    **Operated:** run one known formula, up to {{ values.batches }} times:house:.
    **Experiment:** pay one of each Mineral to draw a Factory formula.
  data: A copy of one of its formulas.
- id: infiltrator
  name: Infiltrator
  role: operative
  kind: unit
  hidden: yes
  cost: 3 electrical
  counters: 4
  move: 1
  summary: Hides inside enemy stacks and buildings.
  actions: |
    **Move** {{ p.move }} and/or **Infiltrate** a stack or building on this space.
    **Transmit:** reveal it, and gain its host's Data.
  combat: >-
    May reveal to give +{{ values.infiltrator_bonus }} damage to each unit attacking its host.
    Dies with its host:ruling:.
- id: spy-decoy
  name: Decoy
  role: operative
  kind: unit
  hidden: yes
  cost: 1 electrical
  counters: 4
  move: 1
  summary: Looks just like an Infiltrator.
  actions: |
    **Move** {{ p.move }} and/or **Infiltrate** a stack or building on this space.
    It can't Transmit.
  combat: Gives no bonus. Dies with its host:house:.
- id: enforcer
  name: Enforcer
  role: operative
  kind: unit
  cost: 1 mechanical + 1 electrical
  counters: 2
  move: 2
  summary: Hands out secrets and hunts spies.
  actions: |
    **Move** up to {{ p.move }} and/or do one of these to your stack or building there:
    **Entrust** it with a secret.
    **Interrogate** it: spies who can't give its secret are eliminated.
  combat: Eliminated when an enemy stack enters, unless it spends an unused action to step away.
- id: scif
  name: SCIF
  role: operative
  kind: building
  cost: 1 titium + 2 coppium
  counters: 1
  summary: Sensitive Compartmented Information Facility.
  actions: None. It keeps your secrets, and they are lost with it:house:.
  data: See the secret of any one stack or building.
- id: decoy
  name: Decoy
  role: commander
  kind: unit
  hidden: yes
  cost: 1 electrical
  counters: 8
  move: 1
  summary: Hides a stack's true size.
  actions: "**Move** {{ p.move }}."
  combat: Deals, absorbs, destroys and guards nothing. Discarded when a fight reveals it:ruling:.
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
  cost: 1 mechanical + 2 electrical
  counters: 4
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
  cost: 5 mechanical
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
  counters: 4
  toughness: 1
  fragile: yes
  fire: 3
  move: 1
  deploys: depot
  summary: Strikes from the next space.
  actions: |
    **Move** {{ p.move }}.
    **Fire:** reveal it and deal {{ p.fire }} to an adjacent stack, unanswered.
  combat: Deals {{ p.damage }}. All in the stack fall together, absorbing {{ p.toughness }}:ruling:.
- id: helicopter
  name: Helicopter
  role: commander
  kind: unit
  hidden: yes
  cost: 2 mechanical + 4 electrical
  counters: 3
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
  cost: 2 ferrium + 2 titium
  counters: 2
  summary: Squads may deploy here.
  data: How many Squads its owner has on the board.
- id: depot
  name: Depot
  role: commander
  kind: building
  cost: 3 ferrium + 2 titium + 1 coppium
  counters: 2
  summary: Scouts, Tanks and Artillery may deploy here.
  data: How many Scouts, Tanks or Artillery (the spy picks which) its owner has on the board.
- id: helipad
  name: Helipad
  role: commander
  kind: building
  cost: 1 titium + 2 coppium
  counters: 1
  summary: Helicopters may deploy here.
  data: How many Helicopters its owner has on the board.
- id: headquarters
  name: Headquarters
  plural: Headquarters
  role: commander
  kind: building
  counters: 1
  summary: Any unit may deploy here. Lose it, and you lose the game.
  data: None. It can't be infiltrated.

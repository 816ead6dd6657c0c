# Rule texts that are printed in more than one place, and the lists of rulings and house rules.
- topic: goal
  text: >-
    **Destroy the enemy Headquarters to win.** If the first team does it, the second still plays that turn, with no
    supply and no deploying.
- topic: limit
  text: >-
    If both Headquarters have fallen, or both stand after turn {{ values.turn_limit }}, reveal all stacks.
    {{ game.scoring }} The higher score wins, and a tie goes to the
    {{ 'first' if values.first_wins_ties else 'second' }} team.

- topic: setup
  text: >-
    Sit at your team's end of the board. Stand up your **screen**, lay your **mat** against it, and keep your spare
    counters there.
- topic: setup
  text: >-
    Put a **marker** on each track of your mat. You start with **{{ game.start.stock or 'nothing' }}**, and all else
    at 0. Put the hourglass on turn 1.
- topic: setup
  text: >-
    Each Operative takes **{{ values.seals }} seals**, an equal number of each word, and mixes them face down behind
    the screen.
- topic: setup
  text: >-
    Place the pieces as the map shows, **upright**: the same way up as the spaces' names. The face-down ones are
    **{{ game.start.stack_units }}** for each Commander, and **{{ game.start.spy_units }}** for each Operative. Choose
    in secret which goes where.
- topic: setup
  text: "{{ game.start.surveys_in_words }}"
- topic: setup
  text: >-
    Shuffle three decks face down beside the board: the other **Ore Surveys**, the **Refinery formulas** and the
    **Factory formulas**. Keep the **twins** and the formula **copies** face down in number order.

- topic: turn
  icon: mechanical
  title: Commit
  text: Straighten all your pieces. Take your supply. Pay Parts for new units, and lay those on your mat.
- topic: turn
  icon: scientist
  title: Scientist
  text: Each Researcher and Engineer may act, in any order. What one makes, the next may use.
- topic: turn
  icon: operative
  title: Operative
  text: Each spy and Enforcer may act, in any order.
- topic: turn
  icon: commander
  title: Commander
  text: Each stack may split and act. Then your stacks that share a space merge.
- topic: turn
  icon: headquarters
  title: Deploy
  text: Place the units from your mat. Both teams turn all stacks face down.

- topic: supply
  text: >-
    Take {{ values.supply }} supply for your Headquarters, and {{ values.zone_supply }} for each drop zone that holds a
    stack of yours, even of Decoys. Each supply is one **Mineral or Part** of your choice: move its marker up.
    {{ 'In turn 1, the second team takes ' ~ values.second_supply ~ ' more.' if values.second_supply }}

- topic: deploy
  text: >-
    Place each new unit at your Headquarters, or at the building that your screen names for it, but never on a space
    with an enemy stack.
- topic: split
  text: >-
    Before a stack acts, you may split it behind your screen. Each new stack has its own action. You choose which keeps
    the seal. Then the enemy chooses a stack for each spy.
- topic: siege
  text: >-
    Guards are **beaten** when the last one falls, to a fight or to fire, even if your stack falls too. Lay a
    :beaten: marker by their buildings until your turn ends. Your stacks there need not go back, and may Assault
    from your next turn.

- {topic: action, of: researcher, title: Move, text: "Go {{ game.piece.researcher.move | plural('space') }}."}
- topic: action
  of: researcher
  title: Survey
  text: >-
    If its space has no survey, draw one and lay it there. Lay its twin on the opposite space, unless that has one.
- topic: action
  of: researcher
  title: Experiment
  text: >-
    In your Refinery here, pay one of each Ore to draw a Refinery formula. Or in your Factory here, pay one of each
    Mineral to draw a Factory formula.
- {topic: action, of: engineer, title: Move, text: "Go {{ game.piece.engineer.move | plural('space') }}."}
- topic: action
  of: engineer
  title: Construct
  text: Pay a building's Minerals, and place it here, sideways.
- topic: action
  of: engineer
  title: Operate
  text: >-
    Turn an upright building of yours here sideways. An Extractor yields the Ore on this space's survey. A Refinery or
    Factory runs up to {{ values.batches }}
    formulas{{ ', alike or different' if values.mixed_batches else ', all alike' }}.
- topic: action
  of: infiltrator
  title: Move and/or Infiltrate
  text: >-
    Go {{ game.piece.infiltrator.move | plural('space') }}, or stay. Then you may lay it against an enemy stack or
    building there, its host.
- topic: action
  of: infiltrator
  title: Transmit
  text: Turn an Infiltrator in a host face up, and gain the host's Data.
- topic: action
  of: enforcer
  title: Move and/or Entrust
  text: >-
    Go up to {{ game.piece.enforcer.move | plural('space') }}. Then you may lay a seal, face down, beside your stack or
    building there. You need a SCIF.
- topic: action
  of: enforcer
  title: Move and/or Interrogate
  text: >-
    Go up to {{ game.piece.enforcer.move | plural('space') }}. Then choose a sealed host of yours there. The enemy names
    a word for each spy in it. Show the seal and take it back. Each wrong word eliminates its spy.
- topic: action
  of: stack
  title: Move
  text: >-
    Go 1 space. A stack of only Scouts and Helicopters may reveal itself and go as far as its slowest unit can. It stops
    at an enemy stack or building.
- topic: action
  of: stack
  title: Fire
  text: >-
    Show its Artillery, and reveal one adjacent enemy stack. That stack takes
    {{ game.piece.artillery.fire | default(0) }} damage for each Artillery, and does not answer.
- topic: action
  of: stack
  title: Assault
  text: If it began the turn on a space with enemy buildings, assault them. It stays there.

- topic: entering
  title: Fight the guards
  text: >-
    Enemy fighting units there are **guards**. Fight them. Take steps 2 and 3 only if no guard is left, and your stack
    survives.
- topic: entering
  title: Overrun
  text: >-
    Show one fighting unit to eliminate the enemy Engineers, Researchers and Enforcers there. Only an upright Enforcer
    may step away instead.
- topic: entering
  title: Assault
  text: >-
    If your team beat guards here this turn, destroy nothing, and stay. Otherwise each fighting unit that you show
    destroys one enemy building, of the enemy's choosing. If any still stands, go back.

- topic: combat
  title: Reveal
  text: Turn both stacks face up, and eliminate their Decoys.
- topic: combat
  title: Betray
  text: >-
    An Infiltrator inside either stack may show itself. Each unit of the Infiltrator's own team then deals
    {{ values.infiltrator_bonus }} more, unless its damage is 0.
- topic: combat
  title: Deal damage
  text: "Each side adds up its :damage: damage. Both deal it at the same time."
- topic: combat
  title: Take losses
  text: >-
    The owner picks the order. A unit takes damage up to its :toughness: toughness and is eliminated; the rest goes to
    the next. A wounded unit recovers. A stack's Artillery are all eliminated together, and take only
    {{ game.piece.artillery.toughness | default(1) }} in all.
- topic: combat
  title: Break Off
  text: >-
    Attacking Scouts and Helicopters that took no damage may use the rest of their longer move, win or lose, even
    into another fight.
- topic: combat
  title: Go back
  text: If both teams still have units there, the attacker goes back to the space that it came from.

- topic: ruling
  text: >-
    A Barracks deploys Squads; a Depot, Scouts, Tanks and Artillery; a Helipad, Helicopters; and the Headquarters,
    anything.
- topic: ruling
  text: "Both sides deal damage at once. A wounded unit is whole again after the fight, but may not Break Off."
- topic: ruling
  text: "When damage reaches one Artillery, all in that stack are eliminated. Together they absorb as much as one."
- topic: ruling
  text: Decoys neither deal nor absorb damage, and neither destroy nor guard anything. A fight or fire eliminates them.
- topic: ruling
  text: >-
    An Infiltrator's bonus helps only units that deal damage in a fight, and never fire. The Infiltrator dies with its
    host.
- topic: ruling
  text: "Moves and fire cross the sides of spaces, never the corners. Fire is taken like damage in a fight."
- topic: ruling
  text: >-
    Beating a building's guards destroys nothing in that turn. A unit with no building of its own deploys at the
    Headquarters.
- topic: ruling
  text: >-
    Guards protect. Scientist units and Enforcers fall only to a stack with a fighting unit that holds the space once
    any fight is over. Ruling 7 binds every stack of that team.

- topic: addition
  title: Supply and drop zones
  text: They reward the team that goes forward, and let a raided team buy its way back.
- topic: addition
  title: Sieges
  text: A stack that beats the guards stays, may Assault from there, and stops all deploying on its space.
- topic: addition
  title: Seals
  text: >-
    A secret is one of {{ tables.words | length }} words. Nobody overhears it, and it serves for one Interrogation.
- topic: addition
  title: Tracks
  text: They replace the cards of Minerals and Parts.
- topic: addition
  title: The turn limit
  text: With its score, and equal turns for both.

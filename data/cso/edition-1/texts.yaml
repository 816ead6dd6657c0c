# Rule texts that are printed in more than one place. :house: marks a house value, and :ruling: a ruling.
- topic: turn
  icon: mechanical
  title: Commit
  text: Lay Parts on your mats for the units that you want. Straighten your Enforcers.
- topic: turn
  icon: scientist
  title: Scientist
  text: Each Researcher and Engineer takes one action, in any order. What one makes, the next may use.
- topic: turn
  icon: operative
  title: Operative
  text: Each spy and Enforcer takes one action. Turn an Enforcer sideways when it has acted.
- topic: turn
  icon: commander
  title: Commander
  text: Regroup, then give each stack one action. Finish one stack's fights before the next moves.
- topic: turn
  icon: headquarters
  title: Deploy
  text: Pay the committed Parts and place the units. Hand out new Parts. Turn all Commander units face down.

- topic: combat
  title: Reveal
  text: Turn both stacks face up. Discard their Decoys:ruling:.
- topic: combat
  title: Betray
  text: >-
    An Infiltrator inside a stack may reveal itself. Each unit that deals damage to that stack then deals
    +{{ values.infiltrator_bonus }}.
- topic: combat
  title: Deal damage
  text: "Each side adds up its :damage: damage. Both deal it at the same time:ruling:."
- topic: combat
  title: Take losses
  text: >-
    The owner picks the order. A unit takes damage up to its :toughness: toughness and falls; the rest goes to the
    next. All Artillery fall with the first, absorbing {{ game.piece.artillery.toughness | default(1) }} in
    all:ruling:. The wounded recover:ruling:.
- topic: combat
  title: Break Off
  text: >-
    Attacking Scouts and Helicopters that took no damage and have movement left may move on, even into another fight.
- topic: combat
  title: Retreat
  text: If both teams still have units on the space, the attacker goes back to the space that it came from.

- topic: entering
  icon: engineer
  title: Scientist units
  text: Show one unit that is no Decoy, and they are eliminated, before any fight:house:.
- topic: entering
  icon: enforcer
  title: Enforcers
  text: >-
    Eliminated too, unless still upright. Then one may turn sideways and step to an adjacent space with no enemy stack.
- topic: entering
  icon: damage
  title: A stack
  text: Fight it. Beating the guards destroys no building this turn:ruling:. Decoys guard nothing:ruling:.
- topic: entering
  icon: headquarters
  title: Unguarded buildings
  text: >-
    Assault them. Each unit that you show, except Decoys, destroys one, of the owner's choosing. If any stand, go back.

- topic: fire
  title: Artillery fire
  text: >-
    Instead of moving, reveal Artillery and fire on one adjacent stack, for
    {{ game.piece.artillery.fire | default(0) }} damage each. The target is revealed :house: and takes losses as in
    combat:ruling:, but does not answer. Infiltrators add nothing:ruling:.

- {topic: commander, text: "Regroup first: split the counters on a space into any stacks:house:."}
- {topic: commander, text: "A face-down stack moves one space, as a whole."}
- {topic: commander, text: "Reveal a unit to use its longer move, or to fire."}
- {topic: commander, text: "Keep a guard on your Headquarters."}
- {topic: operative, text: "A spy that infiltrates goes on top of its host, and moves with it."}
- {topic: operative, text: "Transmit reveals an Infiltrator for good:house:, and gains the host's Data."}
- {topic: operative, text: "A spy already inside hears a new secret:house:, so Entrust early."}
- {topic: operative, text: "An upright Enforcer can step away from an enemy stack."}

- topic: ruling
  text: >-
    The design document has three slips, mended here. The Depot's summary names the Barracks, the Headquarters' summary
    is the Helipad's, and the Helicopter's combat line speaks of Squads.
- topic: ruling
  text: "Both sides deal damage at once. A wounded unit is whole again after the fight, but may not Break Off."
- topic: ruling
  text: "When damage reaches one Artillery, all in that stack fall. Together they absorb as much as one."
- topic: ruling
  text: >-
    Decoys neither deal nor absorb damage, and neither destroy nor guard buildings. A fight that
    reveals them discards them.
- topic: ruling
  text: >-
    An Infiltrator's bonus helps only units that deal damage in combat, and never fire. The
    Infiltrator dies with its host.
- topic: ruling
  text: "Moves and fire cross the sides of spaces, never the corners. Fire is suffered like damage in combat."
- topic: ruling
  text: >-
    A stack that beats a building's guards destroys nothing in that turn. A unit with no building of its own
    deploys at the Headquarters.

- topic: scif
  title: "Entrust :house:"
  text: >-
    Draw a secret into a free drawer, face down, and put that drawer's seal on the host. Show it to the enemy
    Operative if a spy is inside.
- topic: scif
  title: "Interrogate :house:"
  text: >-
    The enemy names a word for each spy in the host. A wrong word eliminates it; then show the secret, and replace it.
- {topic: scif, title: If a spy transmits here, text: "The enemy Operative looks into any one drawer."}

# The numbers are the original game's. The odds, charts and rule texts all follow them.
humans: 5
action_points: 3
kill_from: 5
learn: {from: 4, to: 5}
burst_dice: 1
move_humans: 1

# The rules' worked round. The engine plays it, with dice from this seed.
example:
  program: [boost:learn, overwatch:burst, attack:fire]
  enemy: [1, 4, 2]
  seed: "31"

# Texts that several pages share. A † marks a ruling: our reading of a rule that the original leaves open.
words:
  ruling: † is a ruling, our reading of a point that the original leaves open.
  mode: >-
    {{ '**Hard game:** a Boost lasts the whole round.' if options.difficulty == 'hard'
    else '**Easy game:** a Boost serves one action, then is used up.' }}
  boxes:
    boost:
      name: Boost
      text: "{{ 'Lasts the round.' if options.difficulty == 'hard' else 'Strike out a tick once it is used.' }}"
    overwatch: {name: Overwatch, text: "If the Enemy does this, you Fire first."}
    attack: {name: Attack, text: "After the Enemy, from left to right."}
  order:
    - name: Program
      icon: pencil
      text: "Spend up to {{ values.action_points }} Action Points, one for each entry."
    - name: Reveal
      icon: enemy
      text: Only now see the Enemy's turn. If both sides have Interference, it is all negated.
    - name: Enemy Boosts
      icon: boost
      text: Its Learn and Interference can set off Overwatch, even when negated.†
    - name: Enemy Attacks
      icon: overwatch
      text: In order. If you watch for one, you Fire first, once for each entry.†
    - name: Your Attacks
      icon: attack
      text: In the order written. A side at 0 humans loses at once.
  roll:
    - "**Roll** a die for each live human of that side; {{ values.burst_dice }} more for a Burst."
    - >-
      **Each Learn** turns a {{ values.learn.from }} into a {{ values.learn.to }}.{{
      ' Then the Enemy’s Interference turns your highest die into a 1.' if options.enemy_interference == 'convert' }}
    - >-
      **{{ 'Your ' if options.enemy_interference == 'convert' }}Interference:** take out one rolled 1 and jam the other
      side, unless it is jammed already.†
    - "**Jammed?** Add a 1, and clear the jam.†"
    - >-
      **Each {{ range(values.kill_from, 7) | listing('or') }} kills** a human. **Each 1 cancels** a kill.
  either: "Move if it has fewer than {{ values.humans }} humans, else Fire."
  either_short: "Move if under {{ values.humans }}, else Fire"
  either_when: Decide when its turn comes, before any Overwatch shot.†
  unpaid: "A Burst with no Overclock left for it is a Fire, for Overwatch too.†"
  convert: "The Enemy's Interference passes no 1s: it turns your highest die into a 1, after Learn, one die a roll."
  pairing:
    - >-
      **A {{ game.burst_face }} but no {{ game.overclock_face }}:** the die before the first {{ game.burst_face }}
      becomes a {{ game.overclock_face }} (the middle die, if that {{ game.burst_face }} is first).†
    - >-
      **A {{ game.overclock_face }} but no {{ game.burst_face }}:** the die after the first {{ game.overclock_face }}
      becomes a {{ game.burst_face }} (the middle die, if that {{ game.overclock_face }} is last).†
  overwatch:
    - The shot is a Fire, never a Burst, and you must take it. Your Boosts and jam apply.†
    - An entry works once a round, and one Enemy action sets off one entry at most.†
    - The Enemy then acts with the humans it has left. To watch for Burst you need no Overclock.†
  boosts:
    - Both sides' Boosts hold from the start of the round, and end with it.†
    - >-
      {{ 'Learn and Interference work on every roll, and one Overclock pays for every Burst.†'
      if options.difficulty == 'hard' else
      'A Learn or Interference is used up the first time it changes a die.
      An Overclock pays for one Burst, the earliest.†' }}
    - A Boost that can change a die always does. Two Learns each turn their own {{ values.learn.from }}.†
  jams:
    - A jam waits, across rounds, for that side's next roll. There it is one more 1, can't be passed back, and is gone.†
    - A roll passes one 1 at most, and none to a jammed side. That 1 then cancels as usual, and the Boost is kept.†
  hiding:
    - "**Without reading it,** fold the sheet back along the middle, print outside."
    - Slip it into the folded **Firewall** (or any folded sheet), fold into fold, with only its head showing.
    - "**Program first.** Then pull up one turn, and tick it."
  running_on:
    - When side A is done, push the sheet back in and turn both over.
    - Turns **run on** from one game to the next.
    - When they run out, take the next sheet or **roll three dice**.
  charts: Each number is an Action Point. Tick one box for it, under Boost, Overwatch or Attack.
  tally: Strike out the old count, and write the new one beside it. Copy counts and jams to the next round.
  mat: "Lay up to {{ values.action_points }} action tokens in all. Take a token off when it is used up."
  mat_enemy: Turn up a card here, or lay out three dice. Put a Used marker on each Boost that is used up.
  mat_bots: A bot on its space has a live human. Slide it off when the human dies.

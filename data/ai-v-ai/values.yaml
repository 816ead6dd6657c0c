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

# Each rule is written once, here, and every page that has it takes it from here.
words:
  lasting:
    easy: >-
      **Easy game:** a Learn is used up when it turns a die, an Interference when it
      {{ 'passes or makes' if options.enemy_interference == 'convert' else 'passes' }} a 1, and an Overclock when it
      pays for a Burst.
    hard: >-
      **Hard game:** no Boost is used up. Learn and Interference work in every shot of the round, and one Overclock is
      enough for all the Bursts of its side.
  # How to play the other game with this kit.
  switching:
    easy: For the hard game, change one rule for both sides.
    hard: For the easy game, change one rule for both sides.
  switched:
    easy: The Enemy’s “unpaid Burst” is then a true Burst.
    hard: The Enemy’s second Burst in a round is then a Fire.
  boxes:
    boost: {name: Boost, text: It improves your shots in this round.}
    overwatch: {name: Overwatch, text: "Watch for one Enemy action. If it comes, you may shoot first."}
    attack: {name: Attack, text: It comes after all that the Enemy does.}
  order:
    - name: Program
      icon: pencil
      text: "Spend up to {{ values.action_points }} Action Points, one for each entry."
    - name: Reveal
      icon: enemy
      text: >-
        Only now roll or reveal the Enemy’s turn. If both sides have Interference as a Boost, no Interference works
        this round. All else goes ahead.
    - name: Enemy Boosts
      icon: boost
      text: If you watch for one, you may shoot now, even at an Interference that doesn’t work.
    - name: Enemy Attacks
      icon: attack
      text: They come in the order of its dice. If you watch for one, you may shoot just before it.
    - name: Your Attacks
      icon: you
      text: Make them in your program’s order. Only live humans and jams carry over to the next round.
  end: "**The game ends** the moment that a side has no live humans. The other side wins."
  roll:
    - "**Roll** a die for each live human of the side that shoots, and {{ values.burst_dice }} more for a Burst."
    - >-
      **Each Learn** of that side turns one {{ values.learn.from }} into a {{ values.learn.to }}.{{
      ' Then, in your shot, the Enemy’s Interference turns your highest die into a 1.'
      if options.enemy_interference == 'convert' }}
    - >-
      {{ '**Your Interference**, in your shot,' if options.enemy_interference == 'convert'
      else '**An Interference** of that side' }} takes out one rolled 1 and jams the other side, unless
      that side is jammed already.
    - "**If the shooter is jammed,** count one more 1. That jam is then gone."
    - >-
      **Each {{ range(values.kill_from, 7) | listing('or') }} is a hit, and each 1 cancels a hit.** Each hit that is
      left kills a human of the other side.
  either: "Move if the Enemy has fewer than {{ values.humans }} live humans, else Fire."
  either_when: Check when you reach that die, before any Overwatch shot. It is watched as that action.
  unpaid: "**An unpaid Burst:** no Overclock is left for the Enemy’s second Burst, so it is a Fire in every way."
  pair_up: >-
    **Pair up.** An Overclock and a Burst never come alone. Either may be first, since Boosts work from the start.
  pairing:
    - >-
      **A {{ game.burst_face }} but no {{ game.overclock_face }}:** the die before the first {{ game.burst_face }}
      becomes a {{ game.overclock_face }}. If there is no die before it, change the middle die.
    - >-
      **A {{ game.overclock_face }} but no {{ game.burst_face }}:** the die after the first {{ game.overclock_face }}
      becomes a {{ game.burst_face }}. If there is no die after it, change the middle die.
  overwatch:
    - The shot is a Fire, with your Boosts and jam. The Enemy’s Boost or Attack still happens, with the humans left.
    - An entry shoots once, and an Enemy action sets off one entry at most.
    - If you hold your fire, the entry may shoot later, but only in this round.
    - Watching for Fire doesn’t catch a Burst. Watching for Burst needs no Overclock.
  boosts:
    - Both sides’ Boosts work from the start of the round, and end with it.
    - A Boost that can change a shot must do so.
  attacks:
    - You can’t program a Burst here without that Overclock.
  jams:
    - A jam waits for that side’s next shot, even into a later round. It can’t be passed back.
    - >-
      A shot passes one 1 at most. If the other side is jammed already, the 1
      stays{{ ', and the Interference isn’t used up' if options.difficulty == 'easy' }}.
  # The chart.
  strips: >-
    Start each game on the next empty strip, with {{ values.humans }} for each side. If they run out, go on with
    another copy, or any paper.
  tally: When a count changes, strike it out and write the new one. Copy counts and jams to the next strip.
  jam_mark: Write **J** beside the count of a side that is jammed, and strike it out when the jam is gone.
  striking: >-
    Strike out an Overwatch entry once it has
    shot{{ ', and a Boost or Enemy die once it is used up' if options.difficulty == 'easy' }}.
  # The Enemy-turn sheet.
  hiding:
    - Cut the top strip off the **Firewall**, along the solid line.
    - >-
      Lay the Firewall **face down**, and the sheet face down on it, the same way up. Make their bottom edges level.
    - Fold both in half, wall outside. Use no tape. Lay them flat on the table, with **side A** up.
    - "**Program first.** Then hold the wall, pull the sheet up to the next “stop”, and tick that turn."
  side_done:
    A: When side A is done, push the sheet back in, and turn both over.
    B: >-
      When side B is done, use {{ 'the kit’s next sheet if it has one, or else ' if options.turns > 24 }}the Enemy
      cards or three dice. A reprint has the same turns.
  next_game: A new game goes on from the next turn.
  # The mat.
  mat: >-
    Lay up to {{ values.action_points }} action tokens in all, with Attacks from left to right. Any token with an eye
    can go in Overwatch. Take a token off once it {{ 'is used up or ' if options.difficulty == 'easy' }}has shot.
  mat_enemy: >-
    In the easy game, when an Enemy Boost is used up, put a Used marker under its name here. Do so with dice, cards or
    the sheet. Clear the markers after the round.
  mat_bots: A bot on its space has a live human. Slide it off for a kill, and back on for a Move.
  # For the reference sheet.
  questions:
    - ask: Does an Overwatch shot stop the action?
      answer: No. A Boost still works, and an Attack is made with the humans that are left.
    - ask: Can I save an entry for the next round?
      answer: No. Entries and Boosts end with their round, and only live humans and jams carry over.
    - ask: Can a Burst come before its Overclock?
      answer: Yes. Every Boost works from the start of the round, wherever it is written.
    - ask: Do my Boosts work in an Overwatch shot?
      answer: Learn and Interference do. The shot is always a Fire, so an Overclock adds nothing.
  # What the original leaves open, and we have settled.
  rulings:
    - name: Pairing
      text: >-
        The die before the first {{ game.burst_face }} changes, or the die after the first {{ game.overclock_face }}.
        If there is none, the middle die does.
    - name: Programs
      text: Entries may repeat, points may stay unspent, and Boosts work from the start of the round.
    - {name: Order, text: "The Enemy’s Boosts come before its Attacks, and the game can end within a round."}
    - {name: Overwatch, text: "Each entry shoots one Fire at most, in its own round, and stops nothing."}
    - {name: Move or Fire, text: It is decided before any Overwatch shot.}
    - name: Boosts
      text: >-
        A Boost must work if it can. In the easy game that uses it up, and the Enemy’s unpaid Burst is a Fire.
    - {name: Jams, text: "A passed 1 waits for the next shot, and a side has one jam at most."}
    - {name: Limits, text: "No side has more than {{ values.humans }} live humans, and the Enemy has no Overwatch."}
    - name: Conflicting wordings
      text: >-
        The original words Learn and the Enemy’s Interference in two ways each. Here Learn turns only a
        {{ values.learn.from }}, and the Enemy’s Interference
        {{ 'turns your highest die into a 1' if options.enemy_interference == 'convert' else 'works as yours does' }}.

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
      **Hard game:** Boosts last the whole round. Learn and Interference work in every shot, and one Overclock pays for
      every Burst.
  # How to read the cards and the sheet of one game when you play the other.
  switching:
    easy: If you play the hard game, an “unpaid Burst” is a Burst.
    hard: If you play the easy game, a turn’s second Burst is a Fire.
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
        Only now roll or reveal the Enemy’s turn.
        If both sides have Interference as a Boost, no Interference works this round.
        All else goes ahead.
    - name: Enemy Boosts
      icon: boost
      text: If you watch for one of them, you may shoot now, even at an Interference that doesn’t work.
    - name: Enemy Attacks
      icon: overwatch
      text: They come in the order of its dice. If you watch for one, you may shoot just before it.
    - name: Your Attacks
      icon: attack
      text: Make them in the order of your program. Only live humans and jams carry over to the next round.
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
  unpaid: >-
    **An unpaid Burst:** in the easy game, no Overclock is left for the Enemy’s second Burst.
    It is a Fire in every way.
  pair_up: "**Pair up.** An Overclock and a Burst never come alone."
  pairing:
    - >-
      **A {{ game.burst_face }} but no {{ game.overclock_face }}:** the die before the first {{ game.burst_face }}
      becomes a {{ game.overclock_face }}. If there is no die before it, change the middle die.
    - >-
      **A {{ game.overclock_face }} but no {{ game.burst_face }}:** the die after the first {{ game.overclock_face }}
      becomes a {{ game.burst_face }}. If there is no die after it, change the middle die.
  overwatch:
    - The shot is a Fire, with your Boosts and jam. The Enemy then acts with the humans that it has left.
    - An entry shoots once a round, and an Enemy action sets off one entry at most.
    - If you hold your fire, you keep the entry.
    - Watching for Fire doesn’t catch a Burst. Watching for Burst needs no Overclock.
  boosts:
    - Both sides’ Boosts are ready from the start of the round, and end with it.
    - A Boost that can change a shot must do so.
  jams:
    - A jam waits for that side’s next shot, even into a later round. It can’t be passed back.
    - A shot passes one 1 at most. If the other side is jammed already, the 1 stays and the Interference is kept.
  hiding:
    - Cut the top strip off the **Firewall**, and lay the Firewall face down.
    - >-
      Lay the Enemy-turn sheet **face down** on it, the same way up, with their bottom edges level. Fold both
      lengthwise, wall outside.
    - "**Program first.** Then pull the sheet up until the next dotted line shows, and tick that turn."
  running_on:
    - When side A is done, push the sheet back in, and turn both over.
    - Turns run on from game to game.
    - When they run out, take a new sheet, the Enemy cards or three dice.
  tally: When a count changes, strike it out and write the new one beside it. Copy counts and jams to the next round.
  mat: >-
    Lay up to {{ values.action_points }} action tokens in all, with Attacks from left to right.
    Take off any that is used up.
  mat_enemy: >-
    Lay the Enemy’s card here, or its three dice from the top down. Put a Used marker beside a Boost that is used up.
  mat_bots: A bot on its space has a live human. Slide it off for a kill, and back on for a Move.
  # What the original leaves open, and we have settled.
  rulings:
    - {name: Pairing, text: Which neighbouring die changes.}
    - name: Programs
      text: Entries may repeat, points may stay unspent, and Boosts are ready from the start of the round.
    - {name: Order, text: "The Enemy’s Boosts come before its Attacks, and the game can end within a round."}
    - {name: Overwatch, text: "It shoots a Fire, once for each entry. An entry that holds its fire is kept."}
    - {name: Move or Fire, text: It is decided before any Overwatch shot.}
    - {name: Boosts, text: "When each is used up, that each must act if it can, and what becomes of an unpaid Burst."}
    - {name: Jams, text: "A passed 1 waits for the next shot, and a side has one jam at most."}
    - {name: Limits, text: "No side has more than {{ values.humans }} live humans, and the Enemy has no Overwatch."}
    - name: Conflicting wordings
      text: >-
        The original also words Learn as +1 on any die, and the Enemy’s Interference in two ways. We follow its combat
        section{{ ' for Learn, and the other wording for Interference' if options.enemy_interference == 'convert' }}.

# boost, overwatch and attack say which of your boxes take the action.
- id: move
  name: Move
  boost: no
  overwatch: yes
  attack: yes
  text: "Fetch a new human: gain {{ values.move_humans | plural('live human') }}, up to {{ values.humans }}."
- id: learn
  name: Learn
  boost: yes
  overwatch: yes
  attack: no
  text: "In a shot, turn one {{ values.learn.from }} into a {{ values.learn.to }}."
- id: interference
  name: Interference
  boost: yes
  overwatch: yes
  attack: no
  text: In a shot, pass one 1 to the other side as a jam.
- id: fire
  name: Fire
  boost: no
  overwatch: yes
  attack: yes
  text: Shoot with a die for each live human.
- id: overclock
  name: Overclock
  boost: yes
  overwatch: no
  attack: no
  text: "{{ 'One pays for all the Bursts of its side.' if options.difficulty == 'hard' else 'Pay for one Burst.' }}"
- id: burst
  name: Burst
  boost: no
  overwatch: yes
  attack: yes
  text: "Fire with {{ values.burst_dice | plural('more die', 'more dice') }}. An Overclock must pay for it."

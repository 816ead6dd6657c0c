# boost, overwatch and attack say which of your boxes take the action.
- id: move
  name: Move
  boost: no
  overwatch: yes
  attack: yes
  text: "Fetch {{ values.move_humans | plural('human') }}, up to {{ values.humans }}."
- id: learn
  name: Learn
  boost: yes
  overwatch: yes
  attack: no
  text: >-
    Turn a rolled {{ values.learn.from }} into a {{ values.learn.to }},
    {{ 'in every roll' if options.difficulty == 'hard' else 'once' }}.
- id: interference
  name: Interference
  boost: yes
  overwatch: yes
  attack: no
  text: >-
    Pass a rolled 1 to the other side as a jam,
    {{ 'in every roll' if options.difficulty == 'hard' else 'once' }}.
- id: fire
  name: Fire
  boost: no
  overwatch: yes
  attack: yes
  text: Roll a die for each live human.
- id: overclock
  name: Overclock
  boost: yes
  overwatch: no
  attack: no
  text: "Pays for {{ 'every Burst' if options.difficulty == 'hard' else 'one Burst' }}."
- id: burst
  name: Burst
  boost: no
  overwatch: yes
  attack: yes
  text: "Fire with {{ values.burst_dice | plural('more die', 'more dice') }}."

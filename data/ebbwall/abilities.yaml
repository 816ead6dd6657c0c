# Add your own with a name and a text; `numbered: yes` gives one a number, which its texts quote as {{ number }}.
# `text` goes on the ability's card. `brief`, if there is one, stands in for it on unit cards.
- id: corrupt
  name: Corrupt
  numbered: yes
  source: official
  icon: bug
  text: When this unit attacks an agent, that agent drops {{ number }} network levels on top of the power it loses.
  brief: An agent it attacks also drops {{ number | plural('network level') }}.
  ruling: Only agents are affected, and no network level falls below {{ values.least_network }}.
- id: oilhound
  name: Oilhound
  source: official
  icon: dog
  text: >-
    Movement ×{{ values.oilhound_factor }} while it pursues or investigates.
    Its patrol goes on inside rooms, and may take it out of its area.
  brief: Patrols in rooms too, and may leave its area.
  ruling: Its area is its room or hallway. Its patrol, even Pace, passes doors as a pursuit would.
- id: omniscient
  name: Omniscient
  source: official
  icon: scan-eye
  text: Its peripheral awareness has the full range of its awareness. No hiding spot works inside that awareness.
  brief: No hiding spot works inside its awareness.
  ruling: Its patrol treats a bot inside its awareness as not hidden.

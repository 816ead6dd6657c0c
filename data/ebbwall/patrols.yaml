# Add your own with a name and a text. `source: base` marks a base game patrol, which is only named and has no card.
- id: smart-pace
  name: Smart Pace
  source: official
  icon: route
  text: Use Closest Bot if a bot shares its hallway, and Pace if none does. Both are in the base game.
  brief: Uses Closest Bot if a bot is in its hallway, or else Pace.
  ruling: >-
    It goes for the nearest bot in its hallway, hidden or not. In a room it stands still, or with Oilhound uses Pace.
- id: weakest-bot
  name: Weakest Bot
  source: official
  icon: battery-low
  text: It moves toward the nearest space beside a bot of the lowest power that is not in a hiding spot.
  brief: Moves toward the unhidden bot of least power.
  ruling: >-
    Set hidden bots aside, then take the lowest power, then the nearest. The team settles a tie.
    Bots behind doors or in safe zones count: it gets as near as it may. With no target, it stands still.
- {id: pace, name: Pace, source: base, icon: move-horizontal, text: See the base game's rules.}
- {id: closest-bot, name: Closest Bot, source: base, icon: crosshair, text: See the base game's rules.}

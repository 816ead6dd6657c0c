# Add your own with a name and a text. `source: base` marks a base game patrol, which is only named and has no card.
- id: smart-pace
  name: Smart Pace
  source: official
  icon: route
  text: Use Closest Bot if a bot shares its hallway, and Pace if none does. Both are in the base game.
  brief: "A bot in its hallway: Closest Bot. None: Pace."
  ruling: Hidden bots count too.
- id: weakest-bot
  name: Weakest Bot
  source: official
  icon: battery-low
  text: It moves toward the nearest space beside a bot of the lowest power that is not in a hiding spot.
  brief: Moves toward the unhidden bot of least power.
  ruling: Go in this order. If every bot is hidden, it has no target.
- {id: pace, name: Pace, source: base, icon: move-horizontal, text: See the base game's rules.}
- {id: closest-bot, name: Closest Bot, source: base, icon: crosshair, text: See the base game's rules.}

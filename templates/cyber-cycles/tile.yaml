# Row fields: name, and t, the terrain's row.
extends: builtin:cyber-cycles/parts
elements:
  - rect: {id: ground, fill: "#e6ecf8", bleed: true, low: hide}
  - use: {id: terrain, part: terrain}

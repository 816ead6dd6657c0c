# Row fields: name, and t, the terrain's row.
extends: builtin:cyber-cycles/parts
elements:
  - rect: {id: ground, fill: "{{ asphalt }}", bleed: true, low: hide}
  - use: {id: terrain, part: terrain}

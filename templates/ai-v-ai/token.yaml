extends: builtin:ai-v-ai/look
let:
  slot: "{{ 'boost' if action in enemy_boosts else 'attack' }}"
elements:
  - rect: {fill: "{{ washes[slot] }}", bleed: true, low: hide}
  - ellipse: {cx: 50%, y: 2.2, size: 12, fill: "{{ tones[slot] }}", low: hide}
  - icon: {name: "{{ action }}", cx: 50%, y: 4.2, size: 8, color: white, weight: 1.8, low: {weight: 1.2}}
  - text: {text: "{{ name }}", style: [centred, one_line], x: 2, y: 15, right: 2, height: 3.8, font: condensed,
           bold: true, size: 9}

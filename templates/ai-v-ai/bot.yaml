extends: builtin:ai-v-ai/look
elements:
  - rect: {fill: "{{ 'accent' if side == 'you' else 'enemy' }} 12%", bleed: true, low: hide}
  - use: {part: robot, cx: 50%, y: 1.8, size: 14.2}
  - text: {x: 2, right: 2, y: 16.2, height: 2.8, text: "{{ name }}", style: [label, centred], size: 7}

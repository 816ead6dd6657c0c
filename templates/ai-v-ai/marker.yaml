extends: builtin:ai-v-ai/look
elements:
  - rect: {fill: signal 45%, bleed: true, low: hide}
  - icon: {name: "{{ icon }}", cx: 50%, y: 3, size: 11}
  - text: {x: 2, right: 2, y: 14.6, height: 4, text: "{{ name }}", style: [label, centred], size: 9, min_size: 6}

extends: builtin:ai-v-ai/look
elements:
  - rect: {fill: ink, bleed: true, low: hide}
  - icon: {name: "{{ icon }}", cx: 50%, y: 3, size: 11, color: signal, low: {color: ink, weight: 1.2}}
  - text: {x: 2, right: 2, y: 14.6, height: 4, text: "{{ name }}", style: [label, centred], size: 9, min_size: 6,
           color: white}

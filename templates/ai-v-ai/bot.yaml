extends: builtin:ai-v-ai/look
elements:
  - rect: {fill: {linear: ["{{ tones[side] }} 30%", signal 30%], angle: 90}, bleed: true, low: hide}
  - use: {part: robot, cx: 50%, y: 1, size: 14.8}
  - text: {x: 2, right: 2, y: 16.2, height: 2.8, text: "{{ name }}", style: [label, centred], size: 7}

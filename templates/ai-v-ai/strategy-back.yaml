extends: builtin:ai-v-ai/look
elements:
  - rect: {fill: signal 25%, bleed: true, low: hide}
  - use: {repeat: [14, 101], part: holes, x: 14, right: 14, y: "{{ item }}", height: 3, with: {tone: ink}}
  - icon: {name: triangle-alert, cx: 50%, y: 27, size: 24, weight: 1.5}
  - text: {x: 10, right: 10, y: 54, height: 18, text: Spoiler, style: [label, centred], size: 40}
  - text:
      text: "The other side has the best program for every pair of counts. Find your own first."
      x: 35
      y: 76
      right: 35
      size: 12
      align: center

extends: builtin:ai-v-ai/look
elements:
  - rect: {fill: accent 12%, bleed: true, low: hide}
  - icon: {name: "{{ action }}", cx: 50%, y: 2.2, size: 9.2, color: accent, weight: 1.8, low: {weight: 1.2}}
  - text:
      text: "{{ name }}"
      style: [centred, one_line]
      x: 2
      y: 12
      right: 2
      height: 3.6
      font: condensed
      bold: true
      size: 8.5
  - row:
      y: 16
      height: 3
      gap: 1
      align: center
      elements:
        - icon: {repeat: game.boxes, if: action in item.value, name: "{{ item.key }}", size: 3}

# Nothing lies near the cut, so that a printer's drift can't mark a card.
extends: builtin:ai-v-ai/look
elements:
  - rect: {fill: enemy 10%, bleed: true, low: hide}
  - use: {repeat: [11, 75.5], part: holes, x: 10, right: 9, y: "{{ item }}", height: 2.4, with: {tone: enemy}}
  - use: {part: robot, cx: 48%, y: 19, size: 38, with: {side: enemy}}
  - text:
      text: Enemy
      style: [label, centred]
      x: 6
      y: 60
      right: 6
      height: 8
      size: 20
      color: enemy
      low: {bold: false}
  - text: {x: 6, right: 6, y: 68, height: 4, text: Program first, style: [label, centred]}

# The paper is bare along the cut, so that a printer's drift can't mark a card.
extends: builtin:ai-v-ai/look
elements:
  - ellipse: {cx: 50%, cy: 36.5, size: 56, fill: {radial: [enemy, enemy 70%, enemy 40%, white]}, low: hide}
  - use: {repeat: [8, 78.5], part: holes, x: 10, right: 9, y: "{{ item }}", height: 2.4, with: {tone: enemy}, low: hide}
  - use: {part: portrait, cx: 50%, y: 12.5, size: 50, with: {side: enemy}, low: {y: 19, size: 43}}
  - text: {text: Enemy, style: [label, centred], x: 6, y: 63, right: 6, height: 8, size: 20, color: enemy,
           low: {bold: false}}
  - text: {x: 6, right: 6, y: 71, height: 4, text: Program first, style: [label, centred]}

# The Enemy that is inside, and none of its cards.
extends: [builtin:folded/box-front, builtin:ai-v-ai/look]
parts:
  fan:
    - use: {part: portrait, cx: 50%, cy: 50%, size: "{{ min(box.width, box.height) }}", with: {side: enemy}}
elements:
  - text: {id: count, text: "{{ deck.count }} Enemy cards"}

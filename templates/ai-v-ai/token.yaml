extends: builtin:ai-v-ai/look
elements:
  - rect: {fill: "{{ washes.boost if action in enemy_boosts else washes.attack }}", bleed: true, low: hide}
  - use: {part: badge, cx: 50%, y: 2.4, size: 12}
  - group:
      if: action in game.boxes.overwatch
      right: 1.4
      y: 1.4
      size: 5.2
      elements:
        - ellipse: {fill: "{{ solids.overwatch }}", stroke: white, low: hide}
        - icon: {name: overwatch, cx: 50%, cy: 50%, size: 3.8, color: white, low: {color: ink, weight: 1.5}}
  - text: {text: "{{ name }}", style: [centred, one_line], x: 2, y: 15, right: 2, height: 3.8, font: condensed,
           bold: true, size: 9}

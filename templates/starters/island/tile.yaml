extends: art.yaml
elements:
  - rect: {fill: "{{ ground }}", bleed: true, low: hide}
  - polygon: {cx: 50%, cy: 50%, size: "{{ box.height - 4 }}", stroke: "{{ ground }}", stroke_width: 0.8,
              low: only}
  - use: {part: terrain, with: {tile: "{{ row }}"}}

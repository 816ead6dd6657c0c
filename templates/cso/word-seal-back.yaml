elements:
  - polygon: {x: 2, y: 2, size: 10, sides: 14, inner: 0.86, fill: accent}
  - icon: {name: secret, cx: 50%, cy: 50%, size: 5.2, color: white, weight: 2.2}

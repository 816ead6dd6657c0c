# Row: icon.
elements:
  - ellipse: {x: 0.8, y: 0.8, size: 10.4, stroke: ink, stroke_width: 0.7}
  - icon: {name: "{{ icon }}", cx: 50%, cy: 50%, size: 6.4, low: keep}

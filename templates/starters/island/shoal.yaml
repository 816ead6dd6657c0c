elements:
  - rect: {fill: white, bleed: true, low: hide}
  - ellipse: {cx: 50%, cy: 50%, size: 90%, stroke: sea, stroke_width: 0.5}
  - heading: {y: 2, text: "{{ fish }}", size: 20, align: center}
  - icon: {name: fish, cx: 50%, y: 9.5, size: 7}

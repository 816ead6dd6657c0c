elements:
  - rect: {fill: "{{ color }}", bleed: true, low: hide}
  - ellipse:                    # twigs: one oval, turned six ways
      {repeat: 6, cx: 50%, cy: 50%, width: 16, height: 12.5, rotate: "{{ 30 * item }}", stroke: sand,
       stroke_width: 0.35, low: {stroke: "{{ color }}"}}
  - icon: {name: "{{ mark }}", cx: 50%, cy: 50%, size: 7, color: white, fill: white,
           low: {color: "{{ color }}", fill: "{{ color }}"}}

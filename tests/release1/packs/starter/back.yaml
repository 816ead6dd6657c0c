# yaml-language-server: $schema=.schema/layout.schema.json
# No border near the cut: printers shift the back by a few millimetres, and a border would show it.
elements:
  - rect: {fill: {radial: [glow 55%, accent 12%]}, bleed: true}
  - ellipse: {cx: 50%, cy: 38, size: 30, fill: accent}
  - icon: {name: firefly, cx: 50%, cy: 38, size: 17, color: glow, weight: 1.5}
  - heading: {x: 8, right: 8, y: 57, height: 14, text: "{{ pack.name }}", size: 16, min_size: 7, align: center}

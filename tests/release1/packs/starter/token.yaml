# yaml-language-server: $schema=.schema/layout.schema.json
elements:
  - rect: {fill: "{{ color }}", bleed: true}
  - icon: {name: "{{ icon }}", cx: 50%, y: 3.5, size: 11, weight: 1.6}
  - text: {cx: 50%, y: 15, width: 14, height: 4, text: "{{ name }}", size: 7.5, min_size: 6, bold: true, align: center}

# Row fields: name, icon.
extends: builtin:cyber-cycles/parts
elements:
  - rect: {fill: "#c8175d", bleed: true}
  - icon: {name: "{{ icon }}", cx: 50%, y: 2.2, size: 6, color: white}
  - text: {text: "{{ name }}", style: [display, centred], y: 8.6, height: 3.2, size: 7, color: white}

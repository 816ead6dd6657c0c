# A panel of a screen: its name, in the pack's colours.
extends: builtin:folded/parts
let:
  hue: "{{ color | default('accent') }}"
elements:
  - rect: {id: ground, fill: {radial: [white, "{{ hue }} 20%"]}, bleed: true, low: hide}
  - rect: {height: 8%, fill: "{{ hue }}", bleed: true}
  - rect: {y: 92%, fill: "{{ hue }}", bleed: true}
  - text: {id: title, if: "panel in ['front', 'back']", text: "{{ name }}", style: display, x: 8%, right: 8%, y: 25%,
           bottom: 25%, size: 40}

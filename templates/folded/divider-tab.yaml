# The tab of a divider.
extends: builtin:folded/parts
elements:
  - rect: {id: ground, fill: "{{ color }}", bleed: true, low: hide}
  - text:
      {id: title, text: "{{ name }}", style: caption, x: 2.3, right: 2.3, y: 2.1, bottom: 2.1, size: 10.5, leading: 1,
       color: white, low: {color: "{{ color }}"}}

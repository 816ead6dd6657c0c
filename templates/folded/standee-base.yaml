# The underside of a standee: its name, if there is room.
extends: builtin:folded/parts
elements:
  - text:
      if: "height_of('smallest', box.width - 2 * _edge, {'words': name}) < box.height - 2 * _edge"
      text: "{{ name }}"
      style: caption
      x: "{{ _edge }}"
      y: "{{ _edge }}"
      right: "{{ _edge }}"
      bottom: "{{ _edge }}"
      size: 8
      color: muted

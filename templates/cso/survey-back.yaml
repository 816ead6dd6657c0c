# A twin shows its number, to be found at once. A card of the deck shows nothing.
extends: builtin:cso/parts
elements:
  - use:
      part: hill
      x: 2
      y: 2
      width: 36
      height: 16
      with: {pen: line 70%, ground: "{{ 'white' if twin else 'manila' }}"}
  - text:
      text: "{{ 'Twin ' ~ pair if twin else ':survey: Ore Survey' }}"
      style: [display, centred]
      size: "{{ 16 if twin else 11 }}"

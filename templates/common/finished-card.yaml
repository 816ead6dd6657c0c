# A card that is one picture, words and all. Faded, its words would be lost, so low ink leaves it as it is.
let:
  picture: "{{ image | default('') }}"
  held: 0    # the bleed that the picture includes
  turn: 0
elements:
  - image: {id: picture, file: "{{ picture }}", own_bleed: "{{ held }}", turn: "{{ turn }}", low: keep}

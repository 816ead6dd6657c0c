# The look of the rules, whose words are in the pack.
extends: [builtin:common/booklet, builtin:cyber-cycles/examples]
defaults: {text_size: 10.25}
styles:
  heading2: {size: 13, before: 1.5}
  heading3: {size: 10.5, before: 0.7}
  paragraph: {leading: 1.24}
  caption: {size: 8.5, leading: 1.2}
  example: {padding: 1.5 2.5 2.5 2.5, gap: 1.8, chamfer: 4 0, stroke: neon, stroke_width: 0.35}
  list: {leading: 1.24}
  ruling: {size: "{{ text_size - 0.9 }}", leading: 1.17, marker_color: hazard}
margin: 19 0 1 0
gap: 1.7
parts:
  # The bar over a `group` of terrains, with its `title` and `note`.
  terrain_group:
    - rect: {fill: neon 18%, chamfer: 0 2 0 0, low: {fill: none, stroke: neon, stroke_width: 0.25}}
    - text: {text: "{{ group.title }}", style: display, x: 1.5, width: 30, size: 9, valign: middle}
    - text: {text: "{{ group.note }}", x: 32, right: 2.5, size: 8, align: right, valign: middle}
elements:
  - use: {id: page_header, part: masthead}

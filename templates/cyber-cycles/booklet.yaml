# The look of the rules, whose words are in the pack.
extends: [builtin:common/booklet, builtin:cyber-cycles/examples]
defaults: {text_size: 10.25}
styles:
  heading2: {size: 13, before: 1.5}
  heading3: {size: 10.5, before: 0}
  paragraph: {leading: 1.24}
  caption: {size: 8.5, leading: 1.2}
  example: {padding: 1.5 2.5 2.5 2.5, gap: 1.8, chamfer: 4 0, stroke: neon, stroke_width: 0.35}
  list: {leading: 1.24}
  ruling: {size: "{{ text_size - 0.2 }}", marker_color: hazard}
margin: 19 0 1 0
gap: 1.7
elements:
  - use: {id: page_header, part: masthead}

# The look of the rules, whose words are in the pack.
extends: [builtin:common/booklet, builtin:cyber-cycles/parts]
defaults: {text_size: 10.25}
styles:
  heading2: {size: 14}
  heading3: {size: 11.5}
  list: {leading: 1.27}
  ruling: {size: 10, marker_color: hazard}
margin: 20 0 1 0
gap: 2.5
elements:
  - use: {id: page_header, part: masthead}

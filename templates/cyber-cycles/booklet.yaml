# The look of the rules, whose words are in the pack.
extends: builtin:cyber-cycles/parts
styles:
  paragraph: {size: 10.25, leading: 1.3}
  heading2: {size: 14}
  heading3: {size: 11.5}
  list: {size: 10.25, leading: 1.27, gap: 1.3}
  ruling: {size: 10, marker_color: hazard}
margin: 20 0 1 0
columns: 2
gap: 2.5
elements:
  - use: {part: masthead, with: {title: "{{ pack.name }}", note: "Rules, page {{ page.number }} of {{ page.count }}"}}

# Rules or a report: two columns under a masthead on every page. Extend this layout, and add a `flow`.
extends: builtin:common/parts
defaults:
  title: "{{ pack.name }}"
  subtitle: Rules
  text_size: 10
margin: 23 0 1 0
columns: 2
gap: 2
styles:
  paragraph: {size: "{{ text_size }}", leading: 1.3}
  list: {size: "{{ text_size }}", gap: 1.3, marker_color: accent}
elements:
  - use:
      id: page_header
      part: page_header
      with:
        title: "{{ title }}"
        note: "{{ subtitle }}, page {{ page.number }} of {{ page.count }}"
flow: []

# For paper smaller than A4 and Letter, or lists that overfill a page. It rearranges the parts of a cover that extends
# `cover`, in one column.
gap: 3
elements:
  - column: {id: page, if: false}
flow:
  # These were designed for a whole page, and are pictures rather than reading.
  - group: {scale: "{{ max(kit.scale, 0.6) }}", elements: [use: banner]}
  - group: {scale: "{{ kit.scale }}", height: "{{ 135 * kit.scale }}", elements: [use: picture]}
  - use: facts
  - use: notice
  - heading: "{{ pack.say.contents }}"
  - table:
      items: "{{ kit.parts }}"
      header: "{{ kit.headings }}"
      cell_padding: 0.5
      elements:
        - text: {text: "{{ item.title }}", style: cell, lines: 4}
        - text: {text: "{{ item.count }}", style: cell, width: 12, align: right}
        - text: {text: "{{ pack.say[item.stock] }}", style: cell, width: 14, color: muted, align: right}
        - text: {text: "{{ item.pages }}", style: cell, width: 20, align: right, lines: 9}
  - use: least
  - heading: {if: pack.needs, text: "{{ pack.say.needs }}"}
  - list: {if: pack.needs, items: "{{ pack.needs }}"}
  - heading: "{{ pack.say.printing }}"
  - list: {items: "{{ kit.printing }}", numbered: true}
  - heading: {if: kit.cutting or pack.assembly, text: "{{ pack.say.assembly }}"}
  - list: {items: "{{ kit.cutting + pack.assembly }}", numbered: true}
  - use: {repeat: kit.posters | batch(maps_across), part: poster_row, with: {posters: "{{ item }}"}}
  - use: small_print

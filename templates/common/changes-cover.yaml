# The first page of a build with --since, if there is anything to take out. It runs on to more pages if it must.
extends: builtin:common/cover
gap: 2.5
elements:
  - column: {id: page, if: false}
flow:
  - column:
      padding: 5 6
      gap: 1
      radius: 3
      fill: accent
      elements:
        - text:
            {text: "{{ kit.title }}", font: heading, bold: true, size: 20, min_size: 6, lines: 3, leading: 1.1,
             color: "{{ kit.on_accent }}"}
        - text: {text: "{{ kit.changes.title }}", size: 11, color: "{{ kit.on_accent }}"}
  - heading: {text: "{{ pack.say.take_out }}", before: 2}
  - text: {text: "{{ pack.say.take_out_first }}", size: 8.5}
  - table:
      items: "{{ kit.changes.take_out }}"
      header: "{{ kit.changes.headings }}"
      cell_padding: 0.9 1.2
      elements:
        - text: {text: "{{ item.copies }}", size: 9, width: 14, align: right}
        - text: {text: "{{ item.piece }}", size: 9, min_size: 6}
        - text: {text: "{{ item.part }}", size: 8, min_size: 6, width: 22%, color: muted}
        - text: {text: "{{ item.reason }}", size: 8, min_size: 6, width: 22, color: muted}
  - text:
      if: kit.changes.more
      text: "{{ pack.say.more_parts | replace('{count}', kit.changes.more) }}"
      style: fine
  - heading: {text: "{{ pack.say.put_in }}", before: 3}
  - table:
      items: "{{ kit.parts }}"
      header: "{{ kit.headings }}"
      cell_padding: 0.9 1.2
      elements:
        - text: {text: "{{ item.title }}", size: 9, min_size: 6}
        - text: {text: "{{ item.count }}", size: 9, width: 14, align: right}
        - text: {text: "{{ pack.say[item.stock] }}", style: cell, width: 18, color: muted, align: right}
        - text: {text: "{{ item.pages }}", style: cell, width: 20, align: right, lines: 9}
  - heading: {text: "{{ pack.say.printing }}", before: 3}
  - list: {items: "{{ kit.printing }}", numbered: true}
  - heading: {if: kit.cutting, text: "{{ pack.say.assembly }}", before: 3}
  - list: {if: kit.cutting, items: "{{ kit.cutting }}", numbered: true}
  - use: {repeat: kit.posters | batch(maps_across), part: poster_row, with: {posters: "{{ item }}"}}

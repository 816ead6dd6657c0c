# Row: name, building, copy, and for takes and gives a list of icons and the same in words.
extends: builtin:cso/parts
styles:
  strip: {y: 2.4, height: 6, size: 9.5, valign: middle}
elements:
  - rect: {height: 9.5, fill: "{{ 'manila' if building == 'refinery' else 'ink 14%' }}", bleed: true, low: hide}
  # A line from edge to edge would pass for a cut.
  - line: {y: 9.5, x: 3, right: 3, stroke: line, low: only}
  - text: {text: ":{{ building }}: {{ game.piece[building].name }}", style: [display, strip, one_line], x: 3, width: 25}
  - text:
      text: "{{ name }}{{ ' copy' if copy }}"
      style: strip
      x: 28
      right: 3
      bold: true
      color: accent
      align: right
  - use: {part: recipe, x: 2.5, right: 2.5, y: 11.5, height: 8, with: {f: "{{ row }}"}}
  - text:
      text: "{{ takes_words }}<br>makes **{{ gives_words }}**"
      style: centred
      x: 2.5
      y: 20.5
      right: 2.5
      height: 8.5
      font: condensed
      size: 8
      min_size: 6

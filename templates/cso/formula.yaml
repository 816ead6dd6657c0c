# Row: name, building, copy, and for takes and gives a list of icons and the same in words.
extends: builtin:cso/parts
elements:
  - rect: {height: 9.5, fill: "{{ 'manila' if building == 'refinery' else 'ink 14%' }}", bleed: true}
  - text: {text: ":{{ building }}: {{ game.piece[building].name }}", style: display, size: 9.5, min_size: 6, lines: 1, x: 3, width: 25, y: 2.4, height: 6, valign: middle}
  - text: {text: "{{ name }}{{ ' copy' if copy }}", bold: true, size: 9.5, color: accent, x: 28, right: 3, y: 2.4, height: 6, align: right, valign: middle}
  - use: {part: recipe, x: 2.5, right: 2.5, y: 11.5, height: 8, with: {f: "{{ row }}"}}
  - text: {text: "{{ takes_words }}<br>makes **{{ gives_words }}**", font: condensed, size: 8, min_size: 6, x: 2.5, right: 2.5, y: 20.5, height: 8.5, align: center, valign: middle}

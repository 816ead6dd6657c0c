# A plan at playing size. Seams fall between squares.
extends: builtin:ebbwall/plan
let: {s: "{{ options.space }}", m: 12}
elements:
  - use: lettered
  - text: {style: title, x: 12, bottom: 4, width: 50, height: 10, size: 22, min_size: 9, text: "{{ name }}"}
  - use: {if: box.width > 260, part: legend, x: 66, bottom: 6.5, width: 185, height: 5}
  - use: {if: box.width <= 260, part: stamp, with: {source: house}, x: 62, bottom: 6.5, width: 20, height: 4.6}
  # An empty grid tells the press where the poster may be cut.
  - grid:
      x: "{{ m }}"
      y: "{{ m }}"
      columns: "{{ plan.width }}"
      rows: "{{ plan.height }}"
      cell: "{{ s }}"
      elements: []

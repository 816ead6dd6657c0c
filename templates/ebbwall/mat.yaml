# A plan at playing size. Seams fall between squares.
extends: builtin:ebbwall/plan
let: {s: "{{ options.space }}", m: 12, floor_tag: "{{ name }}"}
elements:
  - use: lettered
  - text: {style: title, x: 12, bottom: 4, width: 36, height: 10, size: 22, min_size: 9, text: "{{ name }}"}
  - use: {part: stamp, with: {source: house}, x: 50, bottom: 6.5, width: 20, height: 4.6}
  - use:
      if: plan.rooms and box.width > 360
      part: legend
      with: {across: 9}
      x: 76
      bottom: 4
      width: 280
      height: 10
  # An empty grid tells the press where the poster may be cut.
  - grid:
      x: "{{ m }}"
      y: "{{ m }}"
      columns: "{{ plan.width }}"
      rows: "{{ plan.height }}"
      cell: "{{ s }}"
      elements: []

# One room at playing size.
extends: builtin:ebbwall/plan
let: {s: "{{ options.space }}"}
elements:
  - group:
      clip: true
      elements:
        - use: plan
  - text:
      text: ":house: House"
      style: label
      right: "{{ 2.2 + s * 0.06 }}"
      bottom: "{{ 2.6 + s * 0.04 }}"
      width: auto
      padding: 0 0.6
      radius: 0.8
      fill: white
      size: 6.5
      spacing: 0
      align: right
      color: house
  # An empty grid tells the press where a large tile may be cut.
  - grid: {columns: "{{ plan.width }}", rows: "{{ plan.height }}", elements: []}

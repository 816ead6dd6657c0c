# One room at playing size.
extends: builtin:ebbwall/plan
let:
  s: "{{ options.space }}"
  label: "{{ plan.rooms[0].label }}"
  floor_tag: "{{ place ~ ' · house' if place and label and s > 24 and label.width > 1 }}"
elements:
  - group:
      clip: true
      elements:
        - use: plan
  - text:
      if: not floor_tag
      text: "{{ place ~ ' · ' if place }}House"
      style: label
      right: "{{ 2.2 + s * 0.06 }}"
      bottom: "{{ 2.6 + s * 0.04 }}"
      width: auto
      padding: 0 0.6
      radius: 0.8
      fill: white
      size: 6.5
      min_size: 6
      spacing: 0
      align: right
      color: house
  # An empty grid tells the press where a large tile may be cut.
  - grid: {columns: "{{ plan.width }}", rows: "{{ plan.height }}", elements: []}

# Measured figures, for the race report, the map's profile and the paper rival.
extends: builtin:cyber-cycles/parts
parts:
  # A `mean` in `unit`, with its `interval`, under a `label` and over a `remark`.
  figure:
    - group:
        fill: neon 13%
        chamfer: 3 0
        elements:
          - text: {text: "{{ label }}", style: label, size: 7.5, x: 3.5, right: 2, y: 2.6, height: 4}
          - text: {text: "{{ mean | fixed(1) }}{{ unit }}", style: display, italic: true, size: 24, min_size: 12, lines: 1, x: 3, right: 16, y: 7, height: 10.5, valign: middle}
          - text: {text: "{{ interval[0] | fixed(1) }} to\n{{ interval[1] | fixed(1) }}", size: 8, leading: 1.05, color: muted, right: 2.5, width: 14, y: 7, height: 10.5, align: right, valign: middle}
          - text: {text: "{{ remark }}", size: 8, min_size: 7, x: 3.5, right: 2, y: 18.5, height: 4.5}
  # A bar of `value` out of `top`, with a whisker over its `interval`.
  gauge:
    - rect: {fill: line 35%, low: {stroke: none, fill: none}}
    - rect: {if: value > 0, width: "{{ box.width * value / top }}", fill: "{{ tone | default('neon') }}"}
    - line: {x1: "{{ box.width * interval[0] / top }}", x2: "{{ box.width * min(interval[1] / top, 1) }}", y1: 50%, y2: 50%, stroke: ink, stroke_width: 0.3}
    - line: {repeat: interval, x1: "{{ box.width * min(item / top, 1) }}", x2: "{{ box.width * min(item / top, 1) }}", y1: 20%, y2: 80%, stroke: ink, stroke_width: 0.3}

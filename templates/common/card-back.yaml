# A back for cards of any size: a lattice that runs off every edge, so that drift can't mark it, and a plaque.
# Extend it and set `label`, `color` or `emblem` under `let:`.
let:
  label: "{{ pack.name }}"
  color: accent
  emblem: sparkle
  k: "{{ min(box.width, box.height) / 63.5 }}"
  step: "{{ 9 * max(k, box.width / 300, box.height / 300) }}"
  reach: "{{ box.height / 2 + 12 }}"
  lines: "{{ ceil((box.width / 2 + reach) / step) }}"
  inset: "{{ max(7 * k, 3) }}"
  plaque: "{{ min(box.height - 2 * inset, (34 if label | length < 60 else 70) * k + 4) }}"
elements:
  - rect: {fill: "{{ color }} 12%", bleed: true, low: hide}
  - section:
      repeat: range(-lines, lines + 1)
      elements:
        - line:
            repeat: [-1, 1]
            as: way
            x1: "{{ box.width / 2 + item * step - way * reach }}"
            x2: "{{ box.width / 2 + item * step + way * reach }}"
            y1: -12
            y2: "{{ box.height + 12 }}"
            stroke: "{{ color }} 35%"
            stroke_width: 0.3
            low: hide
  - group:
      x: "{{ inset }}"
      right: "{{ inset }}"
      cy: 50%
      height: "{{ plaque }}"
      chamfer: "{{ 4 * k }}"
      fill: "{{ color }}"
      elements:
        - rect:
            x: "{{ 1.4 * k }}"
            y: "{{ 1.4 * k }}"
            right: "{{ 1.4 * k }}"
            bottom: "{{ 1.4 * k }}"
            chamfer: "{{ 3.2 * k }}"
            stroke: "{{ color }} 45%"
            stroke_width: 0.25
        - icon:
            name: "{{ emblem }}"
            cx: 50%
            y: "{{ 4.5 * k }}"
            size: "{{ 8 * k }}"
            color: white
            weight: 1.5
            low: {color: "{{ color }}"}
        - text:
            text: "{{ label }}"
            x: "{{ 3.5 * k }}"
            right: "{{ 3.5 * k }}"
            y: "{{ 13 * k }}"
            bottom: "{{ 4 * k }}"
            font: condensed
            bold: true
            size: "{{ max(19 * k, 7) }}"
            min_size: 6
            leading: 1.05
            align: center
            valign: middle
            color: white
            low: {color: "{{ color }}"}

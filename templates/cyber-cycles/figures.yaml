# Measured figures, for the race report, the map's profile and the paper rival.
extends: builtin:cyber-cycles/parts
parts:
  # A `mean` in `unit`, with its `interval`, under a `label` and over a `remark`.
  figure:
    - use:
        part: key_figure
        with:
          label: "{{ label }}"
          value: "{{ mean | fixed(1) }}{{ unit }}"
          aside: "{{ interval[0] | fixed(1) }} to\n{{ interval[1] | fixed(1) }}"
          remark: "{{ remark }}"
  # A bar of `value` out of `top`, with a whisker over its `interval`.
  gauge:
    - chart:
        type: bars
        items: [{value: "{{ value }}", interval: "{{ interval }}"}]
        max: "{{ top }}"
        fill: "{{ tone | default('neon') }}"
        track: line 35%
        axis: false
        labels: false
        value_labels: false

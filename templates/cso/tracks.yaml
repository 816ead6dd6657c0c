# Row: team. A gauge for each resource, on a mat no wider than the middle of the screen that hides it.
extends: builtin:cso/parts
let:
  places: "{{ values.stock_limit + 1 }}"
  step: "{{ 96 / (tables.resources | length) }}"
  rise: "{{ 156 / (values.stock_limit + 1) }}"
styles:
  caption: {font: condensed, bold: true, size: 6.5, min_size: 6, lines: 1, align: center, height: 3.4,
            x: 0.6, right: 0.6}
parts:
  # The numbers stand at the side too, where no marker hides them.
  scale:
    - text:
        repeat: "{{ places }}"
        text: "{{ places - item }}"
        style: [display, centred]
        y: "{{ rise * loop.index0 }}"
        height: "{{ rise }}"
        size: 11
        color: "{{ team.color }}"
  # The track of `resource`, whose `tone` deepens as it fills.
  gauge:
    - group:
        x: 0.4
        right: 0.4
        height: 156
        radius: 2.5
        clip: true
        fill: white
        elements:
          - group:
              repeat: "{{ places }}"
              let: {amount: "{{ places - item }}"}
              y: "{{ rise * loop.index0 }}"
              height: "{{ rise }}"
              elements:
                - rect: {fill: "{{ tone }} {{ 4 + floor(30 * amount / places) }}%", low: hide}
                - line: {if: not loop.first, y: 0, stroke: "{{ tone }} 70%", stroke_width: 0.2}
                - text: {text: "{{ amount }}", style: [display, centred], size: 9}
    - rect: {x: 0.4, right: 0.4, height: 156, radius: 2.5, stroke: "{{ tone }}", stroke_width: 0.35}
    - icon: {name: "{{ resource.icon }}", cx: 50%, y: 157.3, size: 6.4, low: keep}
    - text: {text: "{{ resource.name }}", style: caption, y: 164}
  # Under the gauges of the resources in `kind`, their name and the building that makes them.
  source:
    - text:
        let: {maker: "{{ {'ore': 'extractor', 'mineral': 'refinery', 'part': 'factory'}[kind.key] }}"}
        text: ":{{ maker }}: {{ {'ore': 'Ore', 'mineral': 'Minerals', 'part': 'Parts'}[kind.key] }}"
        style: [display, centred]
        size: 9.5
        color: white
        fill: "{{ team.color }}"
        radius: 1
  # Where units wait between the Commit and Deploy steps.
  yard:
    - rect: {radius: 2.5, fill: white, stroke: "{{ team.color }}"}
    - text: {text: New<br>units, style: [display, centred], y: 2, height: 11, size: 12, color: "{{ team.color }}"}
    - column:
        y: 22
        bottom: 36
        align: center
        valign: spread
        elements:
          - icon:
              repeat: [helicopter, tank, squad, infiltrator, engineer]
              name: "{{ item }}"
              size: 13
              color: "{{ team.color }} 30%"
              decoration: true
              low: {size: 8}
    - text:
        text: Paid for in the Commit step. Any number may wait here.
        font: condensed
        size: 8
        align: center
        valign: bottom
        padding: 2 1.5
elements:
  - rect: {fill: manila 60%, bleed: true, low: hide}
  - rect: {height: 9.5, fill: "{{ team.color }}", bleed: true, low: hide}
  - line: {y: 9.5, x: 3, right: 3, stroke: "{{ team.color }}", low: only}
  - text:
      text: ":{{ team.emblem }}: Team {{ team.name }}"
      style: [display, one_line]
      x: 4
      y: 3
      width: 70
      height: 5.5
      size: 13
      color: white
      valign: middle
  - text: {text: This edge to the screen, style: label, x: 76, right: 4, y: 4.2, height: 4, color: white, align: right}
  - use: {part: scale, x: 2.5, y: 11, width: 6, height: 156}
  - use:
      repeat: tables.resources
      as: resource
      let: {tone: "{{ '#96601c' if resource.kind == 'ore' else resource.color }}"}
      part: gauge
      x: "{{ 8.5 + step * loop.index0 }}"
      y: 11
      width: "{{ step }}"
      height: 168
  - row:
      x: 8.9
      y: 179
      width: 96
      height: 6
      gap: 0.8
      elements:
        - use:
            repeat: tables.resources | group('kind')
            as: kind
            part: source
            width: "{{ step * kind.count - 0.8 }}"
            height: 6
  - use: {part: yard, x: 105.5, y: 11, width: 22, height: 174}

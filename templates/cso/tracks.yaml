# Row: team. A track for each resource. The numbers stand above too, where no marker hides them.
extends: builtin:cso/parts
let: {places: "{{ values.stock_limit + 1 }}"}
parts:
  numbers:
    - grid:
        columns: "{{ places }}"
        rows: 1
        cell: [12, 5]
        elements: [{text: {text: "{{ item - 1 }}", style: [display, centred], size: 10, color: white}}]
elements:
  - rect: {height: 8, fill: "{{ team.color }}", bleed: true}
  - text:
      {text: ":{{ team.emblem }}: {{ team.name }}", style: [display, one_line], x: 3, y: 2.6, width: 25, height: 5,
       size: 11, color: white, valign: middle}
  - use: {part: numbers, x: 29, y: 2.6}
  - group:
      repeat: tables.resources
      as: resource
      let: {step: "{{ 96 / loop.length }}"}
      y: "{{ 8 + step * loop.index0 }}"
      height: "{{ step }}"
      elements:
        - rect: {fill: "{{ resource.color }} {{ 9 if loop.index is odd else 15 }}%", bleed: true, low: hide}
        - icon: {name: "{{ resource.icon }}", x: 3, cy: 50%, size: 6}
        - text:
            text: "{{ resource.name }}"
            font: condensed
            bold: true
            size: 8.5
            min_size: 6
            lines: 1
            x: 10.3
            y: 2.2
            width: 18
            height: 4
        - text:
            text: "{{ resource.kind }}"
            style: label
            size: 6
            x: 10.3
            y: 6.2
            width: 18
            height: 3
            color: ink 85%
        - grid:
            x: 29
            columns: "{{ places }}"
            rows: 1
            cell: [12, "{{ step }}"]
            stroke: muted 60%
            stroke_width: 0.2
            elements: [{text: {text: "{{ item - 1 }}", style: centred, size: 8, color: ink 80%}}]
  - rect: {y: 104, height: 0.6, fill: "{{ team.color }}", bleed: true}
  - text: {text: New units, style: display, x: 4, y: 108, width: 40, size: 13, color: "{{ team.color }}"}
  - text: {text: "Paid for in the Commit step. Any number may wait here.", x: 4, y: 114, width: 44, height: 8, size: 8}
  - rect: {x: 51, y: 106.5, right: 3, bottom: 2.5, radius: 1.5, stroke: "{{ team.color }}", dash: 1.5 1}
  - row:
      x: 51
      y: 106.5
      right: 3
      bottom: 2.5
      gap: 22
      align: center
      valign: middle
      elements:
        - icon:
            {repeat: [commander, scientist, operative], name: "{{ item }}", size: 10, color: "{{ team.color }} 30%",
             decoration: true}

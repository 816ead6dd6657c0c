extends: builtin:cyber-cycles/parts
let: {places: "{{ min(values.first_place_points, 20) }}"}
styles:
  ruled: {width: 16, align: center, valign: middle, stroke: line, stroke_width: 0.15}
elements:
  - column:
      gap: 3
      elements:
        - use: {part: masthead, with: {title: Score sheet, note: "{{ pack.name }}"}}
        - text:
            text: >-
              As each cycle finishes, write its number on the next free line, under its team. A team scores the points
              of all its lines; equal totals go to the better best place.
            size: 9
        - row:
            height: 11
            elements:
              - text: {text: Place, style: label, width: 16, align: center, valign: middle}
              - text: {text: Points, style: label, width: 16, align: center, valign: middle}
              - text:
                  repeat: game.entrants
                  text: ":{{ item.team.emblem }}: {{ item.name }}"
                  style: display
                  size: 13
                  min_size: 7
                  lines: 1
                  padding: 0 1
                  align: center
                  valign: middle
                  chamfer: 0 3 0 0
                  fill: "{{ item.team.color }}"
                  color: "{{ 'white' if item.team.dark else 'ink' }}"
        - column:
            grow: 1
            elements:
              - row:
                  repeat: places
                  as: place
                  grow: 1
                  fill: "{{ 'neon 10%' if place is odd }}"
                  low: {fill: none}
                  elements:
                    - text: {text: "{{ place }}", font: heading, style: ruled, size: 11}
                    - text:
                        text: "{{ values.first_place_points + 1 - place }}"
                        style: [display, ruled]
                        color: accent
                        size: 14
                    - rect: {repeat: game.entrants, stroke: line, stroke_width: 0.15}
        - row:
            height: 15
            elements:
              - text: {text: Total, style: display, italic: true, width: 32, size: 15, align: center, valign: middle}
              - rect: {repeat: game.entrants, stroke: ink, stroke_width: 0.5}

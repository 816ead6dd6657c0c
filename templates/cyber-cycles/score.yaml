# A table for each race of a series: as many as fit, for this many teams.
extends: builtin:cyber-cycles/parts
let:
  places: "{{ min(values.first_place_points, options.players * values.cycles, 20) }}"
  table_height: "{{ 17 + 8.5 * ceil(places / 10) + 8.2 * options.players }}"
  races: "{{ 2 * min(218 // table_height, 4) }}"
styles:
  ruled: {stroke: line, stroke_width: 0.2}
  column_name: {size: 6, spacing: 0, align: center, valign: middle}
parts:
  points_strip:
    - grid:
        columns: "{{ places if places <= 10 else ceil(places / 2) }}"
        items: "{{ range(1, places + 1) }}"
        height: "{{ 8.5 * ceil(places / 10) - 0.5 }}"
        gap: 0.6
        fill: neon 13%
        elements:
          - text:
              text: "{{ item }}{{ ['st', 'nd', 'rd'][item - 1] if item < 4 else 'th' }}"
              y: 0.4
              height: 2.8
              size: 6.5
              align: center
              color: muted
          - text: {text: "{{ values.first_place_points + 1 - item }}", style: [display, centred], y: 3, size: 11}
  race:
    - column:
        gap: 1
        elements:
          - row:
              height: 8
              gap: 3
              elements:
                - text:
                    text: "Race {{ number }}"
                    style: [display, centred]
                    width: 25
                    italic: true
                    size: 13
                    fill: ink
                    color: white
                    chamfer: 0 3 0 0
                - text: {text: Track, style: label, width: 10, valign: bottom}
                - line: {y1: 100%, y2: 100%, x1: 0, x2: 100%, stroke: line}
          - use: points_strip
          - column:
              grow: 1
              elements:
                - row:
                    height: 3.6
                    elements:
                      - space: {width: 22}
                      - text:
                          repeat: values.cycles
                          text: "{{ 'Cycle ' if values.cycles < 5 }}{{ item }}"
                          style: [label, column_name]
                      - text: {repeat: [Total, Series], text: "{{ item }}", style: [label, column_name], width: 12}
                - row:
                    repeat: game.entrants
                    as: entrant
                    grow: 1
                    elements:
                      - text:
                          text: ":{{ entrant.team.emblem }}: {{ entrant.name }}"
                          style: [display, one_line]
                          width: 22
                          size: 9.5
                          padding: 0 1.5
                          valign: middle
                          fill: "{{ entrant.team.color }}"
                          color: "{{ 'white' if entrant.team.dark else 'ink' }}"
                      - rect: {repeat: values.cycles, style: ruled}
                      - rect: {width: 12, stroke: ink, stroke_width: 0.35}
                      - rect: {width: 12, stroke: ink, stroke_width: 0.35, fill: neon 13%, low: {fill: none}}
elements:
  - column:
      y: 0
      bottom: 4
      gap: 3
      elements:
        - use: {part: masthead, with: {title: Score sheet, note: "{{ options.players }} teams, {{ races }} races"}}
        - text:
            text: >-
              As a cycle finishes, cross off the best place left, and write its points in that cycle's box.
              **For a series** (a house rule), agree how many races to run, and keep each team's running total under
              Series. The highest wins; in a tie, whoever did better in the last race.
            size: 9
        - grid:
            grow: 1
            columns: 2
            gap: 6 4
            items: "{{ range(1, races + 1) }}"
            elements:
              - use: {part: race, with: {number: "{{ item }}"}}

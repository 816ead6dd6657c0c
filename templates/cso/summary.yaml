extends: builtin:cso/parts
parts:
  turn_steps:
    - row:
        gap: 1.5
        elements:
          - column:
              repeat: tables.texts | where('topic', 'turn')
              fill: manila 60%
              chamfer: 0 5 0 0
              padding: 2.5
              gap: 1.5
              elements:
                - icon: {name: "{{ item.icon }}", size: 9, color: accent, weight: 1.7}
                - text: {text: "{{ loop.index }} {{ item.title }}", style: display, size: 12, min_size: 8, lines: 1}
                - text: {text: "{{ item.text | expand }}", size: 9}
  fighting:
    - row:
        gap: 7
        elements:
          - column:
              gap: 2.2
              elements:
                - heading: When your stack enters and finds…
                - use: {repeat: "tables.texts | where('topic', 'entering')", part: case}
                - section:
                    repeat: tables.texts | where('topic', 'fire')
                    elements:
                      - heading: {text: ":fire: {{ item.title }}", before: 1}
                      - text: {text: "{{ item.text | expand }}", size: 9.5}
          - column:
              gap: 2.2
              valign: spread
              elements:
                - heading: Combat
                - use: {repeat: "tables.texts | where('topic', 'combat')", part: numbered}
  units_and_data:
    - row:
        gap: 7
        elements:
          - column:
              gap: 2
              elements:
                - heading: Commander units
                - grid:
                    columns: 3
                    gap: 2
                    items: "{{ game.stacks_a }}"
                    elements:
                      - column:
                          align: center
                          gap: 1
                          elements:
                            - piece: {component: stacks-a, name: "{{ item.name }}", size: 24}
                            - text: {text: "{{ item.p.cost_text }}", size: 9, align: center}
                - text:
                    text: ":damage: damage   :toughness: toughness   :movement: move hidden/revealed"
                    size: 8
                    color: muted
                    align: center
          - column:
              gap: 1
              elements:
                - heading: ":data: Transmit"
                - use: data
elements:
  - column:
      gap: 3.5
      min_scale: 0.86
      valign: spread
      elements:
        - use: {part: masthead, with: {title: Turn and combat, note: "One action for each unit, each turn"}}
        - use: turn_steps
        - use: fighting
        - use: units_and_data
        - text:
            text: >-
              **Destroy the enemy Headquarters to win.** After turn {{ values.turn_limit }}:
              {{ values.points.building }} points a building, {{ values.points.unit }} a fighting
              unit:house:.<br>:house: house value, as are the order of a turn and all costs   :ruling: ruling
            size: 9
            align: center
            padding: 2
            fill: manila 60%

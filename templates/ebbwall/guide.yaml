# What each piece is for, and the house rules of a building with plans.
extends: builtin:ebbwall/steps
let:
  type_size: "{{ 8.5 if game.has_plans else 10 }}"
  said: "{{ values.pieces }}"
  entries:
    - {name: Tokens, text: "{{ said.tokens }}", of: tokens, pictures: [Terminal, Cache], shown: true}
    - name: Mandatory guards
      text: "{{ said.guards }}"
      of: figure
      pictures: "{{ game.tokens | where('kind', 'guard') | map('name') }}"
      shown: "{{ game.tokens | any('kind', 'guard') }}"
    - {name: Hallway units, text: "{{ said.hallway }}", of: figure, pictures: [Hallway unit 1],
       shown: "{{ game.has_plans }}"}
    - {name: Bots, text: "{{ said.bots }}", of: figure, pictures: [Bot 1], shown: "{{ game.has_plans }}"}
    - {name: Sample units, text: "{{ said.samples }}", of: unit-cards,
       shown: "{{ not essentials and game.unit_cards | any('source', 'house') }}"}
    - {name: Blank unit cards, text: "{{ said.blanks }}", of: blank-cards,
       shown: "{{ not essentials and options.blanks > 0 }}"}
    - {name: Room cards, text: "{{ said.rooms }}", of: room-cards, shown: "{{ not essentials }}"}
    - name: "{{ 'Personal Elevator tile' if game.has_plans else 'Tiles' }}"
      text: "{{ said.elevator if game.has_plans else said.house_tiles }}"
      of: elevator-tile
      shown: "{{ not essentials }}"
parts:
  house_rule:
    - row:
        gap: 2.5
        elements:
          - group:
              size: 10
              elements:
                - rect: {fill: accent, chamfer: 0 0 2.5 0}
                - icon: {name: "{{ item.icon }}", x: 1.8, y: 1.8, size: 6.4, color: white, weight: 1.7}
          - column:
              gap: 0.6
              elements:
                - text: {style: title, size: 11, text: "{{ item.name }}"}
                - text: {size: 9, leading: 1.18, text: "{{ item.text }}"}
  # with: entry
  picture:
    - piece: {if: "entry.of not in ['tokens', 'figure']", component: "{{ entry.of }}", stroke: line}
    - section:
        if: entry.of in ['tokens', 'figure']
        let: {side: "{{ min(box.width, box.height) * 0.53 }}", is_figure: "{{ entry.of == 'figure' }}"}
        elements:
          - piece:
              component: "{{ 'twins' if is_figure else 'tokens' }}"
              name: "{{ entry.pictures[0 if is_figure else 1] }}"
              right: 0
              y: "{{ box.height / 2 - side * 0.06 }}"
              size: "{{ side }}"
              stroke: line
          - piece:
              component: tokens
              name: "{{ entry.pictures[0] }}"
              y: "{{ box.height / 2 - side * 0.94 }}"
              size: "{{ side }}"
              stroke: line
elements:
  - column:
      gap: 3
      elements:
        - use:
            {part: masthead, with: {title: Guide, source: house, lit: [1, 2, 3], of: "{{ game.source }}"}, height: 21}
        - section:
            if: game.has_plans
            elements:
              - text: {style: section, text: House rules for this building}
              - row:
                  repeat: values.house_rules | batch(2)
                  as: pair
                  gap: 7
                  before: 1.6
                  elements:
                    - use: {repeat: pair, part: house_rule}
        - text: {style: section, before: "{{ 2 if game.has_plans else 0 }}", text: The kit's pieces}
        - grid:
            items: "{{ entries | where('shown') }}"
            columns: "{{ 2 if game.has_plans else 1 }}"
            gap: 7 2.5
            grow: 1
            elements:
              - row:
                  gap: "{{ 3 if game.has_plans else 7 }}"
                  padding: 2 2.5
                  fill: accent 6%
                  chamfer: 0 0 3 0
                  valign: middle
                  elements:
                    - use:
                        part: picture
                        with: {entry: "{{ item }}"}
                        width: "{{ 21 if game.has_plans else 34 }}"
                        height: "{{ box.height }}"
                    - column:
                        gap: 0.8
                        elements:
                          - text: {style: title, size: "{{ type_size * 1.3 }}", text: "{{ item.name }}"}
                          - text: {size: "{{ type_size }}", leading: 1.18, text: "{{ item.text }}"}
        - text: {style: fine, text: "{{ values.texts.unofficial }}"}

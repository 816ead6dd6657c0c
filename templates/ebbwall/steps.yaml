# The rules that several pages print: setting up a floor, changing floors, the rulings and their sources.
extends: builtin:ebbwall/look
let:
  step_size: 8.5
  on_tiles: "{{ options.tiles and not options.mat and not essentials }}"
  lay_a_plan: >-
    {{ 'Lay out the floor’s mat.' if options.mat else
    'Lay this floor’s room and hallway tiles on the grid, upright, on the spaces that they name. A space with no tile
    is outside.' if on_tiles else
    'Copy the plan onto squared paper whose spaces each hold one of the game’s chips.' }}
parts:
  step:
    required: [n, text]
    defaults: {detail: "", origin: ""}
    elements:
      - row:
          gap: 1.8
          valign: top
          elements:
            - text:
                text: "{{ n }}"
                style: figure
                width: 4.2
                height: 4.2
                size: 9
                color: white
                fill: accent
                chamfer: 0 0 1.2 0
                low: {fill: white, stroke: accent, color: accent}
            - text:
                text: "{{ text }}{{ ' *(' ~ origin ~ ')*' if origin }}{{ '<br>**' ~ detail ~ '**' if detail }}"
                size: "{{ step_size }}"
                leading: 1.18
                padding: 0.3 0 0 0
  # For any floor. with: lay, the first step; and first, whether the game begins here
  setting-up:
    - column:
        gap: "{{ step_size * 0.16 }}"
        elements:
          - text: {style: section, text: Set up a floor}
          - use:
              repeat:
                - ["{{ lay }}", ""]
                - ["{{ values.texts.chips }}", ""]
                - ["{{ rule.surveillance }}", "player\_aid"]
                - ["{{ values.texts.guards }}", "player\_aid"]
                - ["{{ rule.hallway_posts }}", "player\_aid"]
                - ["{{ rule.base }}", ""]
                - ["{{ values.texts.network | expand if first }}", "player\_aid"]
              if: item[0]
              part: step
              with: {n: "{{ loop.index }}", text: "{{ item[0] }}", origin: "{{ item[1] }}"}
  changing:
    - column:
        gap: "{{ step_size * 0.16 }}"
        elements:
          - text: {style: section, text: Change floors}
          - use:
              repeat:
                - "{{ rule.leaving }}"
                - Take away the rooms that the next floor doesn't have.
                - Set up the next floor by steps 1 to 6. A room that stays may have a new place.
              part: step
              with: {n: "{{ ['A', 'B', 'C'][loop.index0] }}", text: "{{ item }}"}
  rulings:
    - column:
        gap: 1.2
        elements:
          - row:
              gap: 2
              elements:
                - text: {style: section, text: Rulings}
                - use: {part: stamp, with: {source: ruling}, width: 22}
          - text:
              repeat: >-
                ([{'name': 'Guards', 'ruling': values.texts.guards_ruling},
                {'name': 'Patrols', 'ruling': values.texts.patrol_ruling | default('')}]
                + game.traits | where('source', 'official')) | where('ruling')
              let: {number: N}
              text: "**{{ loop.index }}. {{ item.name }}.** {{ item.ruling | expand }}"
              size: "{{ step_size }}"
              leading: 1.18
  # with: words, which go before the aid's credit
  credit:
    defaults: {words: "{{ values.texts.unofficial }}"}
    elements:
      - row:
          gap: 3
          valign: middle
          elements:
            - text: {style: fine, text: "{{ words }}"}
            - use: {part: stamp, with: {source: aid}, width: 23, height: 4.6}
            - text: {style: fine, text: "{{ values.texts.aid }}"}

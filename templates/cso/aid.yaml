# Row: team. Every action and every step of a fight, on one page.
extends: builtin:cso/parts
styles:
  page_header_title: {fill: "{{ team.color }}"}
  heading2: {size: 11.5, before: 0}
  small: {size: 9.2, leading: 1.2}
  numbered_step: {gap: 1.8}
  numbered_step_number: {width: 4.6, height: 4.6, size: 8}
  numbered_step_text: {size: 9.2, leading: 1.2}
parts:
  turn_steps:
    - row:
        gap: 1.2
        elements:
          - column:
              repeat: tables.texts | where('topic', 'turn')
              fill: manila 60%
              chamfer: 0 4 0 0
              padding: 2
              gap: 1
              elements:
                - text: {text: "{{ loop.index }} :{{ item.icon }}: {{ item.title }}", style: display, size: 10.5}
                - text: {text: "{{ item.text | expand }}", style: small}
  # What the unit `of` may do, under its `name` and `sign`.
  unit_actions:
    - column:
        gap: 0.7
        elements:
          - text: {text: ":{{ sign }}: {{ name }}", style: display, size: 10.5, color: accent}
          - text:
              repeat: tables.texts | where('topic', 'action') | where('of', of)
              text: "**{{ item.title }}.** {{ item.text | expand }}"
              style: small
  reminder:
    - text: {text: "**{{ title }}.** {{ (tables.texts | where('topic', topic) | first).text | expand }}", style: small}
  hosts:
    - column:
        gap: 0.5
        elements:
          - text: {text: ":data: Data", style: display, size: 10.5, color: accent}
          - text:
              repeat: "[{'name': 'A stack', 'data': 'A look at its units.'}] + (game.pieces | where('data'))"
              text: "**{{ item.name }}.** {{ item.data | expand }}"
              style: small
elements:
  - column:
      gap: 2.5
      min_scale: 0.87
      valign: spread
      elements:
        - use:
            part: masthead
            with: {title: ":{{ team.emblem }}: Team {{ team.name }}", note: One action each. Then turn it sideways.}
        - use: turn_steps
        - column:
            gap: 1
            elements:
              - use: {part: reminder, with: {topic: supply, title: ":drop-zone: Supply"}}
              - use: {part: reminder, with: {topic: deploy, title: ":headquarters: Deploy"}}
        - row:
            gap: 6
            elements:
              - column:
                  gap: 1.8
                  elements:
                    - heading: ":scientist: Scientist"
                    - use: {part: unit_actions, with: {of: researcher, name: Researcher, sign: researcher}}
                    - use: {part: unit_actions, with: {of: engineer, name: Engineer, sign: engineer}}
                    - heading: {text: ":operative: Operative", before: 1}
                    - use: {part: unit_actions, with: {of: infiltrator, name: Spy, sign: infiltrator}}
                    - use: {part: unit_actions, with: {of: enforcer, name: Enforcer, sign: enforcer}}
                    - use: hosts
              - column:
                  gap: 1.8
                  elements:
                    - heading: ":commander: Commander"
                    - use: {part: unit_actions, with: {of: stack, name: Stack, sign: layers}}
                    - text: {text: When a stack enters a space, style: display, size: 10.5, color: accent}
                    - use: {repeat: "tables.texts | where('topic', 'entering')", part: numbered}
                    - text: {text: A fight, style: display, size: 10.5, color: accent}
                    - use: {repeat: "tables.texts | where('topic', 'combat')", part: numbered}
        - column:
            gap: 1
            elements:
              - use: {part: reminder, with: {topic: split, title: ":layers: Splitting"}}
              - use: {part: reminder, with: {topic: siege, title: ":beaten: Sieges"}}
        - text:
            text: >-
              {{ (tables.texts | where('topic', 'goal') | first).text | expand }}
              {{ (tables.texts | where('topic', 'limit') | first).text | expand }}
            style: small
            padding: 2 3
            fill: manila 60%

# From one floor to the next, step by step.
extends: builtin:ebbwall/steps
parts:
  # with: n, title, items
  list:
    - column:
        gap: 0.7
        elements:
          - use: {part: step, with: {n: "{{ n }}", text: "**{{ title }}**"}}
          - text: {if: not items, style: fine, text: No rooms.}
          - row:
              repeat: items
              let:
                high: "{{ min(9, (box.height - 5) / longest - 0.7) }}"
                returns: "{{ 0 if c.has_plan else item.returns }}"    # a plan's tiles are for their own floors
              height: "{{ high }}"
              gap: 1.6
              padding: 0 1.6
              valign: middle
              chamfer: 0 0 1.5 0
              fill: "{{ 'cache 22%' if returns else 'accent 7%' }}"
              low: {fill: none, stroke: line, stroke_width: 0.2}
              elements:
                - use: {part: tick, size: "{{ min(3.4, high - 0.6) }}"}
                - icon: {name: "{{ item.icon }}", size: "{{ min(4.6, high - 0.4) }}", color: accent, weight: 1.8}
                - text:
                    text: "{{ item.name }}"
                    style: [title, one_line]
                    upper: false
                    size: "{{ max(6, min(11, high * 2.4)) }}"
                - text:
                    let:
                      note: >-
                        {{ 'for floor ' ~ returns if returns else 'turns' if item.turns
                        else 'to ' ~ item.at if item.at and (item.moves or n == 4) }}
                    if: note
                    text: "{{ note }}"
                    width: auto
                    size: 7.5
                    leading: 1
  # with: kind, count
  change:
    - row:
        gap: 2
        valign: middle
        elements:
          - use: {part: chip, size: 7.5}
          - text:
              text: "**{{ count.new | plural(kind) }}**<br>Floor {{ c.old }} had {{ count.old }}."
              style: body
              leading: 1.1
elements:
  - column:
      gap: 5
      elements:
        - column:
            repeat: game.changeovers
            as: c
            grow: "{{ 10 + longest }}"
            gap: 1.8
            let:
              later: "{{ c.remove | where('returns') }}"
              longest: "{{ max(c.keep | length, c.add | length, c.remove | length) }}"
            elements:
              - use:
                  part: masthead
                  with: {title: "{{ c.name }}", source: "{{ c.source }}", lit: ["{{ c.old }}", "{{ c.new }}"]}
                  height: 21
              - use: {part: step, with: {n: 1, text: "{{ rule.leaving }}"}}
              - row:
                  grow: 1
                  gap: 4
                  elements:
                    - use: {part: list, with: {n: 2, title: Take these rooms away., items: "{{ c.remove }}"}}
                    - use: {part: list, with: {n: 3, title: Keep these rooms., items: "{{ c.keep }}"}}
                    - use: {part: list, with: {n: 4, title: Add these rooms., items: "{{ c.add }}"}}
              - use:
                  part: step
                  with:
                    n: 5
                    text: >-
                      {{ 'Swap the mat, which has the rooms in their places.' if c.has_plan and options.mat else
                      'Use the tiles that name floor ' ~ c.new ~ '.' if c.has_plan and options.tiles else
                      'Lay the rooms out as the floor’s plan shows.' if c.has_plan or c.source != 'official' else
                      'Lay the rooms out as the floorplan book shows.' }}
                      {{ 'Keep at hand for floor ' ~ later[0].returns ~ ': ' ~ later | map('name') | listing ~ '.'
                      if later and not c.has_plan }}
                      **Personal Elevator:** {{ values.texts.elevator | last }} {{ rule.elevator_door if c.has_plan }}
              - use: {part: step, with: {n: 6, text: "{{ values.texts.chips }}"}}
              - use:
                  part: step
                  with:
                    n: 7
                    text: "{{ rule.surveillance }} {{ values.texts.guards }} {{ rule.hallway_posts }}"
                    origin: player aid
              - row:
                  gap: 3
                  padding: 1.2 2.5
                  fill: accent 7%
                  chamfer: 0 0 2.5 0
                  valign: middle
                  elements:
                    - use: {part: change, with: {kind: terminal, count: "{{ c.terminals }}"}}
                    - use: {part: change, with: {kind: cache, count: "{{ c.caches }}"}}
                    - use: {part: chip, with: {kind: guard}, size: 7.5}
                    - text:
                        text: >-
                          **{{ c.guards | length | plural('mandatory guard') }} of level
                          {{ c.new }}**<br>{{ c.guards | listing }}
                        style: body
                        grow: 1.5
                        leading: 1.1

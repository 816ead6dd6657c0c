# From one floor to the next, step by step.
extends: builtin:ebbwall/steps
parts:
  # with: title, items; and n, its number if it is a step
  list:
    - column:
        gap: 0.7
        elements:
          - use: {if: n, part: step, with: {n: "{{ n }}", text: "**{{ title }}**"}}
          - text: {if: not n, style: label, height: 4.2, valign: bottom, text: "{{ title }}"}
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
                - use: {if: n, part: tick, size: "{{ min(3.4, high - 0.6) }}"}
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
                        else item.at if item.at and n != 2 }}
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
              # With tiles, a room that stays gets a new tile unless it is the same in every way.
              tiled: "{{ c.has_plan and on_tiles }}"
              whole: "{{ c.has_plan and not on_tiles }}"
              loose: "{{ game.elevator[0].name }}"
              swapped: "{{ c.keep | where('same_tile', '==', false) | where('name', '!=', loose) if tiled else [] }}"
              kept: "{{ c.keep | where('name', 'not in', swapped | map('name')) }}"
              hallways: [{name: Every hallway, icon: split, returns: 0, turns: false, at: ""}]
              going: "{{ c.remove + swapped + (hallways if tiled else []) }}"
              coming: "{{ c.add + swapped + (hallways if tiled else []) }}"
              longest: "{{ max(kept | length, going | length, coming | length) }}"
              titles: >-
                {{ ['Rooms that go', 'Rooms that stay', 'New rooms'] if whole else
                ['Take these tiles away.', 'Keep these tiles.', 'Lay these tiles of floor ' ~ c.new ~ '.'] if tiled
                else ['Take these rooms away.', 'Keep these rooms.', 'Add these rooms.'] }}
              next: "{{ 3 if whole else 5 }}"
            elements:
              - use:
                  part: masthead
                  with: {title: "{{ c.name }}", source: "{{ c.source }}", lit: ["{{ c.old }}", "{{ c.new }}"]}
                  height: 21
              - use: {part: step, with: {n: 1, text: "{{ rule.leaving }}"}}
              - use:
                  if: whole
                  part: step
                  with:
                    n: 2
                    text: >-
                      {{ 'Swap the mat for floor ' ~ c.new ~ '’s.' if options.mat else
                      'Copy floor ' ~ c.new ~ '’s plan onto fresh paper.' }}
                      The hallways change, and a room that stays may have a new place or new doors.
              - row:
                  grow: 1
                  gap: 4
                  elements:
                    - use:
                        repeat: "[going, kept, coming]"
                        part: list
                        with:
                          n: "{{ 0 if whole else loop.index + 1 }}"
                          title: "{{ titles[loop.index0] }}"
                          items: "{{ item }}"
              - use:
                  part: step
                  with:
                    n: "{{ next }}"
                    text: >-
                      {{ '' if c.has_plan else 'Lay the rooms out as the floorplan book shows.'
                      if c.source == 'official' else 'Lay the rooms out to a plan of your own.' }}
                      {{ 'Keep at hand for floor ' ~ later[0].returns ~ ': ' ~ later | map('name') | listing ~ '.'
                      if later and not c.has_plan }}
                      **Personal Elevator:** {{ 'Lift it, with any bots, to change its host.' if c.has_plan }}
                      {{ elevator_rules | last }}
              - use:
                  part: step
                  with:
                    n: "{{ next + 1 }}"
                    text: >-
                      {{ values.texts.chips }}
                      {{ 'Floor ' ~ c.new ~ '’s sheet lists the spaces for this step and the next.' if c.has_plan }}
              - use:
                  part: step
                  with:
                    n: "{{ next + 2 }}"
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

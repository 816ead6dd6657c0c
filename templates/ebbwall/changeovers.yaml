# What to take off the table and what to put on it, between one floor and the next.
extends: builtin:ebbwall/look
parts:
  # with: title, items
  list:
    - column:
        gap: 1.2
        elements:
          - text: {style: section, text: "{{ title }} · {{ items | length }}"}
          - text: {if: not items, style: fine, text: No rooms.}
          - row:
              repeat: items
              let:
                longest: "{{ max(c.keep | length, c.add | length, c.remove | length) }}"
                high: "{{ min(13, (box.height - 7) / longest - 1.2) }}"
              height: "{{ high }}"
              gap: 1.8
              padding: 0 2
              valign: middle
              chamfer: 0 0 2 0
              fill: "{{ 'cache 22%' if item.returns else 'accent 7%' }}"
              elements:
                - use: {part: tick, size: "{{ min(4, high - 0.8) }}"}
                - icon:
                    name: "{{ item.icon }}"
                    size: "{{ min(5.5, high - 0.8) }}"
                    color: accent
                    weight: 1.8
                    low: {weight: 1.3}
                - text:
                    text: "{{ item.name }}"
                    style: [title, one_line]
                    upper: false
                    size: "{{ min(11.5, high * 2.4) }}"
                - text:
                    let:
                      note: >-
                        {{ ':hand: floor ' ~ item.returns if item.returns else 'turns' if item.turns
                        else 'to ' ~ item.at | split('-') | first if item.at and (item.moves or title == 'Come') }}
                    if: note
                    text: "{{ note }}"
                    width: auto
                    size: 7.5
                    bold: true
  # with: kind, count
  change:
    - row:
        gap: 2.5
        valign: middle
        elements:
          - use: {part: chip, size: 10}
          - text:
              let: {more: "{{ count.new - count.old }}"}
              text: "{{ '+' if more > 0 else '−' if more < 0 else '±' }}{{ more | abs }}"
              style: figure
              width: 10
              size: 21
              min_size: 10
          - text: {style: body, leading: 1.1, text: "**{{ kind | capitalize }}s**<br>{{ count.old }} → {{ count.new }}"}
elements:
  - column:
      gap: 7
      elements:
        - column:
            repeat: game.changeovers
            as: c
            grow: 1
            gap: 3
            elements:
              - use:
                  part: masthead
                  with: {title: "{{ c.name }}", source: "{{ c.source }}", lit: ["{{ c.old }}", "{{ c.new }}"]}
                  height: 21
              - row:
                  grow: 1
                  gap: 5
                  elements:
                    - use: {part: list, with: {title: Go, items: "{{ c.remove }}"}}
                    - use: {part: list, with: {title: Stay, items: "{{ c.keep }}"}}
                    - use: {part: list, with: {title: Come, items: "{{ c.add }}"}}
              - text:
                  let: {later: "{{ c.remove | where('returns') }}"}
                  if: later
                  text: ":hand: **Keep at hand** for floor {{ later[0].returns }}: {{ later | map('name') | listing }}."
                  style: body
                  padding: 1.5 3
                  fill: cache 22%
                  chamfer: 0 0 2 0
              - row:
                  gap: 3
                  valign: middle
                  elements:
                    - use: {part: change, with: {kind: terminal, count: "{{ c.terminals }}"}}
                    - use: {part: change, with: {kind: cache, count: "{{ c.caches }}"}}
                    - use: {part: chip, with: {kind: guard}, size: 10}
                    - text:
                        text: >-
                          **{{ c.guards | length | plural('guard') }} of level {{ c.new }}**<br>{{ c.guards | listing }}
                        style: body
                        grow: 1.4
                        leading: 1.1

# The least that plays a new building: half a page of rules, and half a page for each floor.
extends: [builtin:ebbwall/plan, builtin:ebbwall/steps]
let: {step_size: 8}
styles:
  section: {size: 10.5}
parts:
  # with: name, text
  entry:
    - text: {text: "**{{ name }}.** {{ text }}", size: 8, leading: 1.15}
  rules:
    - row:
        gap: 4
        elements:
          - column:
              gap: 1.2
              min_scale: 0.85
              elements:
                - use: {part: setting-up, with: {lay: "{{ lay_a_plan }}", first: true}}
                - text: {style: section, text: Abilities}
                - use:
                    repeat: game.traits | where('source', 'official') | where('kind', 'ability')
                    let: {number: N}
                    part: entry
                    with: {name: "{{ item.name }}", text: "{{ item.text | expand }}"}
          - column:
              gap: 1.2
              min_scale: 0.85
              elements:
                - text: {style: section, text: Patrols}
                - use:
                    repeat: game.traits | where('source', 'official') | where('kind', 'patrol')
                    part: entry
                    with: {name: "{{ item.name }}", text: "{{ item.text | expand }}"}
                - use: rulings
          - column:
              gap: 1.2
              grow: 1.08
              min_scale: 0.85
              elements:
                - text: {style: section, text: Personal Elevator}
                - text: {text: "{{ elevator_rules | join(' ') }}", size: 8, leading: 1.15}
                - text: {style: section, text: House rules}
                - use:
                    {repeat: values.house_rules, part: entry, with: {name: "{{ item.name }}", text: "{{ item.text }}"}}
  next-floor:
    - row:
        gap: 4
        elements:
          - use: {part: step, with: {n: A, text: "**To change floors:** {{ rule.leaving }}"}, grow: 1.7}
          - use: {part: step, with: {n: B, text: "Clear the board. Set up the next floor by steps\_1\_to\_6."}}
  # with: sign, text
  count:
    - row:
        gap: 1.5
        valign: top
        elements:
          - use: {part: chip, with: {kind: "{{ sign }}"}, size: 4.6}
          - text: {text: "{{ text }}", size: 8, leading: 1.15, padding: 0.6 0 0 0}
  half:
    - row:
        gap: 3
        let: {plan: "{{ f.plan }}"}
        elements:
          - text: {if: not plan, style: [body, panel], text: "**Rooms.** {{ f.rooms | map('name') | listing }}."}
          - group:
              if: plan
              elements:
                - use:
                    let: {m: 4.5, s: "{{ min((box.width - 5) / plan.width, (box.height - 5) / plan.height, 14) }}"}
                    part: lettered
                    width: "{{ plan.width * s + 5 }}"
                    height: "{{ plan.height * s + 5 }}"
          - column:
              width: 54
              gap: 1.2
              min_scale: 0.8
              elements:
                - text: {style: title, size: 15, padding: 1.2 2, color: white, fill: accent, text: "{{ f.name }}"}
                - use: {part: count, with: {sign: terminal, text: "**{{ f.terminals | plural('terminal') }}**"}}
                - use: {part: count, with: {sign: cache, text: "**{{ f.caches | plural('cache') }}**"}}
                - use:
                    part: count
                    with:
                      sign: guard
                      text: >-
                        **{{ f.guards | length | plural('mandatory guard') }}**, level {{ f.number }}:
                        {{ f.guards | map('place') | listing }}
                - use:
                    if: plan and plan.hallway_posts
                    part: count
                    with: {sign: hallway, text: "**{{ plan.hallway_posts | length | plural('hallway post') }}**"}
                - text: {if: plan, style: label, before: 1, text: Legend, rule: line}
                - use: {if: plan, part: legend, with: {across: 2, drop: [Terminal, Cache]}, height: 54}
elements:
  - column:
      gap: 2.5
      elements:
        - text:
            text: "Ebbwall · a new building, with house plans"
            style: title
            size: 15
            padding: 1.5 3
            color: white
            fill: {linear: ["{{ night }}", accent], angle: 0}
            chamfer: 0 0 3 0
            low: {fill: white, stroke: accent}
        - use: {if: rules, part: rules, height: "{{ min(130, box.height - 140) }}"}
        - use: {if: not rules, part: next-floor}
        - use: {repeat: together, as: f, part: half, grow: 1}
        - use: {if: rules, part: credit}

# What the rules of edition 2 add to the booklet: rule texts by their topic, and diagrams on the board.
extends: [builtin:cso/booklet, builtin:cso/ground]
defaults: {text_size: "{{ 9.5 if edition > 1 else 10 }}"}
let:
  # Each chapter fills a page of Letter. On taller paper its pictures take up what is spare.
  spare: "{{ max(0, min(18, box.height - 258)) }}"
parts:
  frieze:
    - group:
        height: "{{ 52 + spare }}"
        elements:
          - image: {file: "{{ valley }}", focus: "50% {{ 49 + spare * 0.3 }}%", low: keep}
          - rect: {stroke: ink, low: only}
  rule:
    - paragraph: {repeat: "tables.texts | where('topic', topic)", text: "{{ item.text | expand }}"}
  actions:
    - column:
        gap: 1.2
        padding: 2 2.5
        fill: manila 45%
        chamfer: 0 3 0 0
        elements:
          - text:
              repeat: tables.texts | where('topic', 'action') | where('of', of)
              text: "**{{ item.title }}.** {{ item.text | expand }}"
              size: 9.5
  # A piece as it lies: `turned` when it has acted, and crossed out when it is `lost`.
  laid:
    required: [component]
    defaults: {name: "", face: front, turned: false, lost: false}
    elements:
      - piece:
          component: "{{ component }}"
          name: "{{ name }}"
          face: "{{ face }}"
          rotate: "{{ 90 if turned else 0 }}"
      # The piece fades and the cross has a white edge, since red is lost on a team's colour. It spares the name and
      # the numbers, which the example needs.
      - rect: {if: lost, fill: white, opacity: 0.3, low: hide}
      - path:
          repeat: [{color: white, width: 1.6}, {color: "#e0101a", width: 0.7}]
          as: pen
          if: lost
          d: M2.8 2.8L7.2 6.8M7.2 2.8L2.8 6.8
          view: [10, 10]
          stroke: "{{ pen.color }}"
          stroke_width: "{{ pen.width }}"
          cap: round
          decoration: true
          low: keep
  # A story in `panels`, each a space with its `pieces` and a `text`.
  scenes:
    - row:
        gap: 3
        elements:
          - column:
              repeat: panels
              as: panel
              gap: 1.5
              elements:
                - group:
                    height: "{{ 25 + spare / 2 }}"
                    elements:
                      - use: patch
                      - row:
                          gap: 0.6
                          align: center
                          valign: middle
                          elements:
                            - use:
                                repeat: panel.pieces
                                let: {side: "{{ item.width | default(18) }}"}
                                part: laid
                                width: "{{ side }}"
                                height: "{{ min(side, 18) }}"
                                with:
                                  component: "{{ item.component }}"
                                  name: "{{ item.name | default('') }}"
                                  face: "{{ item.face | default('front') }}"
                                  turned: "{{ item.turned | default(false) }}"
                                  lost: "{{ item.lost | default(false) }}"
                - text: {text: "**{{ loop.index }}.** {{ panel.text }}", size: 9}
  # A space of the board with all that can lie there.
  sample_space:
    - row:
        let: {own: "{{ tables.teams[0].name }}", space: "{{ game.spaces[0] }}"}
        gap: 7
        valign: middle
        elements:
          - group:
              size: "{{ 50 + spare }}"
              scale: "{{ (50 + spare) / 82 }}"
              elements:
                - use: patch
                - text: {text: "{{ space.name }}", style: display, x: 4, y: 4, width: 24, size: 24}
                - text: {text: "opposite {{ space.opposite }}", font: condensed, size: 10, x: 4.3, y: 14, width: 26}
                - piece: {component: surveys, x: 40, y: 2, width: 40, height: 20}
                - piece: {component: counters, name: "{{ own }} extractor", x: 16, y: 23, size: 20}
                - piece: {component: seals, face: back, x: 2, y: 29, size: 14}
                - piece: {component: counters, name: "{{ own }} refinery", x: 46, y: 23, size: 20, rotate: 90}
                - piece: {component: spies-b, face: back, x: 12, y: 43, size: 20}
                - piece: {component: counters, name: "{{ own }} engineer", x: 35, y: 59, size: 20, rotate: 90}
                - piece:
                    {repeat: 3, component: stacks-a, face: back, x: "{{ 60 - item }}", y: "{{ 59 - item }}", size: 20,
                     decoration: true}
          - column:
              gap: "{{ 1.6 + spare / 8 }}"
              elements:
                - text: {text: Where things lie, style: display, size: 13}
                - use:
                    repeat:
                      - {icon: survey, text: "The **survey** lies at the top, with the **buildings** below it."}
                      - {icon: secret, text: "A **seal** touches its host. This one is the Extractor's."}
                      - {icon: operative, text: "A **spy** touches its host. This one is inside the Extractor."}
                      - {icon: rotate-cw, text: "The Engineer has Operated the Refinery, so both lie **sideways**."}
                      - icon: layers
                        text: A **stack** is a pile. To save room, pile face-up units of one kind that lie the same way.
                    part: icon_point
                    with: {icon: "{{ item.icon }}", text: "{{ item.text }}"}
  # One space with the `fates` of a team's pieces, and perhaps an enemy spy.
  battle_space:
    required: [fates, side]
    defaults: {spy: false}
    elements:
      - use: patch
      - grid:
          let:
            count: "{{ fates | length + (1 if spy else 0) }}"
            across: "{{ count if count < 4 else ceil(count / 2) }}"
            down: "{{ ceil(count / across) }}"
            step: "{{ min(18 if down == 1 else 16, (box.width - 3) / across, (box.height - 3) / down) }}"
          columns: "{{ across }}"
          items: "{{ fates + ([{'id': 'infiltrator', 'lost': not fates | any('lost', '==', false)}] if spy else []) }}"
          cell: "{{ step - 0.6 }}"
          gap: 0.6
          x: "{{ (box.width - step * across) / 2 }}"
          y: "{{ (box.height - step * down) / 2 }}"
          elements:
            - use:
                let:
                  p: "{{ game.piece[item.id] }}"
                  owner: "{{ 1 - side if spy and loop.last else side }}"
                  pile: "{{ 'stacks-' if p.in_stacks else 'spies-' }}{{ 'b' if owner else 'a' }}"
                part: laid
                with:
                  component: "{{ pile if p.hidden else 'counters' }}"
                  name: "{{ tables.teams[owner].name }} {{ item.id }}"
                  lost: "{{ item.lost }}"
  # The example `item`: the attacker's space, the defender's, and the words.
  battle:
    - row:
        gap: 4
        height: "{{ 34 + spare / 5 }}"
        valign: middle
        let:
          dealt: "{{ item.dealt }}"
          taken: "{{ item.taken }}"
          words: "{{ values.examples | where('title', item.title) | first }}"
        elements:
          - group:
              width: 118
              height: "{{ 34 + spare / 5 }}"
              elements:
                - use: {part: battle_space, width: 56, with: {fates: "{{ item.attackers }}", side: 0}}
                - use:
                    part: battle_space
                    x: 56
                    with: {fates: "{{ item.defenders }}", side: 1, spy: "{{ item.betrayed }}"}
                - line:
                    {x1: 46, y1: 6, x2: 60.5, y2: 6, stroke: accent, stroke_width: 1, arrow: end,
                     dash: "{{ '1.5 1' if item.ending == 'fire' }}", low: keep}
                - line:
                    if: "item.ending == 'back'"
                    x1: 60
                    y1: 100% - 5mm
                    x2: 46
                    y2: 100% - 5mm
                    stroke: ink
                    stroke_width: 0.8
                    arrow: end
                    low: keep
                - line:
                    if: "item.ending == 'on'"
                    x1: 103
                    y1: 6
                    x2: 117
                    y2: 6
                    stroke: accent
                    stroke_width: 1
                    arrow: end
                    low: keep
          - column:
              gap: 1.2
              elements:
                - text: {text: "{{ item.title }}", style: display, size: 12, color: accent}
                - text: {text: "{{ words.caption | default('') | expand }}", size: 9.5, leading: 1.3}

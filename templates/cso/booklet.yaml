# The look of the rules, whose words are in the pack.
extends: [builtin:common/booklet, builtin:cso/parts]
styles:
  heading3: {size: 12}
  chapter: {size: 16, span: true, color: ink, fill: manila, rule: none, padding: 1.6 3, chamfer: 0 4 0 0, before: 3}
margin: 17 0 1 0
parts:
  # The counters of the first team's `role`.
  gallery:
    - row:
        gap: 1.5
        align: center
        padding: 1 0 2 0
        let: {of_role: "{{ game.pieces | where('role', role) }}"}
        elements:
          - piece:
              repeat: "game.pieces | where('in_stacks') if role == 'commander' else of_role"
              component: "{{ 'stacks-a' if item.in_stacks else 'spies-a' if item.hidden else 'counters' }}"
              name: "{{ tables.teams[0].name }} {{ item.id }}"
              size: "{{ min(24 + spare | default(0) / 3, box.width / loop.length - 1.5) }}"
  # A story in `panels`, each with `pictures` of real pieces and a `text`.
  strip:
    - row:
        gap: 2
        elements:
          - column:
              repeat: panels
              as: panel
              fill: manila 45%
              chamfer: 0 4 0 0
              padding: 3
              gap: 2
              elements:
                - row:
                    height: 30
                    gap: 1.5
                    align: center
                    valign: middle
                    elements:
                      - piece:
                          repeat: panel.pictures
                          component: "{{ item.component }}"
                          name: "{{ item.name | default('') }}"
                          face: "{{ item.face | default('front') }}"
                          width: "{{ item.width | default(20) }}"
                - text: {text: "**{{ loop.index }}.** {{ panel.text }}", size: 9}
  twins:
    - row:
        gap: 2
        align: center
        valign: middle
        padding: 1 0
        elements:
          - piece: {component: surveys, width: 40, height: 20}
          - icon: {name: refresh-cw, size: 5, color: accent}
          - piece: {component: twins, face: back, width: 40, height: 20}
  # The board in small, with one space, its neighbours and its opposite.
  compass:
    - row:
        gap: 3
        valign: middle
        elements:
          - grid:
              let: {side: "{{ min(56 / game.board.columns, 36 / game.board.rows) }}"}
              width: "{{ side * game.board.columns }}"
              columns: "{{ game.board.columns }}"
              items: "{{ game.spaces }}"
              cell: "{{ side }}"
              elements:
                - group:
                    let:
                      far: "{{ (cell.column - 2) | abs + (cell.row - 2) | abs }}"
                      facing: "{{ item.opposite == 'B2' }}"
                    fill: "{{ 'manila' if far == 1 else 'white' }}"
                    stroke: muted
                    stroke_width: 0.15
                    elements:
                      - icon:
                          if: far < 2 or facing
                          name: "{{ 'refresh-cw' if facing else 'dot' if far else 'map-pin' }}"
                          cx: 50%
                          cy: 50%
                          size: 75%
                          color: accent
                          weight: 2.5
          - text:
              let: {opposite: "{{ (game.spaces | where('name', 'B2') | first).opposite }}"}
              text: >-
                :map-pin: B2 has the dotted spaces as its neighbours, and :refresh-cw: {{ opposite }} as its opposite.
              style: aside
  lineup:
    - row:
        gap: 1
        elements:
          - group:
              repeat: side
              size: "{{ min(10.5, 44 / loop.length - 1) }}"
              elements:
                - use: {part: chip, with: {p: "{{ game.piece[item.id] }}", pen: "{{ pen }}"}}
                - line: {if: item.lost, x1: 0, y1: 100%, x2: 100%, y2: 0, stroke: ink, stroke_width: 0.6, cap: round}
  example:
    - column:
        gap: 1.5
        padding: 2.5 3
        stroke: line
        radius: 1.5
        elements:
          - text: {text: "{{ item.title }}", style: display, size: 10.5, color: accent}
          - row:
              valign: middle
              elements:
                - use:
                    part: lineup
                    width: "{{ min(item.attackers | length * 11.5, 40) }}"
                    with: {side: "{{ item.attackers }}", pen: "{{ tables.teams[0].color }}"}
                - icon: {name: "{{ 'fire' if item.kind == 'fire' else 'movement' }}", width: 5, height: 4.5}
                - use:
                    part: lineup
                    padding: 0 0 0 1
                    with: {side: "{{ item.defenders }}", pen: "{{ tables.teams[1].color }}"}
          - list: {items: "{{ item.steps }}", numbered: true, size: 9.5, gap: 0.9, leading: 1.25}
  costs:
    - table:
        items: "{{ game.pieces }}"
        each: p
        header: [Piece, Role, Cost, Each]
        cell_padding: 1.3 0.5
        stripe: manila 40%
        rule: none
        elements:
          - text: {text: ":{{ p.icon }}: {{ p.name }}", size: 8.5, min_size: 7}
          - text: {text: "{{ p.role | capitalize }}", size: 8, color: muted, width: 18}
          - text: {text: "{{ p.cost_text or '–' }}", size: 8.5, min_size: 7, width: 23}
          - text: {text: "×{{ p.counters }}", size: 8.5, width: 8, align: right}
elements:
  - use: {id: page_header, part: masthead}

# The look of the rules, whose words are in the pack.
extends: builtin:cso/parts
styles:
  paragraph: {size: 9.5, leading: 1.3}
  list: {size: 9.5, gap: 1.2}
  chapter: {size: 14, color: ink, fill: manila, rule: none, padding: 1.6 3, chamfer: 0 4 0 0, before: 3}
margin: 17 0 1 0
columns: 2
gap: 2
parts:
  step:
    - use: case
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
  lineup:
    - row:
        gap: 1
        elements:
          - group:
              repeat: side
              size: "{{ min(9.5, 40 / loop.length - 1) }}"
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
                - use: {part: lineup, width: "{{ min(item.attackers | length * 10.5, 40) }}", with: {side: "{{ item.attackers }}", pen: "{{ tables.teams[0].color }}"}}
                - icon: {name: "{{ 'fire' if item.kind == 'fire' else 'movement' }}", width: 5, height: 4.5}
                - use: {part: lineup, padding: 0 0 0 1, with: {side: "{{ item.defenders }}", pen: "{{ tables.teams[1].color }}"}}
          - list: {items: "{{ item.steps }}", numbered: true, size: 8.5, gap: 0.3, leading: 1.2}
  costs:
    - table:
        items: "{{ game.pieces }}"
        each: p
        header: [Piece, Role, Cost, Each]
        cell_padding: 0.45 0.5
        stripe: manila 40%
        rule: none
        elements:
          - text: {text: ":{{ p.icon }}: {{ p.name }}", size: 8.5, min_size: 7}
          - text: {text: "{{ p.role | capitalize }}", size: 8, color: muted, width: 18}
          - text: {text: "{{ p.cost_text or '–' }}", size: 8.5, min_size: 7, width: 23}
          - text: {text: "×{{ p.counters }}", size: 8.5, width: 8, align: right}
elements:
  - use: {part: masthead, with: {title: "{{ pack.name }}", note: "Rules, page {{ page.number }} of {{ page.count }}"}}

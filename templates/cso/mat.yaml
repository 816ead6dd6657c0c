# Row: team and role.
extends: builtin:cso/parts
let: {pen: "{{ team.color }}"}
styles:
  stat: {width: 9, size: "{{ type }}", align: center}
  head_words: {color: white, y: 1, valign: middle}
parts:
  # A marked-off place to lay things: `title`, `sign` and `note`.
  bay:
    - rect: {fill: "{{ pen }} 6%", stroke: "{{ pen }}", stroke_width: 0.3, dash: 1.4 1, radius: 2}
    - text: {text: "{{ title }}", style: label, color: "{{ pen }}", x: 2.5, right: 2, y: 1.8, height: 4, min_size: 6}
    - icon:
        name: "{{ sign }}"
        cx: 50%
        cy: 50%
        size: "{{ min(13, box.height / 3) }}"
        color: "{{ pen }} 30%"
        weight: 1.4
        low: hide
    - text:
        text: "{{ note }}"
        x: 2.5
        right: 2.5
        bottom: 2
        size: 7.5
        min_size: 6.5
        leading: 1.15
        color: muted
        align: center
  prices:
    - table:
        items: "{{ wares }}"
        each: p
        let: {stats: "{{ [':damage:', ':toughness:', ':movement:'] if role == 'commander' else [] }}"}
        header: "{{ [heading] + stats + ['Cost :house:'] }}"
        cell_padding: 0.45 0.5
        gap: 1
        elements:
          - text: {text: ":{{ p.icon }}: {{ p.name }}", size: "{{ type }}", min_size: 6.5, lines: 1, bold: true}
          - section:
              if: stats
              elements:
                - text: {text: "{{ p.damage if p.fights else '–' }}", style: stat}
                - text: {text: "{{ p.toughness if p.fights else '–' }}", style: stat}
                - text: {text: "{{ p.move }}{{ '-' ~ p.dash if p.dash }}", style: stat}
          - text: {text: "{{ p.cost_text }}", width: 25, size: "{{ type }}", min_size: 6.5, lines: 1, align: right}
  field:
    - row:
        let: {own_units: "{{ game.pieces | where('role', role) | where('kind', 'unit') }}"}
        height: 50
        gap: 6
        elements:
          - use:
              part: prices
              width: 92
              with: {wares: "{{ own_units }}", heading: Unit, type: 10}
              if: role == 'commander'
          - column:
              if: role == 'operative'
              width: 92
              gap: 1
              min_scale: 0.85
              elements:
                - use: {part: prices, with: {wares: "{{ own_units }}", heading: Unit, type: 10}}
                - text: {text: "The secrets :house:", style: label, before: 2}
                - text: {text: "{{ tables.words | map('word') | join(', ') }}", size: 9}
          - column:
              gap: 1.6
              min_scale: 0.85
              elements:
                - text: {text: Standing orders, style: label, rule: ink, padding: 0.5 0 0 0}
                - row:
                    repeat: tables.texts | where('topic', role)
                    gap: 2
                    valign: top
                    elements:
                      - icon: {name: "{{ team.emblem }}", width: 3, height: 4, color: "{{ pen }}"}
                      - text: {text: "{{ item.text | expand }}", size: 9.5}
    - row:
        y: 53
        gap: 2.5
        elements:
          - use:
              part: bay
              width: 50
              with: {title: Parts in hand, sign: package, note: "Face down, from your Scientist"}
          - use:
              repeat: 4
              part: bay
              with: {title: "Commit {{ item }}", sign: "{{ role }}", note: "A unit's Parts, with its counter on top"}
  laboratory:
    - row:
        let:
          own_units: "{{ game.pieces | where('role', role) | where('kind', 'unit') }}"
          buildings: "{{ game.pieces | where('kind', 'building') | where('cost_text') }}"
        height: 55
        gap: 5
        elements:
          - column:
              width: 60
              min_scale: 0.8
              elements:
                - use: {part: prices, with: {wares: "{{ buildings }}", heading: Building, type: 10}}
          - column:
              min_scale: 0.8
              gap: 1.1
              elements:
                - text: {text: "Known formulas :house:", style: label, rule: ink, padding: 0.5 0 0 0}
                - row:
                    repeat: game.known
                    as: f
                    height: 6.6
                    fill: "{{ 'manila 70%' if f.building == 'refinery' else 'ink 9%' }}"
                    padding: 0.8 1.5
                    valign: middle
                    elements:
                      - text: {text: "{{ game.piece[f.building].name }}", size: 8, min_size: 6, width: 14}
                      - use: {part: recipe, height: 5}
                - text: {text: "Operate: one formula, up to {{ values.batches }} times.", size: 8, color: muted}
          - column:
              width: 56
              gap: 1.2
              min_scale: 0.8
              elements:
                - use: {part: prices, with: {wares: "{{ own_units }}", heading: Unit, type: 9.5}}
                - text: {text: Experiments, style: label, rule: ink, before: 2}
                - text:
                    repeat: [{building: refinery, takes: ore}, {building: factory, takes: mineral}]
                    let: {icons: "{{ tables.resources | where('kind', item.takes) | map('icon') }}"}
                    text: "**{{ game.piece[item.building].name }}:** pay :{{ icons | join(': :') }}: and draw."
                    size: 9
                - text: {text: "Keep drawn formulas face down, beside this mat.", size: 8, color: muted}
    - row:
        y: 57
        gap: 2.5
        elements:
          - use: {part: bay, width: 36, with: {title: Ore, sign: extractor, note: From Extractors}}
          - use: {part: bay, with: {title: Minerals, sign: refinery, note: "For buildings and the Factory"}}
          - use: {part: bay, width: 31, with: {title: Parts, sign: factory, note: Hand out at Deploy}}
          - use: {part: bay, width: 31, with: {title: Commit, sign: scientist, note: "Parts, with counters on top"}}
  head:
    - group:
        height: 17
        fill: "{{ pen }}"
        chamfer: 0 0 7 0
        clip: true
        elements:
          - use: {part: hill, x: 80, y: -26, width: 80, height: 64, with: {pen: "{{ pen }} 80%"}}
          - icon: {name: "{{ sign }}", x: 5, cy: 9, size: 10, color: white}
          - text: {text: "{{ title }}", style: [display, head_words], size: 22, x: 18, width: 110}
          - text:
              text: "Team {{ team.name }} :{{ team.emblem }}:"
              style: [display, head_words]
              x: 130
              right: 8
              size: 12
              min_size: 7
              align: right
elements:
  - use: {id: head, part: head, with: {title: "{{ role | capitalize }}", sign: "{{ role }}"}}
  - use: {id: body, part: "{{ 'laboratory' if role == 'scientist' else 'field' }}", x: 4, right: 4, y: 20, bottom: 4}

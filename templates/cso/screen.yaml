# Row: a team. The side that the team sees: a middle panel of units, and wings of buildings and formulas.
extends: builtin:cso/parts
let: {tone: "{{ color }}"}
styles:
  title: {font: heading, bold: true, size: 14, min_size: 8, lines: 1, color: white, y: 3, height: 9, valign: middle}
  entry: {size: 11, min_size: 7, lines: 1}
  note: {size: 8, color: muted}
parts:
  units:
    - table:
        let:
          in_stacks: "{{ game.pieces | where('in_stacks') }}"
          others: "{{ game.pieces | where('kind', 'unit') | where('in_stacks', '==', false) }}"
        items: "{{ in_stacks + others }}"
        each: p
        header: [Unit, Parts, Strength, Also deploys at, Limit]
        stripe: manila 50%
        rule: none
        low: {stripe: none, rule: line}
        elements:
          - text: {text: ":{{ p.icon }}: **{{ p.name }}**", style: entry, width: 30}
          - text: {text: "{{ p.cost_text | replace(' :', ':') }}", style: entry, bold: true, width: 21}
          - text:
              let:
                fight: "{{ ':damage:' ~ p.damage ~ '  :toughness:' ~ p.toughness ~ '  ' if p.fights }}"
                fire: "{{ '  :fire:' ~ p.fire if p.fire }}"
              text: "{{ fight }}:movement:{{ p.move }}{{ '-' ~ p.dash if p.dash }}{{ fire }}"
              style: entry
          - text:
              text: "{{ p.deploys if p.deploys != game.piece.headquarters.name }}"
              style: entry
              size: 9.5
              width: 22
          - text: {text: "×{{ p.counters }}", style: entry, size: 8.5, width: 8, align: right}
  buildings:
    - column:
        valign: spread
        elements:
          - row:
              repeat: game.pieces | where('kind', 'building') | where('cost_text')
              as: p
              gap: 2.5
              valign: middle
              elements:
                - use: {part: chip, size: 12, with: {pen: "{{ tone }}"}}
                - column:
                    gap: 0.5
                    elements:
                      - text: {text: "**{{ p.name }}**  ×{{ p.counters }}", style: entry}
                      - text: {text: "{{ p.cost_text | replace(' :', ':') }}", style: entry, bold: true, size: 12}
  formulas:
    - column:
        valign: spread
        elements:
          - column:
              repeat: [{building: refinery, takes: ore}, {building: factory, takes: mineral}]
              as: works
              gap: 1.6
              elements:
                - heading: {text: ":{{ works.building }}: {{ game.piece[works.building].name }}", size: 11, before: 0}
                - column:
                    repeat: game.known | where('building', works.building)
                    as: f
                    elements:
                      - use: {part: recipe, height: 6}
                      - text:
                          text: "{{ f.takes_words }} makes {{ f.gives_words }}"
                          font: condensed
                          size: 8
                          align: center
                - text:
                    let: {icons: "{{ tables.resources | where('kind', works.takes) | map('icon') }}"}
                    text: "**Experiment:** :{{ icons | join(': :') }}:"
                    padding: 1.2
                    fill: manila 60%
                    align: center
          - text: {text: "One Operate runs up to {{ values.batches }} formulas.", style: note, align: center}
elements:
  - rect: {height: 14, fill: "{{ tone }}", bleed: true}
  - section:
      if: panel == 'left'
      elements:
        - text: {text: Buildings, style: title, x: 5, width: 50}
        - use: {part: buildings, x: 5, y: 19, width: 51, bottom: 6}
  - section:
      if: panel == 'front'
      elements:
        - text: {text: ":{{ emblem }}: Team {{ name }}: units", style: title, x: 5, width: 130}
        - use: {part: units, x: 4, y: 17, width: 132, bottom: 13}
        - text:
            text: >-
              :mechanical: Mechanical, :electrical: Electrical, :damage: damage, :toughness: toughness,
              :movement: move, :fire: fire.<br>Any unit may deploy at the Headquarters. A limit, such as ×2, is the
              number of your counters.
            style: note
            x: 5
            y: 158.5
            width: 130
            height: 8
  - section:
      if: panel == 'right'
      elements:
        - text: {text: Known formulas, style: title, x: 5, width: 50}
        - use: {part: formulas, x: 4, y: 18, width: 51, bottom: 5}

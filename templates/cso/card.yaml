# Row: p, the unit or building.
extends: builtin:cso/parts
let:
  shared: "{{ tables.texts | where('topic', 'action') | where('of', p.id) if edition > 1 else [] }}"
styles:
  body: {size: "{{ 8 if shared else 9.2 }}", leading: 1.2}
  tag: {font: condensed, bold: true, upper: true, size: 7.2, spacing: 0.08, color: accent, before: 1.3}
  price: {y: 76.5, height: 5.5, valign: middle}
elements:
  - group:
      height: 26
      fill: "{{ 'manila' if p.kind == 'building' else 'manila 50%' }}"
      bleed: true
      low: {fill: none}
      elements:
        - group:
            clip: true
            elements: [{use: {part: hill, x: 26, y: -9, width: 54, height: 48, with: {pen: line 80%}}}]
        - text:
            text: ":{{ p.role }}: {{ p.role }}"
            style: label
            width: 31
            height: 7.6
            color: white
            fill: ink
            chamfer: 0 0 2.5 0
            padding: 2.8 0 0.6 4
            valign: middle
            bleed: true
            low: {fill: none, color: ink}
        - text:
            text: "{{ p.name }}"
            style: display
            x: 4
            y: 8.6
            width: 38
            height: 7.5
            size: 16
            min_size: 8
            lines: 1
            valign: middle
            low: {size: 13}
        - text:
            text: "{{ p.summary | expand }}"
            x: 4
            y: 16.2
            width: 38
            height: 9
            italic: true
            size: 8
            min_size: 7
            leading: 1.12
        - icon: {name: "{{ p.icon }}", right: 3.5, cy: 14, size: 17, weight: 1.5, low: {size: 12, weight: 1}}
  - line: {y: 26, x: 4, right: 4, stroke: line, low: only}
  - column:
      x: 4
      right: 4
      y: 27.8
      bottom: 14.2
      gap: 0.3
      min_scale: 0.85
      elements:
        - row:
            if: p.fights
            height: 9
            elements:
              - column:
                  repeat:
                    - {icon: damage, value: "{{ p.damage }}", word: Damage}
                    - {icon: toughness, value: "{{ p.toughness }}", word: Toughness}
                    - {icon: movement, value: "{{ p.move }}{{ '-' ~ p.dash if p.dash }}", word: Move}
                  elements:
                    - text: {text: ":{{ item.icon }}: {{ item.value }}", bold: true, size: 13, align: center}
                    - text: {text: "{{ item.word }}", style: label, size: 7.2, align: center}
        - text: {text: Actions, style: tag}
        - text: {if: not shared, text: "{{ p.actions | expand | default('None.') }}", style: body}
        - text: {repeat: shared, text: "**{{ item.title }}.** {{ item.text | expand }}", style: body}
        - text: {text: Combat, style: tag}
        - text:
            text: "{{ p.combat | expand | default('Unguarded, it can be destroyed by one enemy fighting unit.') }}"
            style: body
        - section:
            if: p.data or p.in_stacks
            elements:
              - text: {text: Data, style: tag}
              - text: {text: "{{ p.data | expand | default('A look at the units in its stack.') }}", style: body}
  - line: {x: 4, right: 4, y: 75.5, stroke: ink, stroke_width: 0.35}
  - text: {text: "Cost :house:", style: [label, price], size: 6.5, x: 4, width: 14}
  - text:
      text: "{{ p.cost_text | replace(' :', ':') or 'Never built' }}"
      style: price
      x: 18
      right: 4
      bold: true
      size: 11.5
      min_size: 7
      align: right
  - text:
      let:
        building: "{{ 'Built by an Engineer' if p.cost_text else 'In play from the start' }}"
        elsewhere: "{{ ' or Headquarters' if p.deploys != game.piece.headquarters.name }}"
      text: "{{ building if p.kind == 'building' else 'Deploys at ' ~ p.deploys ~ elsewhere }}"
      x: 4
      y: 82.3
      right: 4
      height: 3.3
      size: 7
      min_size: 6
      color: muted
      align: right

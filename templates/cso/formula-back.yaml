extends: builtin:cso/parts
elements:
  - rect: {if: not copy, fill: "{{ 'manila' if building == 'refinery' else 'ink 14%' }}", bleed: true}
  - use: {part: hill, x: 3, y: 3, width: 42, height: 30, with: {pen: line 80%}}
  - icon: {name: "{{ building }}", cx: 50%, y: 7.5, size: 12, weight: 1.6}
  - text: {text: "{{ 'Copy of ' ~ name if copy else game.piece[building].name ~ ' formula' }}", style: display, size: 12, min_size: 7, x: 4, right: 4, y: 21.5, height: 7, align: center, valign: middle}

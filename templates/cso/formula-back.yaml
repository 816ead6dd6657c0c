extends: builtin:cso/parts
let:
  deck_color: "{{ 'manila' if building == 'refinery' else 'ink 14%' }}"
  caption: "{{ 'Copy of ' ~ name if copy else game.piece[building].name ~ ' formula' }}"
elements:
  - use:
      part: hill
      x: 3
      y: 2.5
      width: 42
      height: 26.5
      with: {pen: line 80%, ground: "{{ 'white' if copy else deck_color }}"}
  - icon: {name: "{{ building }}", cx: 50%, y: 6, size: 11, weight: 1.6, low: {weight: 0.8}}
  - text: {text: "{{ caption }}", style: [display, centred], size: 11, min_size: 7, x: 4, right: 4, y: 18, height: 7}

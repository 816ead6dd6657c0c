extends: builtin:ai-v-ai/card-scene
elements:
  - use: {part: scene, height: 31}
  - text: {x: 4.5, y: 3.5, height: 6, width: 25, text: Enemy, style: label, upper: false, size: 15}
  - text: {x: 4.5, y: 9.3, width: 25, height: 3.5, text: "{{ options.difficulty | capitalize }} game", size: 7.5}
  - grid:
      x: 4
      right: 4
      y: 33
      bottom: 4
      columns: 1
      gap: 1.1
      items: "{{ steps }}"
      each: step
      elements:
        - rect:
            fill: "{{ 'enemy 9%' if step.attack else washes.boost }}"
            chamfer: 3 0 0 0
            low: {fill: none, stroke: line, stroke_width: 0.15}
        - rect: {width: 14, fill: "{{ 'enemy' if step.attack else 'signal' }}", chamfer: 3 0 0 0, low: hide}
        - icon:
            name: "{{ step.action }}"
            x: 3
            y: 2.2
            size: 8
            color: "{{ 'white' if step.attack else 'ink' }}"
            weight: 1.8
            low: {weight: 1.1, color: ink}
        - text:
            text: "{{ 'Attack ' ~ step.attack if step.attack else 'Boost' }}"
            bottom: 1.5
            width: 14
            size: 7.5
            bold: true
            align: center
            color: "{{ 'white' if step.attack else 'ink' }}"
        - icon: {name: "d{{ step.face }}", right: 1.5, y: 1.3, size: 4.6, color: enemy, fill: white, weight: 1.4}
        - column:
            x: 16
            right: 1.2
            y: 1.4
            gap: 0.5
            min_scale: 0.86
            elements:
              - text: {text: "{{ step.name }}", style: label, upper: false, width: 31, size: 11, min_size: 8, lines: 1}
              - text:
                  let:
                    usual: "{{ tables.actions | where('id', step.action) | map('text') | join | expand }}"
                    either: "{{ values.words.either | expand if step.action == 'move-or-fire' }}"
                    converts: "{{ step.action == 'interference' and options.enemy_interference == 'convert' }}"
                    converted: "{{ 'In your shot, your highest die becomes a 1.' if converts }}"
                  text: "{{ 'An unpaid ' ~ game.names.burst ~ '. ' if step.unpaid }}{{ either or converted or usual }}"
                  font: condensed
                  size: 8.5
                  leading: 1.12

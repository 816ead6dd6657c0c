# The mat has a space for a marker beside each of the three steps.
extends: builtin:ai-v-ai/look
elements:
  - rect: {height: 18, fill: {linear: [ink, enemy, "#f79a62"], angle: 0}, bleed: true, low: hide}
  - group: {right: 2, y: 1, width: 32, height: 17, clip: true, decoration: true, low: hide,
            elements: [use: {part: portrait, size: 32, y: -2.5, with: {side: enemy}}]}
  - text: {x: 4.5, y: 4, height: 6, width: 25, text: Enemy, style: label, upper: false, size: 15, color: white}
  - text: {x: 4.5, y: 10.3, width: 25, height: 4, text: "{{ options.difficulty | capitalize }} game", size: 7.5,
           color: white}
  - grid:
      x: 4
      right: 4
      y: 20.5
      bottom: 4
      columns: 1
      gap: 1.4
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
            x: 2.5
            y: 3.4
            size: 9
            color: "{{ 'white' if step.attack else 'ink' }}"
            weight: 1.8
            low: {weight: 1.1, color: ink}
        - text:
            text: "{{ 'Attack ' ~ step.attack if step.attack else 'Boost' }}"
            bottom: 1.8
            width: 14
            size: 7.5
            bold: true
            align: center
            color: "{{ 'white' if step.attack else 'ink' }}"
        - icon: {name: "d{{ step.face }}", right: 1.5, y: 1.5, size: 5, color: enemy, fill: white, weight: 1.4}
        - column:
            x: 16
            right: 1.2
            y: 1.8
            gap: 0.8
            min_scale: 0.86
            elements:
              - text: {text: "{{ step.name }}", style: label, upper: false, width: 31, size: 12, min_size: 8, lines: 1}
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

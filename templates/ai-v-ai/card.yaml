extends: builtin:ai-v-ai/look
elements:
  - rect: {height: 19, fill: enemy 11%, bleed: true, low: hide}
  - text: {x: 5, y: 4.5, height: 5, width: 24, text: Enemy, style: label, size: 12, color: enemy}
  - text:
      text: "Turn {{ number }}, {{ options.difficulty }}"
      x: 5
      y: 9.5
      width: 24
      height: 4
      size: 7.5
      valign: middle
  - icon:
      repeat: dice
      name: "d{{ item }}"
      x: "{{ 31.5 + loop.index0 * 9.4 }}"
      y: 5
      size: 8.2
      color: enemy
      weight: 1.5
      low: {weight: 0.9}
  - use: {part: holes, x: 5, right: 4, y: 15.6, height: 1.8, with: {tone: enemy}}
  - grid:
      x: 5
      right: 4
      y: 21.5
      bottom: 4.5
      columns: 1
      gap: 1.5
      items: "{{ steps }}"
      each: step
      elements:
        - rect:
            width: 14
            fill: "{{ 'enemy' if step.attack else 'signal 45%' }}"
            chamfer: 3 0 0 0
            low: {fill: none, stroke: line, stroke_width: 0.15}
        - icon:
            name: "{{ step.action }}"
            x: 2.5
            y: 3.2
            size: 9
            color: "{{ 'white' if step.attack else 'ink' }}"
            weight: 1.8
            low: {weight: 1.1}
        - text:
            text: "{{ 'Attack ' ~ step.attack if step.attack else 'Boost' }}"
            bottom: 1.4
            width: 14
            size: 7
            bold: true
            align: center
            color: "{{ 'white' if step.attack else 'ink' }}"
        - column:
            x: 16
            gap: 0.4
            valign: middle
            min_scale: 0.86
            elements:
              - text: {text: "{{ step.name }}", style: label, size: 11, min_size: 8, lines: 1}
              - text:
                  let:
                    usual: "{{ tables.actions | where('id', step.action) | map('text') | join | expand }}"
                    either: "{{ values.words.either | expand if step.action == 'move-or-fire' }}"
                    converts: "{{ step.action == 'interference' and options.enemy_interference == 'convert' }}"
                    how_often: "{{ 'in every roll' if options.difficulty == 'hard' else 'once' }}"
                    converted: "{{ 'Turn your highest die into a 1, ' ~ how_often ~ '.' if converts }}"
                  text: "{{ either or converted or usual }}{{ ' An unpaid ' ~ game.names.burst ~ '.' if step.unpaid }}"
                  font: condensed
                  size: 8
                  leading: 1.12
              - text:
                  if: step.watch
                  text: ":overwatch: Overwatch on **{{ step.watch | join(' / ') }}**"
                  font: condensed
                  size: 8
                  color: accent

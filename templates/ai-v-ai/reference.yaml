extends: builtin:ai-v-ai/look
styles:
  list: {size: 9, leading: 1.2}
parts:
  # with: title, icon, tone
  bar:
    - use: {part: tab, height: 5.5}
  round_steps:
    - row:
        gap: 1.5
        elements:
          - column:
              repeat: values.words.order | expand
              let: {tone: "{{ 'accent' if loop.first or loop.last else 'enemy' }}"}
              grow: "{{ item.text | length + 110 }}"
              padding: 2.2
              gap: 0.8
              fill: "{{ tone }} 9%"
              chamfer: 4 0 0 0
              elements:
                - row:
                    align: spread
                    elements:
                      - text: {text: "{{ loop.index }}", style: label, width: 10, height: 8, size: 20,
                               color: "{{ tone }}"}
                      - icon: {name: "{{ item.icon }}", size: 8, color: "{{ tone }}", weight: 1.6}
                - text: {text: "{{ item.name }}", style: label, size: 9}
                - text: {text: "{{ item.text }}", size: 8.8, leading: 1.2}
  sections:
    - column:
        gap: 2.5
        valign: spread
        min_scale: 0.75
        elements:
          - use: round_steps
          - use: boxes
          - row:
              gap: 6
              elements:
                - column:
                    gap: 1.5
                    elements:
                      - use: {part: bar, with: {title: A shot, icon: dices, tone: ink}}
                      - list: {items: "{{ values.words.roll | expand }}", numbered: true}
                - column:
                    gap: 1.5
                    elements:
                      - use: {part: bar, with: {title: Jams, icon: jam, tone: ink}}
                      - list: "{{ values.words.jams | expand }}"
                      - use: sample_shot
          - column:
              gap: 1.5
              elements:
                - use: {part: bar, with: {title: The Enemy’s three dice, icon: enemy, tone: enemy}}
                - use: die_faces
                - use: enemy_rules
                - use: ruling_mark
elements:
  - use: {part: head, with: {title: Reference, note: "{{ values.words.end | default('One page for the table.') }}"}}
  # Larger than in the rules, to be read across the table.
  - group: {y: 23, scale: 1.14, elements: [use: sections]}

extends: builtin:cyber-cycles/parts
parts:
  four:
    - row:
        gap: 2.5
        elements:
          - column:
              repeat: entries
              grow: "{{ 1.8 if item.for_each_cycle | default(false) else 1 }}"
              padding: 2.2
              gap: 0.8
              chamfer: 3 0
              fill: neon 13%
              elements:
                - heading: {text: ":{{ item.icon }}: {{ item.name }}", level: 3, size: 11}
                - text: {text: "{{ item.short | default(item.text) }}", size: 9, leading: 1.2}
  terrain_rule:
    - use: {part: badge, y: 0.6, size: "{{ min(10.5, box.height - 1) }}"}
    - text:
        text: "{{ t.name }}"
        style: display
        x: 13
        height: 4
        size: 10
        valign: middle
        color: "{{ tones[t.id] | default(t.color) }}"
    - use: {part: timing, right: 0, width: 25, height: 3.8}
    - text: {text: "{{ t.rule | expand }}", x: 13, y: 4.7, bottom: 0, size: 9, min_size: 7, leading: 1.12}
elements:
  - column:
      y: 0
      bottom: 0
      gap: 2
      min_scale: 0.9
      elements:
        - use: {part: masthead, with: {title: Reference, note: "{{ pack.name }}"}}
        - heading: {text: A round, before: 0.5}
        - use: {part: four, with: {entries: "{{ values.round | expand }}"}}
        - text: {if: values.ending is defined, text: "**The end.** {{ values.ending | expand }}", size: 9}
        - heading: {text: Card powers, before: 0.5}
        - use: {part: four, with: {entries: "{{ values.powers | expand }}"}}
        - text:
            text: >-
              **Card values.** An Ace moves {{ values.ace_move }}, and is odd. A face card moves
              {{ values.face_moves | listing('or') }}. Aces and face cards bid {{ values.face_bid }}.
            size: 9
        - heading: {text: Terrain, before: 0.5}
        - grid:
            grow: 1
            columns: 2
            gap: 7 0.4
            # In the order in which a move meets them, down one column and then the other.
            let:
              plain: "{{ tables.terrains | where('when', 'never') }}"
              leaving: "{{ tables.terrains | where('when', 'leaving') }}"
              standing: "{{ tables.terrains | where('when', 'standing') }}"
              entering: "{{ tables.terrains | where('when', 'entering') }}"
              landing: "{{ tables.terrains | where('when', 'landing') }}"
              ordered: "{{ plain + leaving + standing + entering + landing }}"
              rows: "{{ ceil(ordered | length / 2) }}"
            rows: "{{ rows }}"
            elements:
              - use:
                  repeat: ordered[(cell.column - 1) * rows + cell.row - 1:][:1]
                  as: t
                  part: terrain_rule

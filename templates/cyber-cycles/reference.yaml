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
    - row:
        gap: 2.5
        valign: middle
        elements:
          - use: {part: badge, size: 10.5}
          - column:
              gap: 0.7
              elements:
                - group:
                    height: 4
                    elements:
                      - text:
                          text: "{{ t.name }}"
                          style: display
                          size: 10
                          valign: middle
                          color: "{{ tones[t.id] | default(t.color) }}"
                      - use: {part: timing, right: 0, width: 25}
                - text: {text: "{{ t.rule | expand }}", size: 9, leading: 1.15}
elements:
  - column:
      y: 0
      bottom: 4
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
        - row:
            grow: 1
            gap: 7
            # In the order in which a move meets them.
            let:
              plain: "{{ tables.terrains | where('when', 'never') }}"
              leaving: "{{ tables.terrains | where('when', 'leaving') }}"
              standing: "{{ tables.terrains | where('when', 'standing') }}"
              entering: "{{ tables.terrains | where('when', 'entering') }}"
              landing: "{{ tables.terrains | where('when', 'landing') }}"
              ordered: "{{ plain + leaving + standing + entering + landing }}"
            elements:
              - column:
                  repeat: ordered | batch(ceil(ordered | length / 2))
                  as: half
                  gap: 0.6
                  valign: spread
                  elements:
                    - use: {repeat: half, as: t, part: terrain_rule}

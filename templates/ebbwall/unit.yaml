extends: builtin:ebbwall/stats
elements:
  - use:
      part: card
      with:
        title: "{{ name }}"
        kicker: "Level {{ level }} {{ 'sample' if source == 'house' else 'unit' }}"
        emblem: ""
        tone: guard
  - use: {part: level, x: 4, y: 5, size: 11.5}
  - icon: {name: "{{ icon }}", right: 4, y: 3.5, size: 4.5, color: guard}
  - use:
      part: stats
      x: 4.5
      right: 4.5
      y: 22.7
      height: 25.3
      with:
        stats:
          - [footprints, Movement, "{{ movement }}", "{{ chase ~ ' to pursue or investigate' if chase != '' }}"]
          - [shield, Durability, "{{ durability }}", ""]
          - [eye, Awareness, "{{ awareness }}", ""]
          - - radar
            - Peripheral
            - "{{ peripheral if reach == '' else reach }}"
            - "{{ 'Omniscient: up from ' ~ peripheral if reach != '' }}"
  - column:
      x: 4.5
      right: 4.5
      y: 50
      height: 29.8
      gap: 1
      min_scale: 0.82
      elements:
        - text:
            repeat: "[patrol] + abilities"
            let: {number: "{{ item.number }}"}
            text: >-
              :{{ item.icon }}: **{{ item.name }}{{ ' patrol' if loop.first }}.**
              {{ (item.brief or item.text) | expand }}
            size: "{{ 9 if abilities | length < 2 else 8 if abilities | length < 3 else 7.5 }}"
            leading: 1.14
        - icon:
            if: abilities | length < 2
            name: "{{ icon }}"
            grow: 1
            color: guard 30%
            weight: 1.1
            low: {color: guard 30%, weight: 0.6}

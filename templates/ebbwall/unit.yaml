extends: builtin:ebbwall/stats
let: {top: "{{ [52, 46, 39, 32][min(3, abilities | length)] }}"}
elements:
  - rect: {height: "{{ top }}", fill: {linear: ["{{ night }}", guard 130%], angle: 0}, bleed: true, low: hide}
  - image: {if: picture, file: "{{ picture }}", height: "{{ top }}", bleed: true, focus: 50% 40%, low: hide}
  - icon:
      if: not picture or ink == 'low'
      name: "{{ icon }}"
      cx: 54%
      y: 5
      size: "{{ min(30, top - 14) }}"
      color: "{{ neon }}"
      weight: 1.2
      low: {color: guard, weight: 0.55}
  - text:
      text: "{{ name }}"
      style: [title, one_line]
      y: "{{ top - 8 }}"
      height: 8
      padding: 0 15 0 4.5
      size: 15
      color: white
      fill: "{{ night }}"
      bleed: true
      low: {fill: none}
  - line:
      {points: [[0, "{{ top }}"], [63.5, "{{ top }}"]], stroke: "{{ neon }}", stroke_width: 0.7, low: {stroke: guard}}
  - use: {part: level, right: 4, y: "{{ top - 10 }}", size: 9}
  - use:
      part: stats
      x: 4
      right: 4
      y: "{{ top + 1.8 }}"
      height: 11.5
      with:
        stats:
          - [footprints, Movement, "{{ movement }}", "{{ chase != '' }}"]
          - [shield, Durability, "{{ durability }}", false]
          - [eye, Awareness, "{{ awareness }}", false]
          - [radar, Peripheral, "{{ peripheral if reach == '' else reach }}", "{{ reach != '' }}"]
  - column:
      x: 4.5
      right: 4.5
      y: "{{ top + 14.8 }}"
      bottom: 9
      gap: 0.9
      min_scale: 0.78
      elements:
        - text:
            repeat: "[patrol] + abilities"
            let: {number: "{{ item.number }}"}
            text: >-
              :{{ item.icon }}: **{{ item.name }}{{ ' patrol' if loop.first }}.**
              {{ 'Moves ' ~ chase ~ ' to pursue or investigate.' if item.id == 'oilhound' }}
              {{ 'Peripheral is ' ~ reach ~ ', up from ' ~ peripheral ~ '.' if item.id == 'omniscient' }}
              {{ (item.brief or item.text) | expand }}
            size: 8
            leading: 1.12
  - use: {part: stamp, x: 4.5, y: 80.6, width: 22}
  - text:
      text: "Level {{ level }} {{ 'sample' if source == 'house' else 'unit' }}"
      style: label
      x: 30
      right: 4.5
      y: 81.7
      size: 7
      align: right

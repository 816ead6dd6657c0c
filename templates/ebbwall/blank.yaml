# A unit card to fill in.
extends: builtin:ebbwall/stats
elements:
  - use: {part: card, with: {title: "", kicker: Level and name, emblem: "", source: owner, tone: guard}}
  - use: {part: level, with: {level: ""}, x: 4, y: 5, size: 11.5}
  - rect: {x: 17, y: 8.3, width: 39, height: 8.5, fill: white, stroke: line, chamfer: 0 0 2 0}
  - use:
      part: stats
      x: 4
      right: 4
      y: 22.7
      height: 14
      with:
        stats:
          - [footprints, Movement, "", ""]
          - [shield, Durability, "", ""]
          - [eye, Awareness, "", ""]
          - [radar, Peripheral, "", ""]
  - group:
      repeat: [[":route: Patrol", 38.5, 14], [":sparkles: Abilities", 54, 25]]
      x: 4
      right: 4
      y: "{{ item[1] }}"
      height: "{{ item[2] }}"
      stroke: line
      chamfer: 0 0 2 0
      elements:
        - text: {style: label, x: 1.5, y: 1, size: 7, spacing: 0.03, text: "{{ item[0] }}"}

# The picture of the terrain `t`, on a square of 37 mm: the city under a sky of `tone`, and what stands there.
extends: builtin:cyber-cycles/parts
parts:
  scenery:
    # Blocking alone colours its whole space, to be seen while counting.
    - section:
        if: t.id == 'blocking'
        elements:
          # A fill, not a line round the square: a tile must hide all of it.
          - rect: {chamfer: 6.5, fill: "#ffd21f", low: keep}
          - rect: {x: 0.7, y: 0.7, right: 0.7, bottom: 0.7, chamfer: 6.1, stroke: ink, stroke_width: 0.4,
                   low: {fill: white}}
    - group:
        if: ink != 'low'
        y: 0.6
        height: 20
        let:
          window: M4 76V56C4 24 34 3 74 3S144 24 144 56V76Z
          riders:
            jump: [{x: 16, y: 2, width: 17.5, turn: -14}]
            team: [{x: 2.5, y: 8.3, width: 15, turn: 0}, {x: 18, y: 4, width: 17, turn: -6}]
        elements:
          - section:
              if: t.id != 'blocking'
              elements:
                - path:
                    view: [148, 80]
                    d: "{{ window }}"
                    fill: {linear: ["{{ tone }}", "{{ tone }} 78%", "{{ tone }} 22%", white], angle: 90}
                - image: builtin:cyber-cycles/terrain-horizon.svg
                - path: {view: [148, 80], d: "{{ window }}", stroke: "{{ tone }}", stroke_width: 0.5}
          - image: "builtin:cyber-cycles/terrain-{{ t.id }}.svg"
          - use:
              repeat: riders[t.id] | default([])
              part: bike
              x: "{{ item.x }}"
              y: "{{ item.y }}"
              width: "{{ item.width }}"
              height: "{{ item.width * 0.55 }}"
              rotate: "{{ item.turn }}"
              with: {team: {color: "#ff9d3c"}}

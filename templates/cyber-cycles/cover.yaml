extends: ["builtin:common/cover", "builtin:cyber-cycles/parts"]
styles:
  heading2: {size: 11, before: 0}
parts:
  banner:
    - group:
        height: 34
        fill: ink
        chamfer: 0 0 10 0
        elements:
          - use: {part: chevrons, x: 7, y: 7.5, width: 22, height: 12}
          - text:
              text: "{{ kit.title }}"
              style: display
              x: 33
              y: 5
              right: 8
              height: 17
              italic: true
              size: 48
              min_size: 12
              lines: 1
              color: white
              valign: middle
          - text:
              text: "{{ pack.tagline }}"
              x: 33
              y: 23
              right: 8
              height: 7
              font: heading
              size: 13
              min_size: 7
              color: neon
  picture:
    - group:
        clip: true
        chamfer: 10 0 0 0
        fill: {linear: [white, neon 30%], angle: 90}
        elements:
          - line:
              repeat: "range(-8, 9)"
              x1: "{{ box.width / 2 + item * 13 }}"
              y1: 22%
              x2: "{{ box.width / 2 + item * 42 }}"
              y2: 100%
              stroke: neon 60%
              stroke_width: 0.25
          - line: {repeat: 7, y: "{{ 22 + 1.75 * loop.index0 ** 2 }}%", stroke: neon 60%, stroke_width: 0.25}
          - group:
              repeat: game.entrants[:3] | reverse
              let: {team: "{{ item.team }}", wide: "{{ min(box.height * (0.2 + 0.2 * loop.index), 30 * loop.index) }}"}
              x: "{{ [6, 24, 50][loop.index0] }}%"
              y: "{{ [8, 17, 24][loop.index0] }}%"
              width: "{{ wide }}"
              height: "{{ wide * 26 / 60 }}"
              elements:
                - rect: {x: -200, width: 200mm, y: 31%, height: 5%, fill: "{{ team.color }} 75%", low: hide}
                - use: bike
          - row:
              x: 5
              right: 5
              bottom: 4
              height: "{{ min(box.height * 0.36, 34) }}"
              gap: 2
              align: center
              elements:
                - piece:
                    repeat: "(game.tiles | where('copies'))[1::4][:5]"
                    component: terrain
                    name: "{{ item.name }}"
                    width: "{{ box.height }}"

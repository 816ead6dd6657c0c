extends: [builtin:common/cover, builtin:ai-v-ai/look]
let:
  pack: "{{ pack | expand }}"
parts:
  banner:
    - group:
        height: 38
        elements:
          - rect: {fill: ink, chamfer: 9 0 0 0}
          - text:
              text: "{{ kit.title }}"
              x: 10
              y: 4
              right: 60
              height: 20
              font: heading
              bold: true
              size: 50
              min_size: 14
              lines: 1
              color: white
              valign: middle
          - text: {x: 10, y: 24, right: 8, text: "{{ pack.tagline }}", size: 12, color: white}
          - text:
              text: "A solo dice duel<br>{{ options.difficulty }} game"
              style: label
              y: 7
              right: 7
              width: 50
              size: 9
              color: signal
              align: right
          - use:
              part: holes
              x: 10
              right: 6
              y: 32.5
              height: 2.6
              with: {tone: "{{ 'accent' if ink == 'low' else 'signal' }}"}
  picture:
    - group:
        let: {tall: "{{ min(box.height * 0.72, 62) }}"}
        elements:
          - rect: {width: 50%, fill: accent 10%, low: hide}
          - rect: {x: 50%, fill: enemy 9%, low: hide}
          - use: {part: robot, x: 4, cy: 41%, size: "{{ tall }}", with: {side: you}}
          - use: {part: robot, right: 4, cy: 41%, size: "{{ tall }}", with: {side: enemy}}
          - row:
              repeat: [you, enemy]
              as: side
              x: "{{ '50%' if side == 'enemy' else 0 }}"
              width: 50%
              height: 18%
              bottom: 3%
              padding: 0 6
              align: center
              elements:
                - use:
                    repeat: "{{ values.humans - 1 }}"
                    part: robot
                    size: "{{ min(box.height, box.width / values.humans) }}"
          - icon:
              repeat: [[5, -11, -0.2, -14], [4, 9, -0.3, 20], [6, 11, 0.05, -8], [1, -9, 0.14, 12], [5, 3, 0.33, 32]]
              name: "d{{ item[0] }}"
              cx: "{{ box.width / 2 + item[1] }}"
              cy: "{{ box.height * 0.4 + item[2] * tall }}"
              rotate: "{{ item[3] }}"
              size: "{{ tall / 4.6 }}"
              fill: white
              weight: 1.3

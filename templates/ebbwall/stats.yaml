# A unit's numbers. with: stats, each [icon, label, value, whether an ability changes it]
extends: builtin:ebbwall/look
parts:
  stats:
    - grid:
        items: "{{ stats }}"
        columns: 4
        gap: 0.8
        elements:
          - section:
              let: {sign: "{{ item[0] }}", label: "{{ item[1] }}", value: "{{ item[2] }}", change: "{{ item[3] }}"}
              elements:
                - rect:
                    fill: "{{ 'white' if value == '' else 'guard 10%' if change else 'accent 7%' }}"
                    stroke: "{{ 'line' if value == '' }}"
                    chamfer: 2 0 0 0
                - icon: {name: "{{ sign }}", x: 1.2, y: 2.2, size: 3.8, color: muted}
                - icon: {if: change, name: sparkle, right: 0.4, y: 0.5, size: 2.3, color: guard, fill: guard}
                - text:
                    {style: figure, x: 5, y: 0.8, bottom: 3.8, size: 17, min_size: 10, lines: 1, text: "{{ value }}"}
                - text:
                    text: "{{ label }}"
                    style: [label, one_line]
                    upper: false
                    spacing: 0
                    bottom: 0.6
                    height: 3
                    size: 7
                    align: center
  level:
    - path:
        height: 100%
        view: [24, 24]
        d: M12 0L23 3V13C23 19 17 22 12 24C7 22 1 19 1 13V3Z
        fill: "{{ 'guard' if level else 'white' }}"
        stroke: white
        low: {stroke: guard}
    - text: {style: figure, y: 8%, height: 75%, size: "{{ box.width * 1.75 }}", color: white, text: "{{ level }}"}

# A unit's numbers. with: stats, each [icon, label, value, what an ability makes of it]
extends: builtin:ebbwall/look
parts:
  stats:
    - grid:
        items: "{{ stats }}"
        columns: 2
        gap: 1.3
        elements:
          - section:
              let: {sign: "{{ item[0] }}", label: "{{ item[1] }}", value: "{{ item[2] }}", change: "{{ item[3] }}"}
              elements:
                - rect:
                    fill: "{{ 'white' if value == '' else 'guard 10%' if change else 'accent 7%' }}"
                    stroke: "{{ 'line' if value == '' }}"
                    chamfer: 0 0 2 0
                - text: {style: label, x: 1.5, y: 1, size: 7, spacing: 0.03, text: ":{{ sign }}: {{ label }}"}
                - text: {style: figure, x: 1, y: 4.3, width: 8, height: 7, size: 19, min_size: 12, text: "{{ value }}"}
                - text:
                    if: change
                    text: "{{ change }}"
                    x: 9
                    y: 4.3
                    height: 7
                    valign: middle
                    size: 6.5
                    leading: 1
                    bold: true
                    color: guard
  level:
    - path:
        height: 100%
        view: [24, 24]
        d: M12 0L23 3V13C23 19 17 22 12 24C7 22 1 19 1 13V3Z
        fill: "{{ 'guard' if level else 'white' }}"
        stroke: guard
    - text: {style: figure, y: 1, height: 8.5, size: 20, color: white, text: "{{ level }}"}

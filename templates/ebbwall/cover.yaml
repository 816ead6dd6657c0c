extends: [builtin:common/cover, builtin:ebbwall/look]
parts:
  banner:
    - group:
        height: 36
        fill: ink
        chamfer: 0 0 9 0
        elements:
          - use: {part: tower, with: {lit: [3]}, x: 7, y: 5, width: 33, height: 26}
          - text:
              text: "{{ kit.title }}"
              style: title
              x: 46
              y: 5
              right: 8
              height: 19
              size: 54
              min_size: 14
              spacing: 0.08
              lines: 1
              color: white
          - text:
              text: "{{ pack.tagline }}"
              x: 46.5
              y: 25
              right: 8
              size: 10.5
              min_size: 7
              lines: 1
              color: terminal 25%
  picture:
    - group:
        let: {high: "{{ min(box.height, 92) }}"}
        cy: 50%
        height: "{{ high }}"
        elements:
          - piece:
              repeat: game.floor_sheets | reverse
              component: floors
              name: "{{ item.name }}"
              x: "{{ (loop.length - loop.index) * high * 0.09 }}"
              y: "{{ loop.index0 * high * 0.03 }}"
              width: "{{ high * 0.7 }}"
              height: "{{ high * 0.94 }}"
          - piece:
              repeat:
                - [room-cards, "#2", -7]
                - [rule-cards, "#2", 0]
                - [unit-cards, "#{{ game.unit_cards | length }}", 7]
              if: "game.unit_cards or item[0] != 'unit-cards'"
              let: {wide: "{{ min(high * 0.6, 39) }}"}
              component: "{{ item[0] }}"
              name: "{{ item[1] }}"
              cx: "{{ (box.width + high * 0.86) / 2 + (loop.index0 - 1) * wide * 0.86 }}"
              cy: "{{ high / 2 + (item[2] | abs - 5) * 0.6 }}"
              width: "{{ wide }}"
              height: "{{ wide * 1.4 }}"
              rotate: "{{ item[2] }}"

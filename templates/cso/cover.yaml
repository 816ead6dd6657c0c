extends: ["builtin:common/cover", "builtin:cso/parts"]
styles:
  heading2: {size: 11, before: 0}
parts:
  banner:
    - group:
        height: 46
        fill: ink
        chamfer: 0 10 0 0
        clip: true
        elements:
          - use: {part: hill, x: 45%, y: -36, width: 130, height: 110, with: {pen: ink 78%}}
          - text:
              text: "{{ kit.title | replace(', ', ',<br>') }}"
              style: display
              x: 8
              y: 3
              width: 52%
              height: 40
              size: 34
              min_size: 11
              leading: 1.02
              color: white
              valign: middle
          - row:
              x: 60%
              right: 9
              y: 9
              height: 16
              align: spread
              elements:
                - icon:
                    repeat: [commander, scientist, operative]
                    name: "{{ item }}"
                    size: 16
                    color: manila
                    weight: 1.6
          - text:
              text: "{{ pack.tagline }}"
              x: 60%
              y: 29
              right: 9
              height: 12
              font: heading
              size: 11.5
              min_size: 7
              color: manila
              align: center
  picture:
    - group:
        fill: manila 60%
        clip: true
        elements:
          - use:
              repeat: [-8%, 55%]
              part: hill
              x: "{{ item }}"
              y: -40%
              width: 55%
              height: 190%
              with: {pen: line 80%}
          - row:
              let: {side: "{{ min(box.width / 9.2, box.height - 8) }}"}
              height: "{{ '42%' if box.height > 62 else '100%' }}"
              y: "{{ 2 if box.height > 62 else 0 }}"
              gap: 2
              align: center
              valign: middle
              elements:
                - piece: {component: stacks-a, face: back, size: "{{ side }}", rotate: -5}
                - piece:
                    repeat: "game.stacks_a[1::2][:3]"
                    component: stacks-a
                    name: "{{ item.name }}"
                    size: "{{ side }}"
                    rotate: "{{ 4 if loop.index % 2 else -3 }}"
                - icon: {name: swords, size: 9, color: accent}
                - piece:
                    repeat: "game.stacks_b[2::2][:2]"
                    component: stacks-b
                    name: "{{ item.name }}"
                    size: "{{ side }}"
                    rotate: "{{ -4 if loop.index % 2 else 3 }}"
                - piece: {if: game.spies_b, component: spies-b, size: "{{ side }}", rotate: -3}
                - piece: {component: stacks-b, face: back, size: "{{ side }}", rotate: 5}
          - row:
              if: box.height > 62
              y: 44%
              bottom: 4
              gap: 3
              align: center
              valign: middle
              elements:
                - piece: {component: surveys, width: 40, height: 20, rotate: -4}
                - piece: {component: minerals, width: 24, rotate: 3}
                - piece: {component: factory-formulas, face: back, width: 44, rotate: -2}
                - piece: {component: parts, width: 24, rotate: 4}
                - piece: {component: secrets, width: 24, rotate: -4}

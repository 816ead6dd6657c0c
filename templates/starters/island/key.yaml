# What each tile does, for the map and the rules.
extends: art.yaml
elements:
  - grid:
      items: "{{ tables.tiles }}"
      columns: "{{ tables.tiles | length }}"
      gap: 3
      elements:
        - use: {part: "{{ item.name }}", cx: 50%, size: 26}
        - heading: {y: 19.5, text: "{{ item.name }}", size: 12, align: center}
        - text: {y: 25, size: 8.5, align: center, if: item.height,
                 text: ":height: Height {{ item.height }}<br>:egg: {{ item.eggs | plural('egg') }}"}
        - text: {y: 25, size: 8.5, align: center, if: not item.height, text: "{{ item.text }}"}

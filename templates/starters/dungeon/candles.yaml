# The enemy's turns, rolled in advance: `game.turns`, cut into three candles.
extends: art.yaml
elements:
  - use: {part: masthead, with: {note: Enemy turns}, height: 17}
  - grid:
      y: 20
      bottom: 70
      columns: 3
      gap: 12
      items: "{{ game.turns | batch(ceil(game.turns | length / 3)) }}"
      each: candle
      elements:
        - ellipse: {cx: 50%, size: 30, fill: {radial: [gold 60%, white]}, low: hide}
        - use: {part: flame, cx: 50%, y: 2, size: 22}
        - line: {x1: 50%, x2: 50%, y1: 21, y2: 28, stroke: ink, stroke_width: 0.8, cap: round}
        - rect: {x: 5, right: 5, y: 27, bottom: 4, radius: 3 3 0 0, fill: {linear: [wax 50%, gold 35%], angle: 0},
                 stroke: wood}
        - path: {x: 5, right: 5, y: 27, height: 9, view: [48, 9], fill: white, stroke: wood,
                 d: M0 3Q0 0 3 0H45Q48 0 48 3V7q-2 3-4 0V5q-2-3-4 0q-2 2-4 0Q26 1 14 4V6q-2 3-4 0V5Q5 2 0 5Z}
        - rect: {bottom: 0, height: 4, radius: 0 0 4 4, fill: accent}
        - table:
            let: {before: "{{ loop.index0 * candle | length }}"}
            x: 9
            right: 9
            y: 37
            bottom: 6
            items: "{{ candle }}"
            rule: wood 40%
            elements:
              - text: {text: "{{ before + loop.index }}", width: 6, size: 10, bold: true, align: right}
              - icon: {name: "{{ item.icon }}", size: 6}
              - heading: {text: "{{ item.name }}", size: 12, color: ink}
  - grid:
      bottom: 42
      height: 24
      columns: 2
      gap: 6 1
      items: "{{ tables.moves }}"
      elements:
        - icon: {name: "{{ item.icon }}", cy: 50%, size: 8}
        - text: {x: 11, text: "**{{ item.name }}.** {{ item.text }}", size: 10, valign: middle}
  - group:
      bottom: 0
      height: 39
      chamfer: 3
      stroke: accent
      padding: 3 5
      elements:
        - heading: {text: Hearts, size: 13}
        - text: {y: 7, width: 70, size: 8.5, text: "Cross out those that you lose."}
        - grid: {y: 14, width: 70, height: 17, columns: "{{ values.hearts }}", rows: 1,
                 elements: [icon: {name: heart, cx: 50%, cy: 50%, size: 8.5, color: ember, weight: 1.2}]}
        - heading: {x: 80, text: Gold, size: 13}
        - text: {x: 95, y: 1, size: 8.5, text: "Tick what you hold. You need {{ values.goal }} to win."}
        - grid:
            x: 80
            y: 7
            columns: 10
            rows: 3
            elements:
              - text: {cx: 50%, cy: 50%, width: 8, height: 8, radius: 4, stroke: wood, text: "{{ item }}", size: 8,
                       fill: "{{ 'gold 50%' if item >= values.goal else 'white' }}", align: center, valign: middle}

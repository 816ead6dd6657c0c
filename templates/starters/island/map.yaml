# The page that `pnpkit setup` prints. `game.island` is the deal of that name in pack.yaml.
extends: art.yaml
elements:
  - use: {part: masthead, with: {note: The island}, height: 22}
  - group:
      y: 25
      bottom: 52
      elements:
        - rect: {radius: 4, fill: {radial: [sea 38%, sea 12%]}, low: hide}
        - use: {part: gannet, repeat: [[5, 4, 22], [26, 3, 13], ["100% - 29mm", "100% - 26mm", 22]], x: "{{ item[0] }}",
                y: "{{ item[1] }}", size: "{{ item[2] }}", low: hide}
        - board:                # the surf: a larger hexagon under each space
            {x: 6, right: 6, items: "{{ game.island }}", fill: none, stroke: none, low: hide,
             elements: [polygon: {cx: 50%, cy: 50%, size: "{{ box.height + 5 }}", fill: white, decoration: true}]}
        - board:
            x: 6
            right: 6
            items: "{{ game.island }}"
            gap: 0.7
            fill: "{{ item.ground }}"
            elements:
              - use: {part: terrain, with: {tile: "{{ item }}"}}
              - piece: {if: item.catch, component: shoals, name: "{{ item.catch.name }}", cx: 50%, cy: 38%, size: 14}
  - text: {bottom: 43, text: "Lay the tiles and shoals like this, or play on this page.", size: 10, align: center}
  - use: {layout: key.yaml, bottom: 0, height: 40}

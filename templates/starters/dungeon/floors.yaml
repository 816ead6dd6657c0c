# The first page that `pnpkit setup` prints. `game.cellar` is the deal of that name in pack.yaml.
extends: art.yaml
elements:
  - use: {part: masthead, with: {note: The floors}, height: 17}
  - use: {part: legend, right: 0, width: 58, y: 28, bottom: 2}
  - grid:
      y: 20
      right: 64
      columns: 1
      items: [cellar, crypt, vault]
      each: floor
      gap: 2
      elements:
        - heading: "{{ loop.index }}. The {{ floor }}"
        - board:                # the walls: a larger square under each room
            {x: 2, right: 2, y: 9, bottom: 2, items: "{{ game[floor] }}", fill: none, stroke: none, low: hide,
             elements: [rect: {x: -1.5, y: -1.5, right: -1.5, bottom: -1.5, fill: ink 85%}]}
        - board:
            x: 2
            right: 2
            y: 9
            bottom: 2
            items: "{{ game[floor] }}"
            each: room
            fill: none
            stroke: none
            elements:
              - rect: {cx: 50%, cy: 50%, size: 94%, chamfer: 1.5,
                       low: {fill: white, stroke: "{{ 'ember' if room.guard else 'ink' }}"},
                       fill: {radial: [white, "{{ 'ember 28%' if room.guard else 'gold 24%' }}"]}}
              - rect:           # a doorway to each neighbour
                  {repeat: room.neighbors, cx: "{{ 50 + 50 * (item.x - room.x) }}%", fill: wax,
                   cy: "{{ 50 + 50 * (item.y - room.y) }}%", width: "{{ 2 if item.y == room.y else 6 }}",
                   height: "{{ 6 if item.y == room.y else 2 }}", low: {fill: white, stroke: none}}
              - use: {part: "{{ room.name }}", cx: 50%, cy: 40%, size: 54%}
              - text:
                  bottom: 2.4
                  size: 8.5
                  bold: true
                  align: center
                  text: >-
                    {{ ':guard:' ~ room.guard ~ '+ ' if room.guard }}
                    {{ ':coin:' ~ room.gold if room.gold else room.name }}

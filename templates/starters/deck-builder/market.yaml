# The page that `pnpkit setup` prints. `game.market` is the deal of that name in pack.yaml.
extends: art.yaml
elements:
  - use: {part: masthead, with: {note: "Today's market"}, height: 28}
  - text: {y: 28, text: "Make a face-up pile of each of these flowers. Put the other kinds away."}
  - grid:
      y: 37
      bottom: 60
      items: "{{ game.market | sort('cost') }}"
      columns: "{{ ceil(options.stalls / 2) }}"
      gap: 4
      elements:
        - piece: {component: piles, name: "{{ item.name }}", stroke: line}
  - heading: {bottom: 48, text: ":ribbon: Ribbons won"}
  - text: {bottom: 49, right: 0, width: 120, align: right,
           text: "Start beside the track. Reach {{ values.goal }}, and this round is the last."}
  - grid:
      bottom: 0
      height: 46
      items: "{{ range(1, values.goal + 10) }}"
      columns: "{{ ceil((values.goal + 9) / 3) }}"
      elements:
        - polygon: {cx: 50%, cy: 50%, size: "{{ min(box.width, box.height) - 1.4 }}", sides: 14, inner: 0.87,
                    join: round, fill: "{{ 'gold 70%' if item >= values.goal else 'accent 10%' }}",
                    stroke: "{{ 'field' if item >= values.goal else 'accent 55%' }}"}
        - text: {text: "{{ item }}", size: 12, bold: true, align: center, valign: middle}

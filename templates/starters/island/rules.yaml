# A document: `flow` runs down the columns.
extends: art.yaml
columns: 2
column_gap: 9
gap: 2.5
margin: 27 0 50 0
styles: {paragraph: {size: 11.5}, list: {size: 11.5, marker_color: accent, gap: 1.8}}
elements:
  - use: {part: masthead, with: {note: Rules}, height: 22}
  - use: {part: waves, bottom: 43, height: 4}
  - use: {layout: key.yaml, bottom: 0, height: 40}
flow:
  - paragraph:
      span: true
      size: 13
      text: >-
        Spring has come, and every colony wants the best ledges. Low nests hold more :egg: **eggs**, but the birds
        that sit highest see the :fish: **fish** first. Each egg and each fish is a point.
  - heading: Set up
  - list:
      numbered: true
      items:
        - Lay the tiles as the map shows, with a shoal on each Pool.
        - Each player takes the nests of one colour, as many as the table says.
        - Whoever last saw the sea starts.
  - table:
      items: "{{ values.nests }}"
      header: [With, Nests each]
      elements: [text: {text: "{{ item.key }}", size: 11}, text: {text: "{{ item.value }}", size: 11}]
  - heading: A round
  - paragraph: >-
      Going clockwise, each player puts one nest on a **Beach, Meadow or Crag** that has none. Put it on the
      picture, so that the numbers show. Nests never move.
  - paragraph: Whoever played last in a round starts the next one, and so places two nests in a row.
  - heading: The end
  - paragraph: >-
      When all nests are placed, score. The most points win. In a tie, the most eggs win; if those tie too,
      share the rock.
  - break: column
  - heading: Scoring
  - list:
      numbered: true
      items:
        - >-
          **Fish.** At each Pool, add up the :height: height of your nests on the tiles that touch it. The
          highest total takes the shoal, which has as many fish as it says.
          If the highest is tied, the shoal gets away.
        - "**Eggs.** Count those on the tiles where you nest, and one more for each nest beside the Lighthouse."
  - group:                      # an example: each tile, its nest, and its place
      height: 74
      elements:
        - group:
            repeat: [[Beach, Red, -1, 0], [Meadow, Red, 1, 0], [Crag, Blue, 2, 1], [Pool, "", 0, 1]]
            cx: "{{ box.width / 2 + 17.5 * item[2] - 9 }}"
            y: "{{ 2 + 30.3 * item[3] }}"
            width: 34
            height: 39.3
            elements:
              - piece: {component: tiles, name: "{{ item[0] }}"}
              - piece: {if: "item[1]", component: nests, name: "{{ item[1] }}", cx: 50%, cy: 36%, size: 14.5}
              - piece: {if: "not item[1]", component: shoals, cx: 50%, cy: 36%, size: 14.5}
  - paragraph:
      italic: true
      text: >-
        Red's Beach and Meadow add up to the height of Blue's Crag. The shoal gets away, unless one of them adds
        a nest beside the Pool.

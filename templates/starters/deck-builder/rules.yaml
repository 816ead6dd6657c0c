# A document: `flow` runs down the columns. Its numbers come from pack.yaml, so the two can't disagree.
extends: art.yaml
columns: 2
column_gap: 9
gap: 2.5
margin: 31 0 41 0
elements:
  - use: {part: masthead, with: {note: Rules}, height: 28}
  - grid: {bottom: 0, height: 38, columns: 5, items: "{{ tables.flowers[3:8] }}",
           elements: [use: {part: plant, with: {kind: "{{ item }}"}, cx: 50%, size: 37, bottom: 0}]}
  - line: {x: 0, right: 0, bottom: 0, height: 0, stroke: leaf, stroke_width: 0.8}
flow:
  - paragraph:
      span: true
      size: 12.5
      text: >-
        You sell flowers from a barrow. Spend :penny: **pennies** on better stock, then show it to
        win :ribbon: **ribbons**. You can't do both in one turn, so choose your moment. The most ribbons win.
  - heading: Set up
  - list:
      numbered: true
      items:
        - Make a face-up pile of each flower that the market page shows.
        - "Each player shuffles a deck of :wild: wild flowers, as in the table."
        - Put your buttons beside the ribbon track. Whoever last watered a plant starts, and turns go clockwise.
  - table:
      items: "{{ tables.barrow }}"
      header: [Your deck, Cards, Each gives]
      elements:
        - text: "{{ item.name }}"
        - text: "{{ item.qty }}"
        - text: "{{ (':penny:' | times(item.pennies) ~ ':ribbon:' | times(item.ribbons)) | default('nothing') }}"
  - heading: A card
  - row:
      gap: 4
      valign: middle
      elements:
        - piece: {component: piles, width: 45, height: 63, stroke: line}
        - list:
            - The tag is its **cost** in pennies.
            - "The corner shows its family:<br>:field: field, :garden: garden<br>or :herb: herb."
            - Under its name is what it **gives** each time that you play it.
  - break: column
  - heading: Your turn
  - list:
      numbered: true
      items:
        - >-
          **Draw** {{ values.hand }} cards, and play them face up. Whenever you must draw from an empty deck,
          first shuffle your discards into a new one.
        - "**Use** the text of each card once, in any order. Cards that you draw are played too."
        - >-
          **Shop or show.** To shop, buy one card that costs no more than your :penny: pennies in play.
          To show, move your button one space for each :ribbon: ribbon in play.
        - "**Discard** all that you played or bought. Pennies and ribbons that you didn't use are lost."
  - heading: The end
  - paragraph: >-
      When someone reaches {{ values.goal }} ribbons, finish the round, so that all have had as many turns.
      The most ribbons win. In a tie, the player with fewer cards wins; if that ties too, share the prize.
  - heading: Good to know
  - list:
      - An empty pile stays empty.
      - With no deck and no discards, you can't draw.
      - Ribbons past the end of the track count.
      - To buy two cards, you must pay for both.
      - A card that you remove gives nothing.

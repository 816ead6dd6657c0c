extends: art.yaml
elements:
  - rect: {fill: cream, bleed: true, low: hide}
  - rect: {x: 6, right: 6, y: 11, height: 46, radius: 23 23 2 2, fill: {linear: ["{{ family }} 24%", gold 22%]},
           low: {fill: none, stroke: "{{ family }} 50%"}}
  - use: {part: plant, with: {kind: "{{ row }}"}, cx: 50%, y: 14, size: 43}
  - use: {part: awning, with: {tone: "{{ family }}", stripes: 9, bleeds: true}, height: 8.5}
  - text:                       # the price tag. A starting card has no cost, and so no tag
      {if: cost, x: 4, y: 4, width: 12, height: 14, chamfer: 3.5 3.5 0 0, fill: gold, stroke: ink, text: "{{ cost }}",
       padding: 2 0 0 0, size: 21, bold: true, align: center, valign: middle}
  - icon: {name: "{{ family }}", right: 4.5, y: 10.5, size: 6}
  - heading: {x: 5, right: 5, y: 58.8, text: "{{ name }}", size: 16, min_size: 9, lines: 1, align: center,
              color: "{{ family }}"}
  - column:
      x: 5
      right: 5
      y: 66.4
      bottom: 4
      gap: 1
      valign: middle
      elements:
        - text: {text: "{{ ':penny:' | times(pennies) }}{{ ':ribbon:' | times(ribbons) }}", align: center,
                 if: pennies + ribbons > 0, size: "{{ 19 if text else 26 }}"}
        - text: {text: "{{ text }}", size: 9, leading: 1.15, align: center}

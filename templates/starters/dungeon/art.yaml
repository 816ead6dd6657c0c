# Drawings that the other layouts share. Each is in a square of 24, which `view` scales to any size.
styles:
  drawn: {view: [24, 24], stroke: ink, stroke_width: "{{ box.width / 48 }}", join: round, cap: round}
  heading2: {size: 15, color: accent}
parts:
  Gate:
    - path: {style: drawn, d: M2 22V11a10 10 0 0 1 20 0V22Z, fill: stone 45%}
    - path: {style: drawn, d: M6 22V11a6 6 0 0 1 12 0V22Z, fill: gold 60%}
    - path: {style: drawn, d: M9 6v9M12 5v10M15 6v9M6 9.5h12M6 13h12M2 16h4M18 16h4M3 7l3.5 2M21 7l-3.5 2M12 1v4}
  Stairs:
    - path: {style: drawn, d: M2 22V11a10 10 0 0 1 20 0V22Z, fill: accent}
    - path: {style: drawn, d: M2 22V10H7V13H12V16H17V19H22V22Z, fill: stone 35%}
    - path: {style: drawn, d: M13 6l5 5m0-4v4h-4, stroke: gold, stroke_width: "{{ box.width / 18 }}"}
  Key:
    - path: {style: drawn, d: M11 10.5H23V18H20V15.5H18V18H15V13.5H11a5.2 5.2 0 1 1 0-3Z, fill: gold}
    - path: {style: drawn, d: M4 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0Z, fill: white}
  Chest:
    - path: {style: drawn, d: M2 21V10Q2 5 7 5H17Q22 5 22 10V21Z, fill: wood 80%}
    - path: {style: drawn, d: M5 21V5.5H7.5V21ZM16.5 21V5.5H19V21ZM2 11H22V13H2Z, fill: gold}
    - path: {style: drawn, d: M10 10H14V16H10ZM12 12v2, fill: wax}
  Well:
    - path: {style: drawn, d: M4 14V20Q12 25 20 20V14Z, fill: stone 50%}
    - path: {style: drawn, d: M4 14a8 3 0 1 0 16 0a8 3 0 1 0-16 0Z, fill: water}
    - path: {style: drawn, d: M5 13V7M19 13V7M12 7v5M9 17v4.5M15 17v4.5}
    - path: {style: drawn, d: M2 7L7 2H17L22 7Z, fill: wood}
  Hall:
    - path: {style: drawn, d: M4 8h9v5H4ZM13 8h7v5h-7ZM7 13h9v5H7ZM10 13l2 2l-1 3, stroke: stone 70%}
  Bat:
    - path: {style: drawn, fill: accent,
             d: M10 11L5 5Q0 9 0 16Q3 13 5 17Q8 14 12 20Q16 14 19 17Q21 13 24 16Q24 9 19 5L14 11Z}
    - path: {style: drawn, d: M9 6L11 8.5H13L15 6V13Q12 20 9 13Z, fill: accent 130%}
    - path: {style: drawn, d: M10.7 11h.1M13.3 11h.1, stroke: gold, stroke_width: "{{ box.width / 16 }}"}
  Skull:
    - path: {style: drawn, d: M7 17C0 13 3 2 12 2S24 13 17 17V22H7ZM10 19v3M14 19v3, fill: white}
    - path: {style: drawn, d: M6 9l4.5 2Q10 14 7.5 13Q6 12 6 9ZM18 9l-4.5 2Q14 14 16.5 13Q18 12 18 9Z, fill: ember}
    - path: {style: drawn, d: M12 14l1 2.5h-2ZM14 2l-1 3l2 1}
  Wraith:
    - path: {style: drawn, d: M12 0Q18 3 18 9L24 13L19 15L21 23L16 20L13 24L9 20L3 23L5 15L0 13L6 9Q6 3 12 0Z,
             fill: water 55%}
    - path: {style: drawn, d: M12 4Q16 6 15.5 10L12 14L8.5 10Q8 6 12 4Z, fill: ink}
    - path: {style: drawn, d: M10 8l1 .7M14 8l-1 .7, stroke: gold, stroke_width: "{{ box.width / 20 }}"}
  flame:
    - path: {view: [24, 24], d: M13 0C13 6 19 10 19 16a7 7 0 0 1-14 0C5 10 11 7 13 0Z, fill: {linear: [ember, gold]}}
    - path: {view: [24, 24], d: M12 10C13 14 15.5 15 15.5 18.5a3.5 3.5 0 0 1-7 0C8.5 15 11 14 12 10Z, fill: wax}
  candle:
    - rect: {cx: 50%, y: "{{ box.width }}", width: 56%, fill: {linear: [wax, gold 70%], angle: 0}, radius: 0.6}
    - use: {part: flame, size: "{{ box.width }}"}
  masthead:
    required: [note]
    elements:
      - rect: {chamfer: 3, fill: ink}
      - use: {part: candle, repeat: [3, 1.5, 5], x: "{{ 6 * loop.index - 1 }}", y: "{{ item }}", width: 6}
      - heading: {x: 28, width: 110, text: "{{ pack.name }}", size: 25, min_size: 9, lines: 1, color: wax,
                  valign: middle}
      - heading: {right: 6, width: 50, text: "{{ note }}", color: gold, align: right, valign: middle, low: {color: ink}}
  legend:                       # what each room does, for the floors and the rules
    - column:
        gap: 1
        valign: spread
        elements:
          - row:
              repeat: tables.rooms
              gap: 3
              valign: middle
              elements:
                - use: {part: "{{ item.name }}", size: 15}
                - text:
                    size: 9.5
                    text: >-
                      **{{ item.name }}** {{ ':coin:' | times(item.gold) }}<br>{{
                      'A monster. Roll :guard: ' ~ item.guard ~ ' or more to beat it.' if item.guard else item.text }}

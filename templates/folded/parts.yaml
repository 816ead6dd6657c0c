# What the layouts of folded things share. Their own names start with _, so that they hide no column of yours.
let:
  _edge: "{{ 3.4 if min(box.width, box.height) > 40 and max(box.width, box.height) > 55 else 2.3 }}"
styles:
  display: {font: heading, bold: true, leading: 1.05, min_size: 6, align: center, valign: middle}
  caption: {font: condensed, bold: true, min_size: 6, leading: 1.1, align: center, valign: middle}
parts:
  # For `height_of`, to ask whether some words can fit at all.
  smallest:
    - text: {text: "{{ words }}", font: heading, bold: true, size: 6, leading: 1.1}
  # Light that spreads from a point.
  rays:
    required: [hue]
    defaults: {from_y: 0.5}
    elements:
      - group:
          clip: true
          decoration: true
          low: hide
          elements:
            - polygon:
                repeat: range(0, 360, 20)
                let: {x: "{{ box.width / 2 }}", y: "{{ box.height * from_y }}", r: "{{ box.width + box.height }}" }
                points: >-
                  {{ x | fixed(2) }},{{ y | fixed(2) }}
                  {{ (x + r * cos(item - 5)) | fixed(2) }},{{ (y + r * sin(item - 5)) | fixed(2) }}
                  {{ (x + r * cos(item + 5)) | fixed(2) }},{{ (y + r * sin(item + 5)) | fixed(2) }}
                fill: "{{ hue }}"
                opacity: 0.1
  # A hand of up to three of the deck's cards, the first on top.
  fan:
    required: [cards]
    elements:
      - group:
          repeat: cards | reverse
          let:
            lean: "{{ ([0.5, -0.5] if loop.length == 2 else [0, -1, 1])[loop.length - loop.index] }}"
            scale: >-
              {{ min(box.width * (0.8 if loop.length == 1 else 0.5) / item.width, box.height * 0.88 / item.height)
                 * (1 - 0.1 * lean | abs) }}
          cx: "{{ box.width * (0.5 + lean * 0.21) }}"
          cy: "{{ box.height * (0.49 + lean | abs * 0.03) }}"
          width: "{{ item.width * scale }}"
          height: "{{ item.height * scale }}"
          rotate: "{{ lean * 11 }}"
          decoration: true
          elements:
            - piece:
                component: "{{ item.component }}"
                name: "{{ item.name }}"
                face: "{{ item.face }}"
                stroke: ink

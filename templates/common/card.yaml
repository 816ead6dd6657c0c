# The look of a bare table's cards, for packs: `front: builtin:common/card`, at any card size.
# It prints the columns name, text, type and cost, and takes `color`, `icon` and `image` from columns of those names.
# All are optional. To use other columns, extend it and set `headline`, `body`, `kind`, `badge`, `hue`, `emblem`
# or `picture` under `let:`.
let:
  headline: "{{ name | default(title | default('')) }}"
  body: "{{ text | default('') }}"
  kind: "{{ type | default('') }}"
  badge: "{{ cost | default('') }}"
  hue: "{{ color | default('accent') }}"
  emblem: "{{ icon | default('sparkle') }}"
  picture: "{{ image | default('') }}"
  k: "{{ min(sqrt(box.width * box.height) / 75, min(box.width, box.height) / 56) }}"
  edge: "{{ max(3.4 * k, 3.1) }}"
  side: "{{ max(4.8 * k, 3.2) }}"
  band: "{{ edge + 13.2 * k }}"
  art: "{{ box.height * (0.32 if picture or body | string | length < 140 else 0.18) }}"
  strip: "{{ max(6 * k, 3.6) if kind else 0 }}"
elements:
  - group:
      id: art
      y: "{{ band }}"
      height: "{{ art }}"
      fill: "{{ hue }} 9%"
      bleed: true
      low: {fill: none}
      elements:
        - section:
            if: not picture
            elements:
              - ellipse: {cx: 50%, cy: 50%, size: "{{ art * 0.82 }}", stroke: "{{ hue }} 45%", stroke_width: 0.25}
              - ellipse: {cx: 50%, cy: 50%, size: "{{ art * 0.72 }}", fill: white, stroke: "{{ hue }}", stroke_width: 0.5}
              - icon: {name: "{{ emblem }}", cx: 50%, cy: 50%, size: "{{ art * 0.43 }}", color: "{{ hue }}", fill: "{{ hue }} 18%", weight: 1.4}
        - image: {file: "{{ picture }}", fit: fill, bleed: true}
  - rect: {if: kind, y: "{{ band + art }}", height: "{{ strip }}", fill: "{{ hue }} 22%", bleed: true, low: hide}
  - rect: {id: band, height: "{{ band }}", fill: "{{ hue }}", bleed: true, low: hide}
  - rect: {id: foot, y: "{{ box.height - edge + 0.6 * k }}", fill: "{{ hue }}", bleed: true, low: hide}
  - line: {repeat: "[band, band + art + strip]", x: "{{ edge }}", right: "{{ edge }}", y: "{{ item }}", stroke: "{{ hue }}", low: only}
  - text:
      id: title
      text: "{{ headline }}"
      x: "{{ side }}"
      right: "{{ side if badge == '' else edge + 12.5 * k }}"
      y: "{{ edge }}"
      height: "{{ 11 * k }}"
      font: condensed
      bold: true
      size: "{{ max(14 * k, 8) }}"
      min_size: 6.5
      leading: 1.05
      valign: middle
      color: white
      low: {color: "{{ hue }}"}
  - text:
      id: badge
      if: badge != ''
      text: "{{ badge }}"
      right: "{{ edge }}"
      y: "{{ edge }}"
      width: "{{ 11 * k }}"
      height: "{{ 11 * k }}"
      fill: white
      radius: "{{ 2 * k }}"
      font: condensed
      bold: true
      size: "{{ max(18 * k, 9) }}"
      min_size: 6
      align: center
      valign: middle
      color: "{{ hue }}"
      low: {stroke: muted}
  - icon: {if: kind, name: "{{ emblem }}", x: "{{ side }}", cy: "{{ band + art + strip / 2 }}", size: "{{ strip * 0.62 }}", color: "{{ hue }}"}
  - text:
      id: type
      text: "{{ kind }}"
      x: "{{ side + strip * 0.85 }}"
      right: "{{ side }}"
      y: "{{ band + art }}"
      height: "{{ strip }}"
      font: condensed
      bold: true
      size: "{{ max(8.5 * k, 6.5) }}"
      min_size: 6
      valign: middle
  - text:
      id: text
      text: "{{ body }}"
      x: "{{ side }}"
      right: "{{ side }}"
      y: "{{ band + art + strip + 3 * k }}"
      bottom: "{{ edge + 1.6 * k }}"
      size: "{{ max(10 * k, 8) }}"
      min_size: 6
      leading: 1.28
      align: "{{ 'center' if body | string | length < 90 else 'left' }}"
      valign: "{{ 'middle' if body | string | length < 90 else 'top' }}"

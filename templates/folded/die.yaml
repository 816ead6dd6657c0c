# A face of a die: pips, a picture, an icon or its name. Optional columns: pips, image, icon and color.
extends: builtin:folded/parts
let:
  hue: "{{ color | default('accent') }}"
  emblem: "{{ icon | default('') }}"
  picture: "{{ image | default('') }}"
  _pips: "{{ pips | default(0) | int }}"
  _words: "{{ name | string }}"
  _has_art: "{{ emblem != '' or picture != '' }}"
  _captioned: >-
    {{ _has_art and _words != '' and _words | lower not in [emblem | lower, picture | lower] and box.width >= 15 and
       _words | length <= (box.width - 4) / 1.25 }}
  _art: "{{ box.height - (8.6 if _captioned else 5.5) }}"
  _spots: [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]
elements:
  - rect: {id: ground, fill: "{{ hue }}", bleed: true, low: hide}
  - rect: {id: plate, x: 1, y: 1, right: 1, bottom: 1, radius: "{{ box.width / 7 }}", fill: "{{ hue }} 7%",
           low: {fill: none, stroke: "{{ hue }}"}}
  - ellipse:
      repeat: _spots[_pips] if 0 < _pips <= 6 and not _has_art else []
      cx: "{{ box.width * (0.27 + 0.23 * (item % 3)) }}"
      cy: "{{ box.height * (0.27 + 0.23 * (item // 3)) }}"
      size: "{{ box.width * 0.17 }}"
      fill: ink
      low: keep
  - image: {id: picture, if: picture, file: "{{ picture }}", cx: 50%, y: "{{ 2.3 if _captioned else 2.75 }}",
            size: "{{ _art }}"}
  - icon: {id: emblem, if: emblem and not picture, name: "{{ emblem }}", cx: 50%,
           y: "{{ 2.3 if _captioned else 2.75 }}", size: "{{ _art }}", color: ink}
  - text:
      id: title
      if: _captioned or not (_has_art or 0 < _pips <= 6)
      text: "{{ _words }}"
      style: caption
      x: 2.05
      right: 2.05
      y: "{{ box.height - 5.9 if _captioned else 2.05 }}"
      bottom: 2.05
      size: "{{ 7 if _captioned else box.height * (1.6 if _words | length < 3 else 0.8) }}"
      leading: 1
      underline: "{{ _words == '9' }}"

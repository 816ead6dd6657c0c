# The default face of a piece with a shape: a coloured rim that follows its outline, around an emblem and a few words.
# It reads the columns name, text, value, color, icon and image, all optional. To use others, extend it and set the
# first six names below.
let:
  headline: "{{ name | default(title | default('')) }}"
  body: "{{ text | default('') }}"
  badge: "{{ value | default(cost | default('')) }}"
  hue: "{{ color | default('accent') }}"
  emblem: "{{ icon | default('') }}"
  picture: "{{ image | default('') }}"
  _has_art: "{{ picture != '' or emblem != '' }}"
  _is_short: "{{ headline != '' and body == '' }}"
  _is_alone: "{{ badge == '' and not _has_art }}"
  _k: "{{ min(sqrt(box.width * box.height) / 30, 8) }}"    # 1 on a token of 30 mm
  _rim: "{{ min(1.5 * _k, 1 + 0.6 * _k) }}"
  _margin: "{{ 3.1 if min(box.width, box.height) > 40 and max(box.width, box.height) > 55 else 2.1 }}"
elements:
  - rect: {fill: "{{ hue }}", bleed: true, low: hide}
  - outline: {inset: "{{ _rim }}", fill: "{{ hue }} 10%", low: {fill: none, stroke: "{{ hue }}", stroke_width: 0.4}}
  - outline: {if: _k > 0.8, inset: "{{ _rim + 0.7 * _k }}", stroke: "{{ hue }} 45%", stroke_width: 0.2, low: hide}
  - outline:
      inset: "{{ max(_rim + (1.3 if _k > 0.8 else 0.5) * _k, _margin) }}"
      elements:
        # A name alone fills the room. A strip, such as a key's, has no height for anything above the name.
        - group:
            if: _is_short and (_is_alone or box.height < 5.4)
            let:
              _side: "{{ min(box.height, 0.3 * box.width) if _has_art else 0 }}"
            elements:
              - image: {if: picture, file: "{{ picture }}", width: "{{ _side }}"}
              - icon:
                  {if: emblem and not picture, name: "{{ emblem }}", x: 0, cy: 50%, size: "{{ _side }}", color: ink}
              - text:
                  text: "{{ headline }}{{ ' ' if badge != '' else '' }}{{ badge }}"
                  x: "{{ _side }}"
                  height: 100%
                  font: condensed
                  bold: true
                  size: "{{ max(min(2.2 * box.height, 1.7 * box.width), 6) }}"
                  min_size: 6
                  leading: 1
                  hyphenate: false
                  align: center
                  valign: middle
        - column:
            if: not (_is_short and (_is_alone or box.height < 5.4))
            let:
              _line: "{{ min(0.26 * box.height, 0.3 * box.width) / 0.353 }}"    # in points
            valign: middle
            gap: "{{ 0.4 * _k }}"
            elements:
              - group:
                  if: _has_art or badge != ''
                  let:
                    _pair: "{{ _has_art and badge != '' }}"
                  grow: 1
                  elements:
                    # Art that the words leave no room for is an overflow, and not quietly left out.
                    - column: {if: _has_art and box.height <= 2, height: 100%, elements: [{space: {height: 3}}]}
                    - group:
                        if: _has_art and box.height > 2
                        width: "{{ box.width * (0.55 if _pair else 1) }}"
                        elements:
                          - image: {if: picture, file: "{{ picture }}"}
                          - icon:
                              if: not picture
                              name: "{{ emblem }}"
                              cx: 50%
                              cy: 50%
                              size: "{{ 0.94 * min(box.width, box.height) }}"
                              color: ink
                              fill: "{{ hue }} 45%"
                              weight: 1.5
                    - text:
                        if: badge != ''
                        text: "{{ badge }}"
                        x: "{{ 0.55 * box.width if _pair else 0 }}"
                        font: condensed
                        bold: true
                        size: "{{ max(min(2.3 * box.height, (1.2 if _pair else 2.3) * box.width), 6) }}"
                        min_size: 6
                        leading: 1
                        align: center
                        valign: middle
              - text:
                  if: headline != ''
                  text: "{{ headline }}"
                  font: condensed
                  bold: true
                  size: >-
                    {{ max(min(_line * (0.8 if body != '' else 1), 5 * box.width / (headline | string | length)), 6) }}
                  min_size: 6
                  leading: 1
                  align: center
              - text:
                  if: body != ''
                  text: "{{ body }}"
                  font: condensed
                  size: "{{ max(min(5.5 * _k, sqrt(7 * box.width * box.height / (body | string | length))), 6) }}"
                  min_size: 6
                  leading: 1.1
                  align: center

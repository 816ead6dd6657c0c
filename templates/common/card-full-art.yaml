# The default card's full-art form: the picture covers the card, and the words stand on a plate, so that they can be
# read on any picture. It takes the columns and names of builtin:common/card, and `focus` for the part to keep.
let:
  headline: "{{ name | default(title | default('')) }}"
  body: "{{ text | default('') }}"
  kind: "{{ type | default('') }}"
  badge: "{{ cost | default('') }}"
  hue: "{{ color | default('accent') }}"
  emblem: "{{ icon | default('sparkle') }}"
  picture: "{{ image | default('') }}"
  picture_focus: "{{ focus | default('50% 40%') }}"
  card_subtitle: ""
  card_flavor: ""
  foot_room: 0

  # A bare table sets these two.
  labelled_lines: []
  whole_deck: {badge_width: 1, badge_label: "", badge_label_width: 0}

  # `k` is 1 on a poker card.
  k: "{{ min(sqrt(box.width * box.height) / 75, min(box.width, box.height) / 56, 20) }}"
  edge: "{{ max(3.6 * k, 3) }}"
  _bottom: "{{ edge + foot_room }}"
  _pad: "{{ max(2.4 * k, 1) }}"
  _heading: "{{ max(9.5 * k, 5) }}"
  _own_label: "{{ _titles[whole_deck.badge_label] | default('') if _titles else '' }}"    # from the pack's `words`
  _label_width: "{{ (0.6 * (_own_label | length) or whole_deck.badge_label_width) * 2.12 }}"    # at 6 pt
  _badge_label: "{{ (_own_label or whole_deck.badge_label) if k > 0.85 and _label_width < 1.4 * _heading else '' }}"
  _badge_width: >-
    {{ 0 if badge == '' else
       max(_heading * min(max(whole_deck.badge_width / 1.45, 1), 2), _label_width + 2 if _badge_label else 0) }}

  # The plate lies low, since heads are near the top, and is as high as its words. Longer ones take smaller type.
  _width: "{{ max(box.width - 2 * edge - 2 * _pad, 0.5) }}"
  _size: "{{ max((9.5 if body | string | length < 130 else 8.5) * k, 7 if k <= 0.6 else 8) }}"
  _align: "{{ 'start' if kind != '' or body | string | length >= 90 else 'center' }}"
  _words:
    {lead: "{{ card_subtitle }}", text: "{{ body }}", flavor: "{{ card_flavor }}", lines: "{{ labelled_lines }}",
     titles: "{{ _titles }}", size: "{{ _size }}", k: "{{ k }}", align: "{{ _align }}"}
  _needed: "{{ height_of('full_art_words', _width, {'words': _words}) }}"
  _title: "{{ max(8.4 * k, 5.4) if headline != '' else 0 }}"
  _strip: "{{ max(4.8 * k, 3.6) if kind != '' else 0 }}"
  _above: "{{ edge + (_heading + 2 * k if badge != '' else 0) }}"
  _text_height: >-
    {{ min(_needed + 2 * _pad, box.height - _bottom - _above - _title - _strip) if _needed > 0.01 else 0 }}
  _plate: "{{ box.height - _bottom - _text_height - _strip - _title }}"

parts:
  full_art_words:
    required: [words]
    elements:
      - column:
          let: {small: "{{ max(8 * words.k, 6.5) }}"}
          min_scale: "{{ min(max(6 / min(small, words.size), 0.5), 1) }}"
          gap: "{{ 0.7 * words.k }}"
          elements:
            - text:
                if: words.lead != ''
                text: "{{ words.lead }}"
                size: "{{ words.size }}"
                min_size: 6
                bold: true
                align: "{{ words.align }}"
            - text:
                if: words.text != ''
                text: "{{ words.text }}"
                size: "{{ words.size }}"
                min_size: 6
                leading: 1.25
                align: "{{ words.align }}"
            - text:
                if: words.flavor != ''
                text: "{{ words.flavor }}"
                style: full_art_flavor
                align: "{{ words.align }}"
            - row:
                repeat: words.lines
                as: line
                if: line[0].value != '' or line[-1].value != ''
                gap: "{{ 4 * words.k }}"
                elements:
                  - row:
                      repeat: line
                      let:
                        beside: "{{ item.width * 0.353 * small < box.width }}"
                        label: "{{ words.titles[item.label] | default(item.label) }}"
                      elements:
                        - row:
                            if: item.value != '' and beside
                            elements:
                              - text: {text: "{{ label }}", style: full_art_label, width: auto}
                              - text: {text: "{{ item.value }}", style: full_art_value, align: right, bold: true}
                        - column:
                            if: item.value != '' and not beside
                            elements:
                              - text: {text: "{{ label }}", style: full_art_label}
                              - text: {text: "{{ item.value }}", style: full_art_value}

elements:
  - group:
      id: art
      fill: "{{ hue }} 16%"
      bleed: true
      low: {fill: none}
      elements:
        - section:
            if: not picture and _plate - _above > 12 * k
            let:
              _disc: "{{ min(0.7 * (_plate - _above), 0.56 * box.width) }}"
              _middle: "{{ (_above + _plate) / 2 }}"
            elements:
              - ellipse: {cx: 50%, cy: "{{ _middle }}", size: "{{ 1.13 * _disc }}", stroke: "{{ hue }} 45%"}
              - ellipse:
                  {cx: 50%, cy: "{{ _middle }}", size: "{{ _disc }}",
                   fill: white, stroke: "{{ hue }}", stroke_width: "{{ 0.55 * k }}"}
              - icon:
                  {cx: 50%, cy: "{{ _middle }}", size: "{{ 0.6 * _disc }}",
                   name: "{{ emblem }}", color: "{{ hue }}", fill: "{{ hue }} 18%", weight: 1.4}
        - image: {id: picture, file: "{{ picture }}", bleed: true, focus: "{{ picture_focus }}", mount: "{{ hue }}"}
  - text:
      id: badge
      if: badge != ''
      text: "{{ badge }}"
      right: "{{ edge }}"
      y: "{{ edge }}"
      width: "{{ _badge_width }}"
      height: "{{ _heading }}"
      padding: [0, 0, "{{ 2.4 if _badge_label else 0 }}", 0]
      fill: "{{ hue }}"
      stroke: white
      stroke_width: "{{ 0.35 * k }}"
      radius: "{{ 2 * k }}"
      font: condensed
      bold: true
      size: "{{ max((15 if _badge_label else 17) * k, 9) }}"
      min_size: 6
      leading: 1.05
      align: center
      valign: middle
      color: white
      low: {fill: white, stroke: "{{ hue }}", color: "{{ hue }}"}
  - text:
      if: badge != ''
      text: "{{ _badge_label }}"
      right: "{{ edge }}"
      y: "{{ edge + _heading - 3.5 }}"
      width: "{{ _badge_width }}"
      height: 3.2
      font: condensed
      size: 6
      align: center
      color: white
      markup: false
      low: {color: muted}
  - group:
      id: plate
      if: _title + _strip + _text_height
      x: "{{ edge }}"
      right: "{{ edge }}"
      y: "{{ _plate }}"
      bottom: "{{ _bottom }}"
      fill: white
      radius: "{{ 2 * k }}"
      clip: true
      elements:
        - rect: {if: _title, height: "{{ _title }}", fill: "{{ hue }}", low: hide}
        - rect: {if: _strip, y: "{{ _title }}", height: "{{ _strip }}", fill: "{{ hue }} 20%", low: hide}
        - line:
            {if: _text_height and _title + _strip, y: "{{ _title + _strip }}",
             stroke: "{{ hue }}", stroke_width: 0.2, low: only}
  - rect:
      if: _title + _strip + _text_height
      x: "{{ edge }}"
      right: "{{ edge }}"
      y: "{{ _plate }}"
      bottom: "{{ _bottom }}"
      radius: "{{ 2 * k }}"
      stroke: white
      stroke_width: "{{ 0.35 * k }}"
      low: {stroke: "{{ hue }}"}
  - text:
      id: title
      text: "{{ headline }}"
      x: "{{ edge + _pad }}"
      right: "{{ edge + _pad }}"
      y: "{{ _plate + 0.3 * k }}"
      height: "{{ max(_title - 0.6 * k, 0) }}"
      font: condensed
      bold: true
      size: "{{ max(13 * k, 8) }}"
      min_size: 6
      leading: 1.05
      align: "{{ _align }}"
      valign: middle
      color: white
      low: {color: "{{ hue }}"}
  - icon:
      if: _strip
      name: "{{ emblem }}"
      x: "{{ edge + _pad }}"
      cy: "{{ _plate + _title + _strip / 2 }}"
      size: "{{ 0.64 * _strip }}"
      color: "{{ hue }}"
  - text:
      id: type
      text: "{{ kind }}"
      x: "{{ edge + _pad + 0.9 * _strip }}"
      right: "{{ edge + _pad }}"
      y: "{{ _plate + _title }}"
      height: "{{ _strip }}"
      font: condensed
      bold: true
      size: "{{ max(8 * k, 6.5) }}"
      min_size: 6
      leading: 1.05
      valign: middle
  - use:
      id: text
      if: _text_height
      part: full_art_words
      with: {words: "{{ _words }}"}
      x: "{{ edge + _pad }}"
      right: "{{ edge + _pad }}"
      y: "{{ _plate + _title + _strip + _pad }}"
      height: "{{ max(_text_height - 2 * _pad, 0) + 0.05 }}"

styles:
  full_art_label: {font: condensed, size: "{{ small }}", color: muted, markup: false}
  full_art_flavor: {size: "{{ small }}", min_size: 6, italic: true, color: muted}
  full_art_value: {size: "{{ small }}", min_size: 6}

# The default card, at any size. From the top: a band with the title and a badge, a picture or an emblem, a strip with
# the type, the text, and any labelled lines. Bare tables print with it, and so do packs: `front: builtin:common/card`.
#
# It reads the columns name, text, type, cost, color, icon and image, all optional. To use other columns, extend it and
# set the first seven names below. Its own working names start with _, so that they hide no column of yours.
let:
  headline: "{{ name | default(title | default('')) }}"
  body: "{{ text | default('') }}"
  kind: "{{ type | default('') }}"
  badge: "{{ cost | default('') }}"
  hue: "{{ color | default('accent') }}"
  emblem: "{{ icon | default('sparkle') }}"
  picture: "{{ image | default('') }}"
  crop_picture: false    # true fills the picture's box with it
  picture_focus: "{{ focus | default('50% 30%') }}"    # the part that is then kept
  card_subtitle: ""      # a bold line above the text
  card_flavor: ""        # in italics, below it
  foot_room: 0           # in mm, kept free below the words, as for a version stamp

  # A bare table sets these two. The widths in them are in ems.
  labelled_lines: []     # Each line is a list of one or two {label, value, width}.
  whole_deck:
    typical: ""          # The words of a card that says as much as nine in ten do. The deck is fitted to it.
    has_heading: true
    has_type: true
    pictures: none       # or photos, or drawings
    badge_width: 1
    badge_label: ""
    badge_label_width: 0
  _typical: "{{ whole_deck.typical }}"

  # The frame. `k` is 1 on a poker card. A token's text may come closer to the cut than a card's.
  k: "{{ min(sqrt(box.width * box.height) / 75, min(box.width, box.height) / 56, 20) }}"
  _token: "{{ _typical != '' and (min(box.width, box.height) <= 40 or max(box.width, box.height) <= 55) }}"
  edge: "{{ max(3.4 * k, 2.1 if _token else 3.1) }}"
  side: "{{ max(4.8 * k, 2.2 if _token else 3.2) }}"
  _heading: "{{ max(11 * k, 5 if _token else 0) }}"
  band: "{{ edge + _heading + 2.2 * k if whole_deck.has_heading else edge }}"
  _full_strip: "{{ max(6 * k, 3.6) if whole_deck.has_type else 0 }}"
  _foot: "{{ box.height - edge + 0.6 * k }}"
  _bottom: "{{ edge + 1.6 * k + foot_room }}"
  _width: "{{ max(box.width - 2 * side, 0.5) }}"
  _room: "{{ box.height - band - _full_strip - 3 * k - _bottom }}"    # for the picture and the words together

  # The badge grows with the deck's widest number, and names its column where that fits.
  _own_label: "{{ _titles[whole_deck.badge_label] | default('') if _titles else '' }}"    # from the pack's `words`
  _label_width: "{{ (0.6 * (_own_label | length) or whole_deck.badge_label_width) * 2.12 }}"    # at 6 pt
  _badge_label: "{{ (_own_label or whole_deck.badge_label) if k > 0.85 and _label_width < 1.25 * _heading else '' }}"
  _badge_width: >-
    {{ max(_heading * min(max(whole_deck.badge_width / 1.55, 1), 2), _label_width + 1.5 if _badge_label else 0) }}
  _title_align: "{{ 'start' if whole_deck.badge_width else 'center' }}"
  _beside_badge: "{{ edge + _badge_width + 1.5 * k }}"

  # A deck is set in the largest type that leaves its typical card room for a picture.
  _least_size: "{{ 7 if _typical and k <= 0.6 else 8 }}"
  _size: >-
    {{ max(_least_size, k * (
      10 if not _typical else
      9.5 if whole_deck.pictures == 'photos' and
        height_of('card_words', _width, {'card': _typical, 'k': k, 'size': 9.5 * k}) < 0.36 * _room else
      13 if height_of('card_words', _width, {'card': _typical, 'k': k, 'size': 13 * k}) < 0.36 * _room else
      11.5 if height_of('card_words', _width, {'card': _typical, 'k': k, 'size': 11.5 * k}) < 0.36 * _room else
      10 if height_of('card_words', _width, {'card': _typical, 'k': k, 'size': 10 * k}) < 0.36 * _room else
      9 if height_of('card_words', _width, {'card': _typical, 'k': k, 'size': 9 * k}) < 0.6 * _room else
      8.5)) }}

  # The picture takes what the typical card leaves. In a wordy deck, only the briefer cards will have one.
  _least_art: "{{ max(12 * k, 7) }}"
  _most_art: "{{ (0.74 if whole_deck.pictures == 'photos' else 0.62) * _room }}"
  _spare: >-
    {{ _room - 3 * k - height_of('card_words', _width, {'card': _typical, 'k': k, 'size': _size}) if _typical else 0 }}
  _usual_art: >-
    {{ max(0.36 * _room if _spare < _least_art else
           min(_spare, _most_art) if _typical.text != '' else _spare + 2 * k,
           0 if whole_deck.pictures == 'none' else 0.3 * _room) }}

  # A card with more to say first takes smaller type, then a lower picture, then none. Most need no measuring.
  _brief: "{{ _typical.text | length if _spare >= _usual_art and not _typical.lines else 0 }}"
  _small: "{{ max(8 * k, 6.5) }}"
  _tight_size: "{{ max(0.88 * _size, min(_size, 8), _size * 6 / _small if _typical and _typical.lines else 0) }}"
  _stacked: "{{ true if labelled_lines else card_subtitle != '' or card_flavor != '' }}"    # more than a text to set
  _long_body: "{{ body if _typical and (_stacked or body[_brief:] != '' or '\n' in body or '<' in body) else '' }}"
  _long_card:
    {lead: "{{ card_subtitle }}", text: "{{ _long_body }}", flavor: "{{ card_flavor }}", lines: "{{ labelled_lines }}",
     titles: "{{ _titles }}"}
  _free: >-
    {{ _usual_art if _long_body == '' and not _stacked else
       _room - height_of('card_words', _width, {'card': _long_card, 'k': k, 'size': _tight_size}) }}
  _lower_art: >-
    {{ _usual_art if _free >= _usual_art else 0.6 * _usual_art if _free >= 0.7 * _usual_art else 0 }}
  _fitted_art: "{{ max(_lower_art if _lower_art >= _least_art else 0, 0.3 * _room if picture else 0) }}"

  # With nothing to say the picture fills the card, unless another layout may be drawing there.
  _alone: "{{ _drawn_by | join == 'builtin:common/card' }}"
  _wordless: "{{ body == '' and not _stacked and _alone }}"
  _gauge: "{{ _typical.text if _typical else body }}"    # the text that decides the alignment
  strip: "{{ _full_strip if kind != '' else 0 }}"
  art: >-
    {{ _foot - band - strip if _wordless else
       _fitted_art if _typical else
       box.height * (0.32 if picture or _gauge | string | length < 140 else 0.18) }}
  _top: "{{ band + art + strip + 3 * k }}"
  _align: "{{ 'center' if _gauge | string | length < 90 else 'start' }}"
  _valign: "{{ 'middle' if _align == 'center' else 'top' }}"
  _drawings: "{{ whole_deck.pictures == 'drawings' }}"
  _title_size: "{{ max(14 * k, 8) }}"
  _title_right: "{{ side if badge == '' else _beside_badge }}"

parts:
  # The text, with the labelled lines at the foot. When they are too long, they shrink together.
  card_words:
    required: [card, k, size]
    defaults: {align: start, at_foot: false, tint: ink}
    elements:
      - column:
          let:
            small: "{{ max(8 * k, 6.5) }}"
            whole_line: "{{ box.width / (0.353 * small) }}"    # in ems
            half_line: "{{ (box.width / 2 - 3 * k) / (0.353 * small) }}"
            padding: "{{ 0.6 * k }}"
            gap: "{{ 6 * k }}"
          min_scale: "{{ min(max(6 / min(small, size), 0.5), 1) }}"
          elements:
            - text:
                if: card.lead | default('') != ''
                text: "{{ card.lead }}"
                size: "{{ size }}"
                min_size: 6
                leading: 1.15
                bold: true
                color: "{{ tint }}"
                align: "{{ align }}"
                padding: [0, 0, "{{ 1.2 * k }}", 0]
            - text: {text: "{{ card.text }}", size: "{{ size }}", min_size: 6, leading: 1.28, align: "{{ align }}"}
            - space: {if: card.lines and card.text != '', height: "{{ 1.5 * k }}"}
            - space: {if: at_foot, grow: 1}
            - text:
                if: card.flavor | default('') != ''
                text: "{{ card.flavor }}"
                style: card_flavor
                size: "{{ max(small, 0.8 * size) }}"
                align: "{{ align }}"
                padding: ["{{ 1.5 * k }}", 0, "{{ 1.5 * k if card.lines else 0 }}", 0]
            - section:
                repeat: card.lines
                as: line
                elements:
                  # A pair that is too wide takes two lines.
                  - row:
                      repeat: "[line] if max(line[0].width, line[-1].width) < half_line else line | batch(1)"
                      as: fields
                      gap: "{{ gap }}"
                      elements:
                        # An empty cell keeps its half of the line, so that its neighbour stays in its place.
                        - column:
                            repeat: fields
                            let:
                              label: "{{ card.titles[item.label] | default(item.label) }}"
                              value: "{{ item.value }}"
                              beside: "{{ item.width < whole_line }}"
                              short: "{{ item.width < 19 }}"
                            elements:
                              - line: {if: value != '', stroke: line, stroke_width: 0.15}
                              - row:
                                  if: value != '' and beside
                                  padding: ["{{ padding }}", 0]
                                  elements:
                                    - text: {text: "{{ label }}", style: card_label, width: auto}
                                    - text: {text: "{{ value }}", style: card_value, align: right, bold: "{{ short }}"}
                              - column:
                                  if: value != '' and not beside
                                  padding: ["{{ padding }}", 0]
                                  elements:
                                    - text: {text: "{{ label }}", style: card_label}
                                    - text: {text: "{{ value }}", style: card_value}

elements:
  # Cards that differ only in their words share the drawing of each group.
  - group:
      - group:
          id: art
          if: art
          let:
            _disc: "{{ min(0.72 * art, 0.52 * box.width) }}"
          y: "{{ band }}"
          height: "{{ art }}"
          fill: "{{ hue }} 7%"
          bleed: true
          low: {fill: none}
          elements:
            # Twenty rays, from the middle to the top and bottom edges.
            - path:
                if: not (picture and crop_picture)
                d: >-
                  M1271 100H417L-417-100H-1271Z M241 100H163L-163-100H-241Z M117 100H85L-85-100H-117Z
                  M61 100H41L-41-100H-61Z M24 100H8L-8-100H-24Z M-8 100H-24L24-100H8Z M-41 100H-61L61-100H41Z
                  M-85 100H-117L117-100H85Z M-163 100H-241L241-100H163Z M-417 100H-1271L1271-100H417Z
                view: [100, 100]
                x: 50%
                y: 50%
                size: "{{ art / 2 }}"
                fill: "{{ hue }} 13%"
                low: hide
            - section:
                if: not picture
                elements:
                  - ellipse:
                      {cx: 50%, cy: 50%, size: "{{ 1.13 * _disc }}",
                       stroke: "{{ hue }} 45%", stroke_width: "{{ 0.25 * k }}"}
                  - ellipse:
                      {cx: 50%, cy: 50%, size: "{{ _disc }}",
                       fill: white, stroke: "{{ hue }}", stroke_width: "{{ 0.55 * k }}"}
                  - icon:
                      {cx: 50%, cy: 50%, size: "{{ 0.6 * _disc }}",
                       name: "{{ emblem }}", color: "{{ hue }}", fill: "{{ hue }} 18%", weight: 1.4}
            # A whole picture of any proportions is mounted like a print. Drawings are mostly emblems, and stand free.
            - image:
                if: picture and not crop_picture
                file: "{{ picture }}"
                x: "{{ edge }}"
                right: "{{ edge }}"
                y: "{{ 0.08 * art if _drawings else min(2 * k, 0.1 * art) }}"
                bottom: "{{ 0.08 * art if _drawings else min(2 * k, 0.1 * art) }}"
                radius: "{{ 0 if _drawings else 1.4 * k }}"
                fill: "{{ 'none' if _drawings else 'white' }}"
                stroke: "{{ 'none' if _drawings else hue }}"
                mount: "{{ hue }}"
                stroke_width: "{{ 0.45 * k }}"
            - image:
                {if: crop_picture, file: "{{ picture }}", bleed: true, focus: "{{ picture_focus }}", mount: "{{ hue }}"}
      - rect: {if: strip, y: "{{ band + art }}", height: "{{ strip }}", fill: "{{ hue }} 22%", bleed: true, low: hide}
      - rect: {id: band, height: "{{ band }}", fill: "{{ hue }}", bleed: true, low: hide}
      - rect: {id: foot, y: "{{ _foot }}", fill: "{{ hue }}", bleed: true, low: hide}
      - line: {style: card_rule, y: "{{ band }}", stroke_width: 0.4}
      - line: {style: card_rule, y: "{{ band + art + strip }}", stroke_width: 0.2}
  - text:
      id: title
      text: "{{ headline }}"
      x: "{{ side }}"
      right: "{{ _title_right }}"
      y: "{{ edge }}"
      height: "{{ _heading }}"
      font: condensed
      bold: true
      size: "{{ _title_size }}"
      min_size: 6
      leading: 1.05
      align: "{{ _title_align }}"
      valign: middle
      color: white
      low: {color: "{{ hue }}"}
  - group:
      - text:
          id: badge
          if: badge != ''
          text: "{{ badge }}"
          right: "{{ edge }}"
          y: "{{ edge }}"
          width: "{{ _badge_width }}"
          height: "{{ _heading }}"
          padding: [0, 0, "{{ 2.5 if _badge_label else 0 }}", 0]
          fill: white
          radius: "{{ 2 * k }}"
          font: condensed
          bold: true
          size: "{{ max((17 if _badge_label else 18) * k, 9) }}"
          min_size: 6
          leading: 1.05
          align: center
          valign: middle
          color: "{{ hue }}"
          low: {stroke: muted}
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
          color: muted
          markup: false
      - icon:
          if: strip
          name: "{{ emblem }}"
          x: "{{ side }}"
          cy: "{{ band + art + strip / 2 }}"
          size: "{{ 0.62 * strip }}"
          color: "{{ hue }}"
      - text:
          id: type
          text: "{{ kind }}"
          x: "{{ side + 0.85 * strip }}"
          right: "{{ side }}"
          y: "{{ band + art }}"
          height: "{{ strip }}"
          font: condensed
          bold: true
          size: "{{ max(8.5 * k, 6.5) }}"
          min_size: 6
          leading: 1.05
          align: left
          valign: middle
  - text:
      id: text
      if: not _stacked
      text: "{{ body }}"
      x: "{{ side }}"
      right: "{{ side }}"
      y: "{{ _top }}"
      bottom: "{{ _bottom }}"
      size: "{{ _size }}"
      min_size: 6
      leading: 1.28
      align: "{{ _align }}"
      valign: "{{ _valign }}"
  - use:
      if: _stacked
      part: card_words
      with:
        card:
          {lead: "{{ card_subtitle }}", text: "{{ body }}", flavor: "{{ card_flavor }}", lines: "{{ labelled_lines }}",
           titles: "{{ _titles }}"}
        k: "{{ k }}"
        size: "{{ _size if _free >= art or not _typical else _small }}"
        align: "{{ _align }}"
        at_foot: "{{ _gauge != '' }}"
        tint: "{{ hue }}"
      x: "{{ side }}"
      right: "{{ side }}"
      y: "{{ _top }}"
      bottom: "{{ _bottom }}"

styles:
  card_rule: {x: "{{ edge }}", right: "{{ edge }}", stroke: "{{ hue }}", low: only}
  card_label: {font: condensed, size: "{{ small }}", color: "{{ tint }}", markup: false}
  card_flavor: {italic: true, color: muted, leading: 1.2, min_size: 6}
  card_value: {size: "{{ small }}", min_size: 6}

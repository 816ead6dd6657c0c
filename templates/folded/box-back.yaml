# What the game is, and what the box holds. The top is left clear for the thumb notch.
extends: builtin:folded/parts
let:
  _k: "{{ min(box.width / 65, box.height / 90) }}"
  _top: "{{ min(7.5, box.height / 6, box.width / 6) + _edge }}"
  _foot: "{{ max(box.height * 0.12, _edge + 3.8) }}"
  _width: "{{ box.width - 2 * _edge - 2 * _k }}"
  _room: "{{ box.height - _top - _foot - 3 }}"
  _facts: >-
    {{ [':users: ' ~ pack.players if pack.players, ':clock: ' ~ pack.time if pack.time, ':layers: ' ~ deck.in_words]
       | where('!=', '') }}
  _words: >-
    {{ {'lead': pack.tagline, 'parts': deck.parts if 1 < deck.parts | length <= 6 else [], 'facts': _facts,
        'size': max(8 * _k, 7)} }}
  _needed: "{{ height_of('words', _width, _words) }}"
  _used: "{{ _needed if _needed <= _room else 0 }}"
parts:
  words:
    - column:
        gap: "{{ size * 0.16 }}"
        elements:
          - text: {if: lead, text: "{{ lead }}", font: heading, bold: true, size: "{{ size * 1.3 }}", leading: 1.1,
                   color: accent, align: center}
          - column:
              padding: 1.2 2
              radius: 1.5
              fill: white
              stroke: accent 45%
              stroke_width: 0.2
              gap: 0.5
              elements:
                - text: {repeat: facts, text: "{{ item }}", size: "{{ size }}"}
                - text: {repeat: parts, text: "{{ item.count }} × {{ item.name }}", size: "{{ size }}", color: muted}
  picture:
    - row:
        repeat: deck.pictures[-1:]
        as: card
        let:
          sides: "{{ ['back', 'front'] if card.has_back and card.face == 'front' else [card.face] }}"
          scale: "{{ min((_room - _used - 3) / card.height, (_width - 3) / sides | length / card.width) }}"
        if: scale * card.height > 7
        height: 100%
        gap: 3
        align: center
        valign: middle
        elements:
          - piece:
              repeat: sides
              component: "{{ card.component }}"
              name: "{{ card.name }}"
              face: "{{ item }}"
              width: "{{ card.width * scale }}"
              height: "{{ card.height * scale }}"
              stroke: ink
elements:
  - rect: {fill: {linear: [accent 22%, accent 6%], angle: 90}, bleed: true, low: hide}
  - rect: {id: foot, y: "{{ box.height - _foot }}", fill: accent, bleed: true, low: hide}
  - line: {y: "{{ box.height - _foot - 0.9 }}", stroke: accent, stroke_width: 0.35}
  - use:
      id: words
      if: _used
      part: words
      cx: 50%
      width: "{{ _width }}"
      y: "{{ _top + _room - _used }}"
      with: "{{ _words }}"
  - use: {id: picture, if: _room - _used > 10, part: picture, y: "{{ _top }}", height: "{{ _room - _used - 2 }}"}
  - text:
      id: title
      if: "height_of('smallest', box.width - 2 * _edge, {'words': pack.name | plain}) < _foot - _edge - 0.6"
      text: "{{ pack.name | plain }}"
      style: display
      x: "{{ _edge }}"
      right: "{{ _edge }}"
      y: "{{ box.height - _foot + 0.8 }}"
      bottom: "{{ _edge - 0.2 }}"
      size: "{{ max(12 * _k, 7) }}"
      color: white
      low: {color: accent}

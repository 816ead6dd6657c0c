# A side or an end of a box: the game's name along it, and what it holds if there is room for that too.
extends: builtin:folded/parts
let:
  _is_wide: "{{ min(box.width, box.height) > 42 }}"
  _margin: "{{ 6.5 if _is_wide else _edge }}"
  _ink: "{{ 'accent' if _is_wide else 'white' }}"
  _upright: "{{ panel in ['left', 'right'] }}"
  _length: "{{ (box.height if _upright else box.width) - 2 * _margin - 1 }}"
  _depth: "{{ (box.width if _upright else box.height) - 2 * _margin }}"
  _part: "{{ deck.parts[0].name if deck.parts | length == 1 else '' }}"
  _holds: "{{ _part ~ ' (' ~ deck.count ~ ')' if _part | lower not in deck.in_words | lower else deck.in_words }}"
  _name_needs: "{{ height_of('smallest', _length, {'words': pack.name | plain}) }}"
  _has_both: "{{ _name_needs + height_of('smallest', _length, {'words': _holds}) + 3 < _depth }}"
elements:
  - rect: {id: ground, fill: accent, bleed: true, low: hide}
  # So large an area stays light.
  - rect: {if: _is_wide, x: 4, y: 4, right: 4, bottom: 4, radius: 2, fill: accent 10%,
           low: {fill: none, stroke: accent}}
  - rect: {if: _depth > 12 and not _is_wide, x: 1.5, y: 1.5, right: 1.5, bottom: 1.5, radius: 1,
           stroke: accent 55%, stroke_width: 0.25}
  - column:
      id: words
      if: _name_needs < _depth
      cx: 50%
      cy: 50%
      width: "{{ _length }}"
      height: "{{ _depth }}"
      rotate: "{{ 90 if _upright else 0 }}"
      valign: middle
      gap: "{{ min(_depth * 0.08, 1) }}"    # for the name's descenders
      elements:
        - text:
            text: "{{ pack.name | plain }}"
            style: display
            height: "{{ max(min(_depth * 0.52, 17 if _is_wide else 12), _name_needs + 0.1) if _has_both else _depth }}"
            size: 22
            color: "{{ _ink }}"
            low: {color: accent}
        - text:
            if: _has_both
            text: "{{ _holds }}"
            style: caption
            height: "{{ min(_depth * 0.35, 5.5) }}"
            size: 10
            color: "{{ _ink }}"
            low: {color: ink}

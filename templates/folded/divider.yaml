# The body of a divider: its emblem and name, and the cards that belong behind it.
extends: builtin:folded/parts
let:
  _k: "{{ min(box.width / 63.5, box.height / 88.9) }}"
  _head: "{{ max(33 * _k, min(15, box.height - 2)) }}"
  _lines: "{{ floor((box.height - _head - 3 - _edge) / 4.6) }}"
  _are_wordy: "{{ deck.cards | map('name') | join | length > box.width * 0.4 * deck.cards | length }}"
  _listed: "{{ deck.cards if deck.cards | length <= _lines and not _are_wordy else [] }}"
parts:
  picture:
    - use: {part: fan, with: {cards: "{{ deck.pictures }}"}}
elements:
  - rect: {fill: "{{ color }} 7%", bleed: true, low: hide}
  - rect: {id: head, height: "{{ _head }}", fill: "{{ color }}", bleed: true, low: hide}
  - line: {y: "{{ _head + 0.9 }}", stroke: "{{ color }}", stroke_width: 0.35}
  - icon: {if: _k > 0.6, name: "{{ icon }}", cx: 50%, y: "{{ 4 * _k }}", size: "{{ 11 * _k }}", color: white,
           low: {color: "{{ color }}"}}
  - text:
      id: title
      text: "{{ name }}"
      style: display
      x: "{{ _edge }}"
      right: "{{ _edge }}"
      y: "{{ 16 * _k if _k > 0.6 else _edge }}"
      height: "{{ _head - 5.5 - 2 * _k - (16 * _k if _k > 0.6 else _edge) + 1 }}"
      size: "{{ max(20 * _k, 9) }}"
      color: white
      low: {color: "{{ color }}"}
  - text:
      {id: count, text: "{{ deck.in_words }}", style: caption, x: "{{ _edge }}", right: "{{ _edge }}",
       y: "{{ _head - 4.5 - 2 * _k }}", height: 4.2, size: 9, color: white, low: {color: ink}}
  - column:
      id: list
      if: _listed
      x: "{{ _edge + 1.5 * _k }}"
      right: "{{ _edge + 1.5 * _k }}"
      y: "{{ _head + 3 }}"
      elements:
        - group:
            repeat: _listed
            let:
              most: "{{ floor((box.width - 8) / 1.5) }}"
              short: "{{ item.name if item.name | length <= most else item.name[:most - 1] ~ '…' }}"
            height: 4.6
            elements:
              - text: {text: "{{ short }}", right: 8, size: 8.5, min_size: 6, leading: 1, valign: middle}
              - text: {text: "×{{ item.count }}", right: 0, width: 8, size: 8.5, min_size: 6, bold: true, align: right,
                       valign: middle}
              - line: {y: 4.6, stroke: "{{ color }} 30%", stroke_width: 0.15}
  - use:
      id: picture
      let: {top: "{{ _head + 4 + 4.6 * _listed | length }}"}
      if: box.height - top > 20
      part: picture
      y: "{{ top }}"
      x: 2
      right: 2
      bottom: 2.5

# The game's name, a hand of real cards, and their number.
extends: builtin:folded/parts
let:
  _k: "{{ min(box.width / 65, box.height / 90) }}"
  _head: "{{ max(box.height * 0.25, 8.5) }}"
  _foot: "{{ max(box.height * 0.12, _edge + 3.8) }}"
parts:
  picture:
    - use: {part: fan, with: {cards: "{{ deck.pictures }}"}}
elements:
  - rect: {fill: {radial: [white, accent 28%]}, bleed: true, low: hide}
  - use: {part: rays, with: {hue: accent, from_y: 0.6}}
  - rect: {id: head, height: "{{ _head }}", fill: accent, bleed: true, low: hide}
  - rect: {id: foot, y: "{{ box.height - _foot }}", fill: accent, bleed: true, low: hide}
  - line:
      repeat: ["{{ _head + 0.9 }}", "{{ box.height - _foot - 0.9 }}"]
      y: "{{ item }}"
      stroke: accent
      stroke_width: 0.35
  - text:
      id: title
      text: "{{ pack.name | plain }}"
      style: display
      x: "{{ _edge + _k }}"
      right: "{{ _edge + _k }}"
      y: "{{ _edge }}"
      height: "{{ _head - _edge - 2 * _k }}"
      size: "{{ max(27 * _k, 9) }}"
      color: white
      low: {color: accent}
  - use:
      id: picture
      part: picture
      y: "{{ _head + 1 + 2 * _k }}"
      bottom: "{{ _foot + 1 + 2 * _k }}"
      x: 1
      right: 1
  - text:
      id: count
      text: "{{ deck.in_words }}"
      style: caption
      x: "{{ _edge }}"
      right: "{{ _edge }}"
      y: "{{ box.height - _foot + 0.8 }}"
      bottom: "{{ _edge - 0.2 }}"
      size: "{{ max(12 * _k, 7) }}"
      upper: true
      spacing: 0.1
      color: white
      low: {color: accent}

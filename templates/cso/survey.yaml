# Row: pair, twin, ore (an icon for each) and ore_words.
extends: builtin:cso/parts
elements:
  - rect: {width: 11.5, fill: manila, bleed: true, low: hide}
  # A line from edge to edge would pass for a cut.
  - line: {x1: 11.5, y1: 4, x2: 11.5, y2: 16, stroke: line, low: only}
  - icon: {name: survey, cx: 6.2, y: 3, size: 4.6, color: accent}
  - text: {text: "{{ pair }}", style: [display, centred], size: 15, min_size: 8, x: 2, width: 8.5, y: 9, height: 8}
  - row:
      x: 13
      right: 2
      y: 2.6
      height: 7.5
      gap: 0.4
      align: center
      valign: middle
      elements:
        - icon:
            repeat: ore
            let: {room: "{{ 25 / loop.length - 0.4 }}"}
            name: "{{ item }}"
            size: "{{ min(7, room) }}"
            low: {size: "{{ min(4, room) }}"}
  - text:
      text: "{{ ore_words }}"
      style: centred
      x: 12.5
      y: 11
      right: 2
      height: 6.6
      font: condensed
      size: 7.5
      min_size: 6
      leading: 1.1

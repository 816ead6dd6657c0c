extends: builtin:ebbwall/look
elements:
  - use:
      part: card
      with: {title: "{{ name }}", kicker: On every floor, emblem: "{{ icon }}", source: official, tone: terminal}
  - use: {part: inset, x: 4.5, right: 4.5, y: 24.5, height: 25}
  - list:
      x: 4.5
      right: 4.5
      y: 52.5
      height: 27
      items: "{{ values.texts.elevator }}"
      size: 8
      leading: 1.2
      gap: 0.8
      marker_color: accent

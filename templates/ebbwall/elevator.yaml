extends: builtin:ebbwall/look
elements:
  - use:
      part: card
      with: {title: "{{ name }}", kicker: On every floor, emblem: "{{ icon }}", source: official, tone: terminal}
  - use: {part: inset, x: 4.5, right: 4.5, y: 23.5, height: "{{ 18 if game.has_plans else 25 }}"}
  - list:
      x: 4.5
      right: 4.5
      y: "{{ 44 if game.has_plans else 52.5 }}"
      bottom: 9
      items: "{{ elevator_rules }}"
      size: 8
      leading: 1.2
      gap: 0.8
      marker_color: accent

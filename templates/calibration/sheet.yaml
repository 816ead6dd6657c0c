# Both sides are drawn at true size about the middle of the paper, which is the one point that either flip keeps.
styles:
  list: {size: 9.5, numbered: true, marker_color: accent}
  tick: {font: condensed, size: 7.5, valign: middle}
elements:
  - group:
      scale: "{{ 1 / game.scale }}"
      elements:
        - use: {part: side, cx: 50%, cy: 50% + 1mm, width: 186, height: 250}

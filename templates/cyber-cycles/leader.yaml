# It is cut with the cycles, so it may be a strip, which is then read lengthways.
extends: builtin:cyber-cycles/parts
let: {strip: "{{ box.height > 2 * box.width }}"}
elements:
  - rect: {fill: ink, bleed: true}
  - rect: {x: 1.5, y: 1.5, right: 1.5, bottom: 1.5, chamfer: 3 0, stroke: neon, stroke_width: 0.5}
  - group:
      cx: 50%
      cy: 50%
      width: "{{ box.height if strip else box.width }}"
      height: "{{ box.width if strip else box.height }}"
      rotate: "{{ -90 if strip else 0 }}"
      elements:
        - icon: {name: flag, cx: "{{ 23 if strip else 50 }}%", y: 5, size: 13, color: neon}
        - text:
            text: Leader
            style: [display, centred, one_line]
            x: "{{ 22 if strip else 3.5 }}"
            y: "{{ 5 if strip else 19 }}"
            right: 3.5
            height: 8.5
            italic: true
            size: 22
            color: white
        - text:
            text: Moves first all round
            style: centred
            x: "{{ 22 if strip else 3.5 }}"
            y: "{{ 13.5 if strip else 27.5 }}"
            right: 3.5
            height: 4.5
            font: condensed
            size: 9
            color: white

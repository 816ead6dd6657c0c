# The sleeve for an Enemy-turn sheet. A printer leaves the paper's edge blank, so that is cut off, and the wall then
# reaches the very edge that lies over the next turn. Its digits keep the turns from showing through thin paper.
extends: builtin:ai-v-ai/look
let:
  cut: 9
  noise: "{{ '0110100110010111010001101' | times(3) }}"
parts:
  wall:
    - rect: {fill: {linear: [ink, enemy, "#f79a62", "#fbc98a", signal 40%, signal 30%, signal 22%], angle: 90},
             low: hide}
    - section:
        repeat: range(ceil(box.height / 7))
        as: course
        let: {across: "{{ floor(box.width / 2.17) }}"}
        elements:
          - text:
              text: "{{ noise[course * 7 % 25:][:across] }}<br>{{ noise[(course * 11 + 5) % 25:][:across] }}"
              y: "{{ course * 7 + 0.3 }}"
              align: center
              height: 7
              font: heading
              bold: true
              size: 10
              leading: 0.92
              color: "{{ '#d9584f' if course < 8 else '#e8825a' if course < 20 else '#f0b070' }}"
              decoration: true
              low: {color: muted, bold: false}
          - path:
              d: "M0 0H100M{{ 9 + course % 2 * 9 }} 0v7{{ 'm18 -7v7' | times(4) }}"
              y: "{{ course * 7 }}"
              stroke: "{{ 'ink' if course < 6 else 'white' }}"
              stroke_width: 0.7
              decoration: true
              low: {stroke: muted, stroke_width: 0.15}
elements:
  - line: {x: 50%, y: "{{ cut }}", y2: 100%, dash: 2 1.5, stroke: muted, stroke_width: 0.2}
  - text: {text: ":scissors: Cut this strip off, along the top of the wall.", style: [label, centred], height: 7}
  - group:
      repeat: [A, B]
      as: half
      x: "{{ '50% + 1mm' if half == 'B' else 0 }}"
      y: "{{ cut }}"
      width: 50% - 1mm
      elements:
        - group: {clip: true, decoration: true, elements: [use: wall]}
        - column:
            x: 9
            right: 9
            y: 42
            padding: 4.5
            gap: 2.5
            align: center
            fill: white
            stroke: ink
            chamfer: 5 0 0 0
            height: 150
            valign: spread
            min_scale: 0.85
            low: keep
            elements:
              - text: {text: "Firewall {{ half }}", style: [label, centred], upper: false, size: 24}
              - use: {part: portrait, size: 62, with: {side: "{{ 'you' if half == 'A' else 'enemy' }}"}}
              - list: {items: "{{ values.words.hiding | expand }}", numbered: true, size: 9.5, marker_color: enemy}
              - text:
                  if: "'move-or-fire' in game.faces"
                  text: "**Move or Fire:** {{ values.words.either | expand }} {{ values.words.either_when }}"
                  size: 9
              - use: ruling_mark

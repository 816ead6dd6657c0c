# The cover for an Enemy-turn sheet. A printer leaves the paper's edge blank, so that is cut off, and the wall then
# reaches the very edge that lies over the next turn. Its digits keep the turns from showing through thin paper, so the
# words are at the foot, where the sheet has no turns.
extends: builtin:ai-v-ai/look
let:
  cut: 9
  noise: "{{ '0110100110010111010001101' | times(2) }}"
  # From the top course down: the brick, and its digits.
  glazes:
    - [enemy, "#e8768a"]
    - ["#c63a45", "#f7b09a"]
    - ["#ec7f5c", "#a01438"]
    - ["#f9b488", "#b8344a"]
    - ["#fddcb5", "#cf5a4c"]
    - ["#fff0d8", "#d9775c"]
parts:
  wall:
    - section:
        let:
          courses: "{{ floor(box.height / 7.6) }}"
          rise: "{{ box.height / courses }}"
          run: "{{ box.width / 5 }}"
        elements:
          - section:
              repeat: range(courses)
              as: course
              let: {spans: "{{ [0.5, 1, 1, 1, 1, 0.5] if course % 2 else [1, 1, 1, 1, 1] }}"}
              elements:
                - text:
                    repeat: spans
                    as: span
                    let:
                      start: "{{ (course * 7 + loop.index * 11) % 25 }}"
                      digits: "{{ 8 if span == 1 else 4 }}"
                      glaze: "{{ glazes[min(5, (course + start % 3) // 2 if course else 0)] }}"
                    text: "{{ noise[start:][:digits] }}<br>{{ noise[start + 9:][:digits] }}"
                    x: "{{ spans[:loop.index0] | sum * run + 0.25 }}"
                    y: "{{ course * rise }}"
                    width: "{{ span * run - 0.5 }}"
                    height: "{{ rise - 0.5 }}"
                    style: centred
                    font: heading
                    bold: true
                    size: 9.5
                    leading: 0.95
                    radius: 0.6
                    fill: "{{ glaze[0] }}"
                    color: "{{ glaze[1] }}"
                    decoration: true
                    low: {fill: none, stroke: muted, stroke_width: 0.2, color: muted, bold: false, size: 10}
  # with: half
  how_to:
    - column:
        padding: 2 3
        gap: 1
        stroke: enemy
        chamfer: 3 0 0 0
        valign: middle
        min_scale: 0.75
        elements:
          - heading: {text: "Firewall, side {{ half }}{{ ': start here' if half == 'A' }}", color: enemy, before: 0}
          - list:
              if: values.words.side_done is defined
              items: "{{ [values.words.hiding | last, values.words.next_game, values.words.side_done[half]] | expand }}"
              style: enemy_list
              size: 9
          - list: {if: values.words.side_done is not defined, items: "{{ values.words.hiding | expand }}",
                   style: enemy_list, numbered: true}
elements:
  - text: {text: ":scissors: Cut along this line.", style: label, width: 60, y: 2.5, height: 6}
  - text: {text: ":eye-off: The Enemy-turn sheet comes next, and is secret. Don’t read it.", x: 60, y: 2.5,
           height: 6, bold: true, color: enemy, align: right, valign: middle}
  - line: {y: "{{ cut }}", stroke: ink, stroke_width: 0.35}
  - use: {part: fold_line, y: "{{ cut }}"}
  - group:
      repeat: [A, B]
      as: half
      x: "{{ '50% + 2mm' if half == 'B' else 0 }}"
      y: "{{ cut + 0.2 }}"
      width: 50% - 2mm
      elements:
        - group: {y: 0, bottom: "{{ sheet_tail }}", decoration: true, elements: [use: wall]}
        - section:
            low: hide
            elements:
              - text: {text: "Firewall {{ half }}", style: [label, centred], upper: false, size: 26, cx: 50%, y: 38,
                       width: 74, height: 16, fill: ink, color: white, chamfer: 4 0 0 0}
              - use: {part: robot, cx: 50%, bottom: "{{ sheet_tail + 1 }}", size: 90, decoration: true,
                      with: {side: "{{ 'you' if half == 'A' else 'enemy' }}"}}
        - use: {part: how_to, bottom: 2, height: "{{ sheet_tail - 3 }}"}

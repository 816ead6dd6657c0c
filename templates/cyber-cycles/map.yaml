extends: builtin:cyber-cycles/parts
let: {b: "{{ game.map }}"}
elements:
  - column:
      gap: 3
      elements:
        - use: {part: masthead, with: {title: Track map, note: "{{ 'Seed ' ~ seed ~ ', edition ' ~ edition if seed else pack.name }}"}}
        - section: {id: profile, elements: []}
        - group:
            grow: 1
            elements:
              - section:
                  let: {cw: "{{ box.width / b.columns }}", ch: "{{ box.height / b.rows }}"}
                  elements:
                    - use: lane
                    - group:
                        repeat: b.spaces
                        as: s
                        let: {t: "{{ s.t }}", side: "{{ min(ch * 0.88 - 6.4, cw * 0.5) }}"}
                        x: "{{ (s.column + 0.03) * cw }}"
                        y: "{{ (s.row + 0.06) * ch }}"
                        width: "{{ cw * 0.94 }}"
                        height: "{{ ch * 0.88 }}"
                        fill: white
                        stroke: line
                        stroke_width: 0.15
                        chamfer: 1.4
                        elements:
                          - text: {text: "{{ s.number }}", style: display, x: 1.1, y: 0.9, height: 3.5, size: 8}
                          - use: {part: badge, cx: 56%, cy: 50% - 1.6, size: "{{ side }}"}
                          - text: {text: "{{ t.name }}", font: condensed, bold: true, bottom: 0.7, height: 3.4, size: 8, min_size: 6, align: center, color: "{{ t.color }}"}
                    - use: ends
                    - use: arrows
        - text: {text: "To race this track on a board that shows another, lay these terrain tiles over its spaces.", size: 8, color: muted}

extends: builtin:cyber-cycles/figures
let: {b: "{{ game.map }}"}
parts:
  # This track's measured character, beside the plain one's.
  track_profile:
    - row:
        gap: 2.5
        elements:
          - column:
              width: 47
              gap: 0.8
              valign: middle
              elements:
                - text: {text: "{{ options.style }}", style: display, italic: true, size: 20, color: accent}
                - text:
                    text: >-
                      Means of {{ game.profile.races }} simulated races of {{ options.players }} teams, with
                      95% intervals, beside this seed's plain track.
                    size: 8
                    color: muted
          - use:
              repeat:
                - {key: rounds, label: Rounds, unit: ""}
                - {key: technical, label: Technical stops, unit: "%"}
                - {key: setbacks, label: Setbacks, unit: ""}
              let: {plain: "{{ game.profile.plain[item.key ~ '_mean'] }}"}
              part: figure
              with:
                label: "{{ item.label }}"
                unit: "{{ item.unit }}"
                mean: "{{ game.profile.track[item.key ~ '_mean'] }}"
                interval: "{{ game.profile.track[item.key ~ '_interval'] }}"
                remark: "Plain track: {{ plain | fixed(1) }}{{ item.unit }}"
  track_map:
    - group:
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
                      - text:
                          text: "{{ t.name }}"
                          bottom: 0.7
                          height: 3.4
                          font: condensed
                          bold: true
                          size: 8
                          min_size: 6
                          align: center
                          color: "{{ t.color }}"
                - use: ends
                - use: arrows
elements:
  - column:
      gap: 3
      elements:
        - use:
            part: masthead
            with: {title: Track map, note: "{{ 'Seed ' ~ seed ~ ', edition ' ~ edition if seed else pack.name }}"}
        - section:
            if: game.profile
            elements:
              - use: {part: track_profile, height: 25}
              - text:
                  text: >-
                    A **technical stop** is on terrain that limits the next card. A **setback** is a knock, halt,
                    theft, or turn lost stuck.
                  size: 8
                  color: muted
        - use: {part: track_map, grow: 1}
        - text:
            text: "To race this track on a board that shows another, lay these tiles over its spaces, number by number."
            size: 8
            color: muted

extends: [builtin:cyber-cycles/figures, builtin:cyber-cycles/road]
let: {b: "{{ game.board }}"}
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
  # The track as it lies on the board, without the board's top row of panels.
  track_map:
    - group:
        elements:
          - use: road
          - section:
              repeat: b.spaces
              as: s
              elements:
                - use: number_tab
                - group:
                    let: {t: "{{ s.t }}", side: "{{ min(ch * 0.68 - 4.4, cw * 0.56) }}"}
                    cx: "{{ (s.column + 0.5) * cw }}"
                    cy: "{{ (s.row + 0.54) * ch }}"
                    width: "{{ min(cw * 0.78, 26) }}"
                    height: "{{ side + 5 }}"
                    chamfer: 1.5
                    fill: "{{ '#ffd21f' if t.id == 'blocking' }}"
                    elements:
                      - use: {part: badge, cx: 50%, y: 0.8, size: "{{ side }}"}
                      - text:
                          text: "{{ t.name }}"
                          style: one_line
                          bottom: 0.3
                          height: 3.4
                          font: condensed
                          bold: true
                          size: "{{ 8 if cw > 20 else 7 }}"
                          align: center
                          color: "{{ tones[t.id] | default(t.color) }} 115%"
elements:
  - column:
      y: 0
      bottom: 4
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
        - group:
            grow: 1
            elements:
              - use:
                  part: track_map
                  let: {cw: "{{ box.width / b.columns }}", ch: "{{ box.height / (b.rows - b.start.row) }}"}
                  y: "{{ -b.start.row * ch }}"
                  height: "{{ b.rows * ch }}"
        - text:
            text: >-
              You can play without this map. To race its track on another board of {{ b.spaces | length }} spaces, lay
              the terrain tiles as shown.
            size: 9

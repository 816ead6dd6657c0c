# What `analyze` prints. It reads game.analysis.
extends: builtin:cyber-cycles/figures
let:
  a: "{{ game.analysis }}"
  b: "{{ game.map }}"
  hottest: "{{ max(game.analysis.spaces | map('stuck_mean') | max, 0.01) }}"
  heat: "#ff7a1a"
parts:
  # For a line that you add to the report: a `label`, a gauge, and the figure `shown`.
  bar:
    - text: {text: "{{ label }}", width: 21, size: 8, min_size: 6, lines: 1, valign: middle}
    - use: {part: gauge, x: 22, right: 11, y: 12%, height: 76%}
    - text:
        text: "{{ shown }}"
        style: one_line
        right: 0
        width: 11
        bold: true
        size: 8
        align: right
        valign: middle
  key_figures:
    - row:
        gap: 2.5
        elements:
          - use:
              repeat:
                - {key: rounds, label: Rounds to finish, remark: "{{ a.timed_out | plural('race') }} hit the limit"}
                - {key: lead_changes, label: Lead changes, remark: "By total distance, each round"}
                - {key: stuck_turns, label: Turns lost stuck, remark: "Cards in hand, but no move"}
                - {key: attacks, label: Attacks, remark: "Knocks, halts and thefts"}
              part: figure
              with:
                label: "{{ item.label }}"
                unit: ""
                mean: "{{ a[item.key ~ '_mean'] }}"
                interval: "{{ a[item.key ~ '_interval'] }}"
                remark: "{{ item.remark }}"
  heat_key:
    - group:
        elements:
          - text: {text: Where cycles get stuck, style: display, size: 12, width: 70, valign: middle}
          - text:
              text: "Turns lost there in 100 races:  0"
              right: 41
              width: 60
              size: 8
              align: right
              valign: middle
          - rect:
              repeat: 6
              right: "{{ 39.5 - 5 * item }}"
              width: 5
              y: 1.2
              height: 3.6
              fill: "{{ heat }} {{ 16 * item - 11 }}%"
              low: keep
          - text:
              text: "{{ (hottest * 100) | fixed }}"
              right: 0
              width: 8.5
              size: 8
              min_size: 6
              valign: middle
  # The track, each space tinted by the turns lost on it.
  heat_map:
    - group:
        elements:
          - section:
              let: {cw: "{{ box.width / b.columns }}", ch: "{{ box.height / b.rows }}"}
              elements:
                - use: lane
                - group:
                    repeat: b.spaces
                    as: s
                    let: {t: "{{ s.t }}", stuck: "{{ a.spaces[s.number].stuck_mean }}"}
                    x: "{{ (s.column + 0.03) * cw }}"
                    y: "{{ (s.row + 0.06) * ch }}"
                    width: "{{ cw * 0.94 }}"
                    height: "{{ ch * 0.88 }}"
                    fill: "{{ heat }} {{ (85 * sqrt(stuck / hottest)) | int }}%"
                    stroke: line
                    stroke_width: 0.15
                    chamfer: 1.2
                    low: {fill: "{{ heat }} {{ (85 * stuck / hottest) | int }}%"}
                    elements:
                      - text: {text: "{{ s.number }}", font: heading, x: 1.4, y: 0.6, height: 3, size: 6.5}
                      - use: {part: badge, right: 2.4, cy: 50%, size: "{{ min(ch * 0.66, cw * 0.38) }}"}
                      - text:
                          if: stuck > 0.005
                          text: "{{ (stuck * 100) | fixed }}"
                          style: [display, one_line]
                          x: 1.8
                          bottom: 0.5
                          width: 35%
                          min_size: 6
                          height: "{{ ch * 0.88 - 3.8 }}"
                          size: "{{ min(ch * 0.9, 16) }}"
                          valign: middle
                - use: ends
                - text:
                    let: {stuck: "{{ a.spaces[0].stuck_mean }}"}
                    text: "{{ (stuck * 100) | fixed if stuck > 0.005 }}"
                    style: display
                    x: 2.5
                    y: "{{ ch * 0.94 - 6 }}"
                    width: 9
                    height: 5
                    size: 11
                    min_size: 6
                    lines: 1
                - use: arrows
  charts:
    - row:
        gap: 6
        elements:
          - column:
              gap: 1
              elements:
                - heading: {text: Wins by seat, size: 10}
                - chart:
                    type: bars
                    items: "{{ a.win_share }}"
                    label: "{{ loop.index }} {{ a.bots[loop.index0] | capitalize }}"
                    interval: "{{ a.win_share_interval[loop.index0] }}"
                    format: percent
                    digits: 1
                    fill: neon
                    grow: 1
          - column:
              gap: 1
              elements:
                - heading: {text: Worst spaces, size: 10}
                - chart:
                    type: bars
                    items: "{{ a.worst }}"
                    label: "{{ item.space }} {{ item.name }}"
                    value: "{{ (item.stuck_mean * 100) | round }}"    # as on the map
                    interval: ["{{ item.stuck_interval[0] * 100 }}", "{{ item.stuck_interval[1] * 100 }}"]
                    digits: 0
                    fill: "{{ heat }}"
                    empty: No cycle was ever stuck.
                    grow: 1
          - column:
              gap: 1
              elements:
                - heading: {text: Races by rounds, size: 10}
                - chart:
                    items: "{{ a.rounds }}"
                    label: "{{ item.rounds }}"
                    value: "{{ item.races / a.races }}"
                    format: percent
                    grow: 1
elements:
  - column:
      gap: 2.5
      elements:
        - use:
            part: masthead
            with: {title: Race report, note: "{{ 'Seed ' ~ seed ~ ', edition ' ~ edition if seed else pack.name }}"}
        - use: {part: key_figures, height: 25}
        - use: {part: heat_key, height: 6}
        - use: {part: heat_map, grow: 1}
        - use: {part: charts, height: 41}
        - text:
            text: >-
              Means of {{ a.races | plural('simulated race') }} between {{ a.bots | length }} bots. Ranges and whiskers
              are 95% confidence intervals. A simulation is not a playtest.
            size: 8
            color: muted
        - row:
            if: a.rival
            gap: 4
            elements:
              - text:
                  repeat: a.rival
                  let: {bounds: "{{ item.win_share_interval }}"}
                  text: >-
                    **Paper rival, {{ item.name }}:** wins {{ item.win_share | percent }}
                    ({{ bounds[0] | percent }} to {{ bounds[1] | percent }}) against the sensible bot.
                  size: 8

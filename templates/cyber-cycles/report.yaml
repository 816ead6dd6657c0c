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
    - text: {text: "{{ shown }}", bold: true, right: 0, width: 11, size: 8, min_size: 6, lines: 1, align: right, valign: middle}
elements:
  - column:
      gap: 2.5
      elements:
        - use: {part: masthead, with: {title: Race report, note: "{{ 'Seed ' ~ seed ~ ', edition ' ~ edition if seed else pack.name }}"}}
        - row:
            height: 25
            gap: 2.5
            elements:
              - use:
                  repeat: >-
                    [['rounds', 'Rounds to finish', (a.timed_out | plural('race')) ~ ' hit the limit'],
                    ['lead_changes', 'Lead changes', 'By total distance, each round'],
                    ['stuck_turns', 'Turns lost stuck', 'Cards in hand, but no move'],
                    ['attacks', 'Attacks', 'Knocks, halts and thefts']]
                  part: figure
                  with: {label: "{{ item[1] }}", unit: "", mean: "{{ a[item[0] ~ '_mean'] }}", interval: "{{ a[item[0] ~ '_interval'] }}", remark: "{{ item[2] }}"}
        - group:
            height: 6
            elements:
              - text: {text: Where cycles get stuck, style: display, size: 12, width: 70, valign: middle}
              - text: {text: "Turns lost there in 100 races:  0", size: 8, right: 41, width: 60, align: right, valign: middle}
              - rect: {repeat: 6, right: "{{ 39.5 - 5 * item }}", width: 5, y: 1.2, height: 3.6, fill: "{{ heat }} {{ 16 * item - 11 }}%", low: keep}
              - text: {text: "{{ (hottest * 100) | fixed }}", size: 8, right: 0, width: 8.5, min_size: 6, valign: middle}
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
                          - text: {if: stuck > 0.005, text: "{{ (stuck * 100) | fixed }}", style: display, x: 1.8, width: 45%, bottom: 0.5, height: "{{ ch * 0.88 - 3.8 }}", size: "{{ min(ch * 0.9, 16) }}", min_size: 6, lines: 1, valign: middle}
                    - use: ends
                    - text:
                        let: {stuck: "{{ a.spaces[0].stuck_mean }}"}
                        text: "{{ (stuck * 100) | fixed if stuck > 0.005 }}"
                        style: display
                        x: 2.5
                        width: 9
                        y: "{{ ch * 0.94 - 6 }}"
                        height: 5
                        size: 11
                        min_size: 6
                        lines: 1
                    - use: arrows
        - row:
            height: 41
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
                        value: "{{ item.stuck_mean * 100 }}"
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
        - text:
            size: 8
            color: muted
            text: >-
              Means of {{ a.races | plural('simulated race') }} between {{ a.bots | length }} bots. Ranges and whiskers are 95%
              confidence intervals. A simulation is not a playtest.
        - row:
            if: a.rival
            elements:
              - text:
                  repeat: a.rival
                  size: 8
                  text: "**Paper rival, {{ item.name }}:** wins {{ item.win_share | percent }} ({{ item.win_share_interval[0] | percent }} to {{ item.win_share_interval[1] | percent }}) against the sensible bot."

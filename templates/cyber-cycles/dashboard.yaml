# The panels above the board's track. Each is one sheet wide. A marker's slot is under its label, never on it.
extends: builtin:cyber-cycles/road
styles:
  slot: {cx: 50%, size: 14.6, chamfer: 2 0, fill: white, stroke: accent, stroke_width: 0.3}
parts:
  name_plate:
    - rect: {fill: {linear: ["#12153a", "#5a2488", "#e0568c"], angle: 90}, low: hide}
    - ellipse: {right: 20, y: 13, size: 36, fill: {linear: ["#fff3c0", "#ff9d5e"], angle: 90}, low: hide}
    - rect:
        repeat: 27
        let: {tall: "{{ 5 + (item * item * 7) % 11 }}"}
        x: "{{ loop.index0 * box.width / 27 }}"
        width: "{{ box.width / 27 - (item % 3) * 0.5 + 0.1 }}"
        bottom: 0
        height: "{{ tall }}"
        chamfer: "{{ ['2 0 0 0', '0', '0 3 0 0', '0'][item % 4] }}"
        fill: "{{ night }}"
        low: hide
    - text:
        text: "{{ pack.name }}"
        style: [display, one_line]
        x: 8
        y: 7
        width: 118
        height: 18
        italic: true
        size: 46
        color: white
        valign: middle
    - text:
        text: "{{ b.spaces | length }} spaces{{ '  ·  seed ' ~ seed if seed }}"
        x: 9
        y: 25
        width: 112
        height: 8
        font: heading
        bold: true
        size: 12
        min_size: 6
        color: white
    - use: {part: bike, right: 8, y: 17.5, width: 56, height: 30.8, with: {team: "{{ game.entrants[0].team }}"}}
  # A slot for each stage of a round, and if there is room what is done in it.
  stage_track:
    - row:
        gap: 4
        padding: 2 3
        chamfer: 4 0
        fill: "{{ asphalt }}"
        elements:
          - column:
              repeat: values.round | expand
              as: stage
              let: {slots: "{{ values.cycles if stage.for_each_cycle | default(false) else 1 }}"}
              grow: "{{ slots + 1.2 }}"
              gap: 1.5
              elements:
                - row:
                    height: 19.2
                    elements:
                      - group:
                          repeat: slots
                          elements:
                            - text:
                                text: "{{ stage.name }}{{ ' ' ~ item if slots > 1 }}"
                                style: [display, one_line]
                                height: 4.4
                                size: 10
                                align: center
                            - rect: {style: slot, y: 4.6}
                            - icon: {name: "{{ stage.icon }}", cx: 50%, y: 8.4, size: 7, color: accent}
                - text: {if: roomy, text: "{{ stage.short }}", size: 9.5, min_size: 8, leading: 1.15, align: center}
  # Ten rounds to a line, and a box to tick for each time that the marker starts again.
  round_track:
    - row:
        let: {slots: "{{ 20 if roomy else 10 }}"}
        gap: 1
        padding: 2 3
        chamfer: 4 0
        fill: "{{ asphalt }}"
        elements:
          - column:
              width: 25
              gap: 0.8
              valign: middle
              elements:
                - text: {text: Round, style: display, italic: true, size: "{{ 17 if roomy else 11 }}"}
                - text:
                    text: >-
                      After {{ slots }}, go back to 1 and tick:
                      {{ '☐' | times(min(ceil(values.round_limit / slots) - 1, 9)) }}
                    if: values.round_limit > slots
                    size: 8
                    leading: 1.15
          - grid:
              columns: 10
              rows: "{{ slots // 10 }}"
              elements:
                - text: {text: "{{ item }}", style: display, height: 4.4, size: 10, align: center}
                - rect: {style: slot, y: 4.6}
  # For a pack that has no markers.
  reminders:
    - row:
        gap: 2.5
        elements:
          - column:
              repeat: entries | expand
              padding: 3
              gap: 1.5
              chamfer: 4 0
              fill: "{{ asphalt }}"
              elements:
                - heading: {text: ":{{ item.icon }}: {{ item.name }}", size: 15}
                - text: {text: "{{ item.text }}", size: 11, min_size: 8, leading: 1.2, grow: 1}

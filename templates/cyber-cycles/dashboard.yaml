# The panels above the board's track. Each is one sheet wide. A marker's slot is under its label, never on it.
extends: builtin:cyber-cycles/road
styles:
  slot: {cx: 50%, y: 4.8, size: 14.6, chamfer: 2 0, fill: white, stroke: "#4b3fb0", stroke_width: 0.4}
  slot_name: {height: 4.4, size: 9, align: center}
  dial: {padding: 2.2 3, chamfer: 4 0, fill: "{{ asphalt }}", stroke: neon, stroke_width: 0.6}
parts:
  name_plate:
    - use: dusk
    - text:
        text: "{{ pack.name }}"
        style: [display, one_line]
        x: 8
        y: 7
        width: 110
        height: 18
        italic: true
        size: 42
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
  # A slot for each stage of a round, evenly spaced, and if there is room what is done in it.
  stage_track:
    - row:
        elements:
          - column:
              repeat: values.round | expand
              as: stage
              let: {slots: "{{ values.cycles if stage.for_each_cycle | default(false) else 1 }}"}
              grow: "{{ slots }}"
              gap: 2
              elements:
                - row:
                    height: 19.6
                    elements:
                      - group:
                          repeat: slots
                          elements:
                            - text:
                                text: "{{ stage.name }}{{ ' ' ~ item if slots > 1 }}"
                                style: [display, one_line, slot_name]
                            - rect: {style: slot, size: "{{ min(14.6, box.width - 0.8) }}"}
                            - icon: {name: "{{ stage.icon }}", cx: 50%, y: 8.6, size: 7, color: "#4b3fb0"}
                - text:
                    if: roomy
                    text: "{{ stage.short }}"
                    grow: 1
                    padding: "{{ [0, 16 if slots > 2 else 0.8] }}"
                    size: 8.5
                    min_size: 7
                    leading: 1.15
                    align: center
  round_track:
    - grid:
        columns: 10
        rows: 1
        elements:
          - text: {text: "Round {{ item }}", style: [display, one_line, slot_name]}
          - rect: {style: slot}
  # A box to tick for each time that the round marker starts again.
  laps:
    - column:
        let: {boxes: "{{ ceil(values.round_limit / 10) - 1 }}"}
        gap: 1.2
        valign: middle
        elements:
          - text:
              text: >-
                {{ 'After round 10, tick a box and go back to 1.' if boxes }}
                Round {{ values.round_limit }} is the last.
              size: "{{ 10 if roomy else 8.5 }}"
              leading: 1.15
          - row:
              if: boxes
              width: "{{ min(boxes * 9.4, 94 if roomy else 47) }}"
              height: 8
              gap: "{{ 1.4 if boxes < 10 else 0 }}"
              elements:
                - rect: {repeat: boxes, fill: white, stroke: "#4b3fb0", stroke_width: 0.3}
  stage_panel:
    - use: {part: stage_track, style: dial}
  round_panel:
    - column:
        style: dial
        valign: spread
        elements:
          - use: {part: round_track, height: 19.6}
          - row:
              height: 18
              gap: 4
              padding: 0 1.5
              elements:
                - use: laps
                - text: {text: "{{ values.ending | expand }}", grow: 1.2, size: 9, min_size: 7, valign: middle}
  # Both tracks on one sheet.
  joint_panel:
    - column:
        style: dial
        valign: spread
        elements:
          - row:
              height: 19.6
              gap: 4
              elements:
                - use: stage_track
                - use: {part: laps, width: 48.8}
          - use: {part: round_track, height: 19.6}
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

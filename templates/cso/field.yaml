# The board of edition 2: the turn track, the spaces, and a key. A space is four counters square.
extends: builtin:cso/ground
styles:
  slot: {stroke: muted 75%, stroke_width: 0.25, dash: 1.2 1, fill: "{{ 'white' if ink == 'low' else 'none' }}"}
  slot_name: {font: condensed, upper: true, size: 6.5, spacing: 0.08, color: ink, align: center}
parts:
  turn_track:
    - rect: {fill: manila, low: hide}
    # So many turns to each column of spaces, so that no seam crosses one.
    - section:
        let:
          step: "{{ 82 / ceil(values.turn_limit / game.board.columns) }}"
          side: "{{ min(13, step * 0.64) }}"
          spare: "{{ box.width - step * values.turn_limit }}"
        elements:
          - text:
              {if: spare > 40, text: ":hourglass: Turn", style: display, x: 4, width: "{{ spare - 9 }}", size: 18,
               align: right, valign: middle}
          - use:
              repeat: "{{ values.turn_limit }}"
              part: turn
              x: "{{ spare + step * loop.index0 }}"
              width: "{{ step }}"
  # The turn `item`, and a place for the hourglass.
  turn:
    - section:
        let:
          note: "{{ 'Last turn' if loop.last else 'First game ends' if item == game.first_game.turns }}"
        elements:
          - text:
              text: "{{ item }}"
              style: display
              width: "{{ step - side - 2 }}"
              size: 11
              min_size: 6
              lines: 1
              color: "{{ 'accent' if note else 'ink' }}"
              align: right
              valign: middle
          - group:
              right: 1.5
              cy: 50%
              size: "{{ side }}"
              fill: white
              stroke: muted
              stroke_width: 0.25
              radius: 1
              elements:
                - text:
                    {if: side > 12, text: "{{ note }}", style: slot_name, x: 1, right: 1, valign: middle, spacing: 0,
                     color: accent}
  # The space `space`, with a place for its survey, and for each building with its seal.
  space:
    - section:
        if: space.half is not none
        let: {owner: "{{ tables.teams[space.half or 0] }}"}
        elements:
          - rect: {x: 1, y: 1, size: 80, stroke: "{{ owner.color }} 55%", stroke_width: 1.2, low: {stroke_width: 0.2}}
          - rect: {x: 3, y: 74, width: 37, height: 4.5, fill: white, low: only}
          - text:
              {text: ":{{ owner.emblem }}: {{ owner.name }}'s home area", style: label, x: 4, y: 74.5, width: 50,
               height: 4, size: 7.5, color: "{{ owner.color }} 130%"}
    - rect: {x: 3, y: 4, width: 19, height: 14.5, fill: white, low: only}
    - text:
        text: "{{ space.name }}"
        style: display
        x: 4
        y: 3.5
        width: 24
        height: 10
        size: 24
        min_size: 12
        lines: 1
        valign: middle
        low: {size: 17}
    - text: {text: "opposite {{ space.opposite }}", font: condensed, size: 8.5, x: 4.3, y: 14, width: 26, height: 4}
    - rect: {x: 38.5, y: 3.5, width: 40, height: 20, radius: 1, style: slot}
    - text: {text: ":survey: Survey", style: slot_name, x: 39, y: 4, width: 39, height: 19, valign: middle}
    - group:
        repeat: "{{ min(values.buildings_per_space, 2) }}"
        x: "{{ 4 + 38 * loop.index0 }}"
        y: 26
        width: 36
        height: 20
        elements:
          - path: {d: M0 20V5L10 0L20 5V20Z, style: slot}
          - text: {text: Building, style: slot_name, width: 20, y: 5, valign: middle}
          - ellipse: {x: 22, y: 7, size: 12, style: slot}
          - text: {text: Seal, style: slot_name, x: 22, y: 7, width: 12, height: 12, valign: middle}
    - group:
        if: space.drop_zone
        x: 52
        y: 52
        size: 27
        elements:
          - ellipse: {fill: white, stroke: accent, stroke_width: 0.9, dash: 3 1.5}
          - icon: {name: drop-zone, cx: 50%, y: 3, size: 10.5, color: accent, weight: 1.6}
          - text:
              {text: "**Drop zone**<br>+{{ values.zone_supply }} supply", y: 14.5, height: 8, size: 8.5, leading: 1.1,
               color: accent, align: center}
  key:
    - rect: {fill: manila, low: hide}
    - row:
        x: 5
        right: 5
        gap: 6
        valign: middle
        elements:
          - text:
              repeat:
                - ":layers: **Units and stacks** lie in the lower part of a space."
                - ":operative: **A spy** touches its host. A spy with no host lies apart."
                - ":secret: **A seal** lies beside its host, and moves with it."
                - ":rotate-cw: **Sideways** is what has acted, or been operated."
                - ":mountain: **The land** is scenery. It slows and stops nothing."
              text: "{{ item }}"
              size: 10
              min_size: 7
              height: 14
              valign: middle
              padding: 0 4 0 0
elements:
  - use: {part: terrain, y: 20, bottom: 20}
  - use: {part: turn_track, height: 20}
  - use: {part: key, y: 100% - 20mm}
  - grid:
      y: 20
      columns: "{{ game.board.columns }}"
      cell: 82
      items: "{{ game.spaces }}"
      each: space
      stroke: ink
      stroke_width: 0.5
      low: {stroke_width: 0.25}
      elements: [use: space]

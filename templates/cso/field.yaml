# The board of edition 2: the turn track, the spaces, and a key. A space is four counters square.
extends: builtin:cso/ground
styles:
  # Labels lie on a pale ground, so that the land can be bold.
  plate: {fill: white, opacity: 0.76, low: {opacity: 1}}
  # Dotted, since in a kit dashes are folds.
  slot: {stroke: ink 75%, stroke_width: 0.45, dash: 0.01 1, cap: round, low: {stroke_width: 0.4}}
  slot_name: {font: condensed, bold: true, upper: true, size: 8, spacing: 0.05, color: ink, align: center}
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
                     size: 6.5, bold: false, color: accent}
  # A place for a building, joined to one for its seal. The seals lie at the edges, far from the other building.
  plot:
    - path: {d: "{{ outline }}", style: plate}
    - path: {d: "{{ outline }}", style: slot}
    - text: {text: Building, style: slot_name, x: "{{ 14 if loop.first else 0 }}", width: 20, y: 5, valign: middle}
    - group:
        x: "{{ 1.5 if loop.first else 20.5 }}"
        y: 7
        size: 12
        elements:
          - ellipse: {stroke: accent, stroke_width: 0.3, low: {stroke_width: 0.15}}
          - text: {text: Its<br>seal, style: slot_name, size: 7, leading: 1, color: accent, valign: middle}
  # The space `space`. Its survey and buildings keep to the top half, which leaves two rows for units.
  space:
    - section:
        if: space.half is not none
        let: {owner: "{{ tables.teams[space.half or 0] }}"}
        elements:
          - rect: {x: 0.6, y: 0.6, size: 80.8, stroke: "{{ owner.color }}", stroke_width: 0.6, low: {stroke_width: 0.2}}
          - text:
              text: ":{{ owner.emblem }}: {{ owner.name }}'s home area"
              style: [label, centred, one_line]
              x: 0.6
              y: 76.6
              width: 44
              padding: 0 2 0 3
              height: 4.8
              size: 7.5
              min_size: 6
              color: white
              fill: "{{ owner.color }}"
              chamfer: 0 2 0 0
              low: {fill: white, color: "{{ owner.color }}", y: 76, x: 1.5}
    - rect: {x: 3, y: 3, width: 21, height: 16, radius: 1, style: plate}
    - text:
        text: "{{ space.name }}"
        style: [display, one_line]
        valign: middle
        x: 5
        y: 3.5
        width: 18
        height: 10
        size: 24
        min_size: 12
        low: {size: 17}
    - text: {text: "opposite {{ space.opposite }}", font: condensed, size: 8.5, x: 5.3, y: 14, width: 18}
    - rect: {x: 40, y: 2, width: 40, height: 20, radius: 1, style: plate}
    - rect: {x: 40, y: 2, width: 40, height: 20, radius: 1, style: slot}
    - text: {text: ":survey: Survey", style: slot_name, x: 40, y: 2, width: 40, height: 20, valign: middle}
    - use:
        repeat: "{{ min(values.buildings_per_space, 2) }}"
        let: {outline: "{{ 'M0 20V6H14L24 0L34 6V20Z' if loop.first else 'M0 20V6L10 0L20 6H34V20Z' }}"}
        part: plot
        x: "{{ 2 + 44 * loop.index0 }}"
        y: 22.3
        width: 34
        height: 20
    - group:
        if: space.drop_zone
        x: 52
        y: 52
        size: 27
        elements:
          - ellipse: {fill: white, stroke: accent, stroke_width: 0.9, low: {stroke_width: 0.4}}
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
                - ":layers: **Units** lie in the lower half of a space. Pile face-up ones of a kind."
                - ":operative: **A spy** touches its host. A spy with no host lies apart."
                - ":secret: **A seal** touches its host. A stack's seal moves with it."
                - ":rotate-cw: **Sideways** pieces have acted, or been Operated."
                - ":mountain: **The land** is scenery. It has no effect on any move."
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

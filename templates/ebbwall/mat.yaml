# A plan at playing size, or a bare grid. Seams fall between squares.
extends: builtin:ebbwall/plan
let:
  s: "{{ options.space }}"
  m: 12
  floor_tag: "{{ name }}"
  wide: "{{ plan.width * s }}"
  high: "{{ plan.height * s }}"
  # The foot has a square for each thing in it, so that no seam cuts its words.
  by_squares: "{{ plan.rooms and plan.width >= 20 and s >= 22 }}"
  foot: "{{ m + high + (2.9 if by_squares else 2) }}"
seams_x: "{{ range(m, m + wide + 1, s) }}"
seams_y: "{{ range(m, m + high + 1, s) }}"
parts:
  # A survey of the site, with its name in every square.
  site:
    - rect: {fill: {radial: ["#f4fbfb", "#cfe3ee"]}, low: hide}
    - group:
        clip: true
        decoration: true
        low: hide
        elements:
          - use: {part: skyline, bottom: 0, height: "{{ wide / 6 * 1.6 }}", opacity: 0.13}
          - ellipse:
              repeat: 6
              cx: 50%
              cy: 44%
              size: "{{ item * high * 0.22 }}"
              stroke: white
              stroke_width: "{{ 2.4 if item is even else 0.8 }}"
          - use:
              {part: tower, with: {lit: [3]}, cx: 50%, cy: 44%, width: "{{ high * 0.32 }}", height: 26%, opacity: 0.13}
    - grid:
        columns: "{{ plan.width }}"
        rows: "{{ plan.height }}"
        stroke: accent 40%
        stroke_width: 0.2
        elements:
          - path:
              view: [24, 24]
              d: M0 2V0H2M22 0H24V2M24 22V24H22M2 24H0V22
              stroke: terminal
              stroke_width: 0.5
              decoration: true
              low: hide
          - text:
              text: "{{ plan.columns[cell.column - 1] }}{{ cell.row }}"
              style: figure
              font: body
              size: "{{ s * 0.38 }}"
              color: accent
elements:
  - rect: {if: not plan.rooms, fill: accent 16%, low: hide}
  - use: {if: not plan.rooms, part: site, x: "{{ m }}", y: "{{ m }}", width: "{{ wide }}", height: "{{ high }}"}
  - use: lettered
  - text:
      repeat: plan.columns
      text: "{{ item }}"
      style: [figure, axis]
      x: "{{ m + loop.index0 * s }}"
      y: "{{ foot }}"
      width: "{{ s }}"
      height: 3.8
      size: 10.5
  - text:
      repeat: range(plan.height)
      text: "{{ item + 1 }}"
      style: [figure, axis]
      right: 3
      y: "{{ m + item * s }}"
      width: 2.8
      height: "{{ s }}"
      size: 6.5
      min_size: 6
      lines: 1
      align: right
  - text:
      text: "{{ name }}"
      style: [title, one_line]
      x: 12
      bottom: 3
      width: "{{ s - 2 if by_squares else 36 }}"
      height: 6.6
      size: 18
      min_size: 9
      valign: middle
  - use: {part: stamp, with: {source: house}, x: "{{ m + s + 1 if by_squares else 50 }}", bottom: 4, width: 20,
          height: 4.6}
  # So that a letter doesn't seem to head what stands below it.
  - line: {if: by_squares, x: "{{ m }}", width: "{{ wide }}", y: "{{ m + high + 7.5 }}", stroke: line}
  - use:
      if: by_squares
      part: legend
      with: {across: 18, drop: "{{ ['Hallway', 'Room'] if ink == 'low' else [] }}"}
      x: "{{ m + 2 * s + 1 }}"
      bottom: 3
      width: "{{ 18 * s - 1 }}"
      height: 6.6
  - use:
      if: plan.rooms and box.width > 360 and not by_squares
      part: legend
      with: {across: 9, drop: "{{ ['Hallway', 'Room'] if ink == 'low' else [] }}"}
      x: 76
      bottom: 2.2
      width: 280
      height: 9.2
  - text:
      if: not plan.rooms and box.width > 200
      text: ":arrow-up: North is up.{{ '<br>A space with no tile is outside the building.' if game.has_plans }}"
      x: 76
      bottom: 3
      width: 80
      height: 8
      size: 9
      leading: 1.15
      valign: middle
  # So that each sheet still names its floor when it is trimmed.
  - section:
      if: plan.rooms
      repeat: ["{{ m - 6.2 }}", "{{ foot + 0.6 }}"]
      as: top
      elements:
        - text:
            repeat: range(1, plan.width, 3)
            text: "{{ name if s > 23 else name | replace('Floor', 'Fl.') }}"
            style: label
            x: "{{ m + (item + 0.5) * s + 3 }}"
            y: "{{ top }}"
            width: "{{ s / 2 - 3 }}"
            size: 6.5
            spacing: 0
            color: house

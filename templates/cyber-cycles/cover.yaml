extends: ["builtin:common/cover", "builtin:cyber-cycles/parts"]
styles:
  heading2: {size: 11, before: 0}
parts:
  title:
    - text:
        text: "{{ kit.title }}"
        style: display
        x: 7
        y: 3
        right: 8
        height: 20
        italic: true
        size: 54
        min_size: 12
        lines: 1
        color: white
        valign: middle
    - text:
        text: "{{ pack.tagline }}"
        x: 8
        y: 23
        right: 8
        height: 7
        font: heading
        bold: true
        size: 13
        min_size: 7
        color: white
  # The title lies on the picture's sky, so there is no banner above it.
  picture:
    - group:
        clip: true
        chamfer: 0 0 10 0
        elements:
          - image: {file: "builtin:cyber-cycles/cover.svg", fit: fill, valign: bottom, low: hide}
          - image: {file: "builtin:cyber-cycles/nightfall.svg", height: 50, fit: fill, low: hide}
          - section:
              if: ink == 'low'
              low: keep
              elements:
                - image: {file: "builtin:cyber-cycles/cover-lines.svg", fit: fill, valign: bottom}
                - rect: {height: 34, fill: white, stroke: ink, stroke_width: 0.3}
          - use: {part: title, x: 1, y: 2, height: 34}
    - rect: {chamfer: 0 0 10 0, stroke: ink, stroke_width: 0.3, low: only}
elements:
  - use: {id: banner, if: false}

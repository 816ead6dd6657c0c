extends: [builtin:common/cover, builtin:ebbwall/look]
let:
  art: "{{ values.cover_picture | default('') }}"    # a pack from the first release has none
parts:
  banner:
    - group:
        height: 29
        fill: {linear: ["{{ night }}", accent], angle: 0}
        chamfer: 0 0 8 0
        low: {fill: white, stroke: accent}
        elements:
          - use: {part: skyline, right: 9, bottom: 0, width: 130, height: 24}
          - use: {part: tower, with: {lit: [3]}, x: 7, y: 4, width: 27, height: 21}
          - text:
              text: "{{ kit.title }}"
              style: title
              x: 40
              y: 3
              right: 8
              height: 17
              size: 50
              min_size: 14
              spacing: 0.1
              lines: 1
              color: white
          - text:
              {text: "{{ pack.tagline }}", x: 40.5, y: 20.5, right: 8, size: 10.5, min_size: 7, lines: 1, color: white}
  picture:
    - image: {if: art, file: "{{ art[ink] }}", focus: "50% {{ 58 if box.height > 78 else 52 }}%", low: keep}
    - rect: {stroke: accent, low: only}
    - group:
        if: not art
        fill: {linear: [accent, terminal 40%], angle: 90}
        elements:
          - use: {part: skyline, bottom: 0, height: 60%}
          - use: {part: tower, with: {lit: [1, 2, 3]}, cx: 50%, cy: 50%, width: "{{ box.height }}", height: 80%}
  # Up to three mats and the bare grid, in one row: this cover has no room for two. A tile that takes two sheets
  # needs no map.
  poster_maps:
    - column:
        let: {mapped: "{{ kit.posters[:4] }}"}
        gap: 1
        elements:
          - row:
              gap: 3
              elements:
                - grid:
                    repeat: mapped
                    as: poster
                    let:
                      side: "{{ min(13, (box.width - 3 * (loop.length - 1)) / loop.length / poster.columns) }}"
                    width: "{{ side * poster.columns }}"
                    columns: "{{ poster.columns }}"
                    items: "{{ poster.sheets }}"
                    cell: ["{{ side }}", "{{ min(7, 20 * poster.columns / poster.sheets | length) }}"]
                    stroke: muted
                    stroke_width: 0.2
                    elements:
                      - text:
                          if: side > 2.7 and box.height > 3
                          text: "{{ item.number }}"
                          style: figure
                          size: "{{ 7 if side > 4 else 6 }}"
          - text:
              text: "{{ pack.say.poster_map | replace('{title}', mapped | map('title') | join(', ')) }}"
              style: fine

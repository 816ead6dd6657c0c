# The first page of every kit. A pack's own cover extends this, and redraws the parts `banner` and `picture`.
styles:
  heading2: {size: 11, rule: line, before: 0}
  list: {size: 8.5, marker_color: accent, gap: 0.9}
  cell: {size: 8, min_size: 7, lines: 2, leading: 1.15}
  fine: {size: 7.5, color: muted}
let:
  tight: "{{ kit.parts | length > 12 }}"
  # The fewer posters' maps go side by side, the wider each can be.
  _widest_poster: "{{ kit.posters | map('columns') | max if kit.posters else 0 }}"
  maps_across: "{{ 3 if _widest_poster <= 4 else 2 if _widest_poster <= 6 else 1 }}"
  _maps_height: "{{ 22 * ceil(kit.posters | length / maps_across) }}"
  # What else is needed goes under the shorter column. Their heights are estimated, in millimetres.
  _steps: "{{ kit.printing + kit.cutting + pack.assembly }}"
  _steps_height: "{{ _steps | join | length / 16 + _steps | length * 2.7 + _maps_height }}"
  _parts_height: "{{ kit.parts | length * (4.2 if tight else 5.1) + (7 if kit.least else 0) }}"
  needs_right: "{{ _steps_height + 3 < _parts_height }}"
parts:
  banner:
    - column:
        padding: 8 8 7 8
        gap: 1.5
        radius: 3
        fill: accent
        elements:
          - text:
              text: "{{ kit.title }}"
              font: heading
              bold: true
              leading: 1.1
              size: 36
              min_size: 6
              lines: "{{ 1 if kit.title | length < 45 else 3 }}"
              color: "{{ kit.on_accent }}"
          - text: {text: "{{ pack.tagline | default(pack.say.subtitle) }}", size: 12, color: "{{ kit.on_accent }}"}
  # A fan of up to three pieces, the first on top.
  picture:
    - rect: {radius: 3, fill: {radial: [white, accent 16%]}}
    - piece:
        repeat: kit.pictures | reverse
        let:
          places: "{{ [0.5, -0.5] if loop.length == 2 else [0, -1, 1] }}"
          side: "{{ places[loop.length - loop.index] }}"
          scale: "{{ min(1.6, box.width * 0.34 / item.width, box.height * 0.8 / item.height) }}"
        component: "{{ item.component }}"
        name: "{{ item.name }}"
        cx: "{{ box.width * (0.5 + side * 0.27) }}"
        cy: "{{ box.height * (0.48 + side | abs * 0.03) }}"
        width: "{{ item.width * scale }}"
        height: "{{ item.height * scale }}"
        rotate: "{{ side * 8 }}"
  least:
    - text:
        let: {least: "{{ kit.least }}"}
        if: least and least.pages
        text: "{{ least.enough }}"
        size: 8.5
        padding: 1.2 2
        radius: 1
        fill: accent 10%
  contents:
    - column:
        gap: 1
        elements:
          - heading: "{{ pack.say.contents }}"
          - table:
              items: "{{ kit.parts }}"
              header: "{{ kit.headings }}"
              cell_padding: "{{ '0.45 0.5' if tight else '0.9 0.5' }}"
              elements:
                - text: {text: "{{ item.title }}", style: cell}
                - text: {text: "{{ item.count }}", style: cell, width: 10, align: right}
                - text: {text: "{{ pack.say[item.stock] }}", style: cell, width: 13, color: muted, align: right}
                - text: {text: "{{ item.pages }}", style: cell, width: 19, align: right, lines: 9}
          - use: {part: least, if: kit.least and kit.least.pages, before: 1}
          - use: {part: needs, if: pack.needs and not needs_right}
  needs:
    - column:
        gap: 1
        padding: 3 0 0 0
        elements:
          - heading: "{{ pack.say.needs }}"
          - list: "{{ pack.needs }}"
  making:
    - column:
        gap: 1.5
        elements:
          - heading: "{{ pack.say.printing }}"
          - list: {items: "{{ kit.printing }}", numbered: true}
          - heading: {if: kit.cutting or pack.assembly, text: "{{ pack.say.assembly }}", before: 2}
          - list: {items: "{{ kit.cutting + pack.assembly }}", numbered: true}
          - use: {part: poster_maps, if: kit.posters, before: 1}
          - use: {part: needs, if: pack.needs and needs_right}
  poster_maps:
    - column:
        gap: 2
        elements:
          - use: {repeat: kit.posters | batch(maps_across), part: poster_row, with: {posters: "{{ item }}"}}
  poster_row:
    required: [posters]
    elements:
      - grid:
          columns: "{{ min(maps_across, kit.posters | length) }}"
          gap: 4
          items: "{{ posters }}"
          each: poster
          elements: [use: poster_map]
  poster_map:
    - column:
        let:
          side: "{{ min(13, box.width / poster.columns) }}"
          lines: "{{ poster.sheets | length / poster.columns }}"
          high: "{{ min(7, max(28 / lines, 3.6), 150 / lines) }}"
        gap: 1
        elements:
          - grid:
              columns: "{{ poster.columns }}"
              items: "{{ poster.sheets }}"
              cell: ["{{ side }}", "{{ high }}"]
              stroke: muted
              stroke_width: 0.2
              elements:
                - text:
                    if: side > 5 and high > 3
                    let: {where: "{{ pack.say.page_short | replace('{page}', item.page) }}"}
                    text: "**{{ item.number }}**{{ '  ' ~ where if side > 12 and item.number < 100 }}"
                    size: 7
                    min_size: 6
                    lines: 1
                    align: center
                    valign: middle
          - text:
              let: {where: "{{ pack.say.page_short | replace('{page}', poster.pages) }}"}
              text: "{{ pack.say.poster_map | replace('{title}', poster.title) }}{{ ' (' ~ where ~ ')' if side <= 12 }}"
              style: fine
              min_size: 6
  facts:
    - row:
        gap: 6
        padding: 2 3
        radius: 1.5
        fill: accent 10%
        align: spread
        elements:
          - text:
              repeat:
                - "{{ ':users: **' ~ (kit.players or pack.players) ~ '**' if kit.players or pack.players }}"
                - "{{ ':clock: **' ~ pack.time ~ '**' if pack.time }}"
                - ":printer: {{ kit.paper_needed }}"
              if: item
              text: "{{ item }}"
              width: "{{ 'auto' if item | length < 44 and box.width > 150 }}"
              min_size: 6
              size: 9
  notice:
    - text: {if: pack.notice, text: "{{ pack.notice }}", size: 8, padding: 2 3, radius: 1.5, stroke: accent}
  # The one place that speaks of the program. All else is for someone who has only the pages.
  small_print:
    - text:
        let:
          seeded: "{{ seed | default('') != '' }}"
          dealt: "{{ [pack.say.seed | replace('{seed}', seed), pack.say.edition | replace('{edition}', edition)] }}"
          given: "{{ ((dealt if seeded else []) + kit.settings) | listing(pack.say.conjunction) }}"
          shorter: "{{ kit.least and kit.least.is_smaller }}"
        text: >-
          {{ pack.credit ~ '<br>' if pack.credit }}{{
          pack.say.remake_from | replace('{settings}', given) if given
          else pack.say.remake if shorter else pack.say.made }}
          {{ pack.say.seed_picks if seeded }}
          {{ kit.least.setting if shorter }}
        style: fine
        size: 7
elements:
  - column:
      id: page
      gap: 4
      min_scale: 0.86
      elements:
        - use: {id: banner, part: banner}
        - use: {part: picture, height: 40, grow: 1}
        - use: facts
        - use: notice
        - row:
            gap: 8
            elements:
              - use: contents
              - use: making
        - use: small_print

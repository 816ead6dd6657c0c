# A floor's setup sheet. With a plan, the lists shrink to make room for it.
extends: builtin:ebbwall/plan
let:
  big: "{{ not plan }}"
parts:
  rooms:
    - column:
        gap: 1.5
        elements:
          - text:
              text: "{{ rooms | length }} rooms{{ ', in the book’s order' if source == 'official' }}"
              style: section
          - grid:
              items: "{{ rooms }}"
              columns: "{{ 1 if big else 2 }}"
              order: columns
              gap: "{{ '0 1.4' if big else '3 0' }}"
              grow: 1
              elements:
                - use: "{{ 'room' if big else 'room-line' }}"
          - text:
              if: rooms | where('kept')
              text: "\\* It was on the floor before."
              style: fine
  room:
    - row:
        gap: 3
        padding: 0 3
        valign: middle
        fill: "{{ 'guard 9%' if item.guard else 'accent 7%' }}"
        chamfer: 0 0 3 0
        elements:
          - use: {part: tick, size: 5.5}
          - text: {style: figure, width: 5, size: 11, color: muted, text: "{{ loop.index }}"}
          - icon: {name: "{{ item.icon }}", size: 8, color: accent, weight: 1.7, low: {weight: 1.1}}
          - text:
              text: "{{ item.name }}{{ ' *' if item.kept }}"
              style: title
              size: 15
              min_size: 8
              lines: 1
              markup: false
          - use: {if: item.guard, part: chip, with: {kind: guard}, size: 7.5}
  room-line:
    - row:
        gap: 1.4
        valign: middle
        elements:
          - use: {part: tick, size: 3.6}
          - icon: {name: "{{ item.icon }}", size: 3.8, color: accent}
          - text: {size: 8, min_size: 6, lines: 1, markup: false, text: "{{ item.name }}{{ ' *' if item.kept }}"}
          - text: {style: fine, width: auto, size: 6.5, text: "{{ item.at | split('-') | first }}"}
  # with: kind, count
  chips:
    - column:
        gap: "{{ 2.5 if big else 1.2 }}"
        elements:
          - text: {style: section, text: "{{ count | plural(kind) }}"}
          - grid:
              if: count
              let:
                across: "{{ (4 if count < 13 else 8) if big else max(count, 12) }}"
                gap: "{{ 2.5 if big else 0.9 }}"
              columns: "{{ across }}"
              items: "{{ range(count) }}"
              gap: "{{ gap }}"
              cell: "{{ min(17, (box.width + gap) / across - gap) }}"
              elements:
                - use: chip
  guards:
    - column:
        gap: "{{ 2 if big else 1.2 }}"
        elements:
          - text: {style: section, text: "{{ guards | length | plural('mandatory guard') }}"}
          - grid:
              items: "{{ guards }}"
              columns: "{{ 2 if not big or guards | length > 2 else 1 }}"
              gap: 1.5
              elements:
                - row:
                    gap: 2
                    valign: middle
                    elements:
                      - use: {part: chip, with: {kind: guard}, size: "{{ 11 if box.width > 60 else 6 }}"}
                      - text:
                          text: "**{{ item.name }}**<br>Level {{ item.level }}{{ ', at ' ~ item.at if item.at }}"
                          size: "{{ 11 if box.width > 60 else 8 }}"
                          min_size: 6
                          leading: 1.1
  elevator:
    - column:
        style: panel
        elements:
          - text: {style: section, text: Personal Elevator}
          - use: {part: inset, grow: 1, height: 14}
          - list: {items: "{{ values.texts.elevator }}", size: 9, marker_color: accent, gap: 0.8}
elements:
  - column:
      gap: "{{ 5 if big else 2.5 }}"
      elements:
        - use: {part: masthead, with: {title: "{{ name }}", lit: ["{{ number }}"]}, height: 21}
        - row:
            if: big
            grow: 1
            gap: 8
            elements:
              - use: {part: rooms, grow: 1.35}
              - column:
                  gap: 4.5
                  min_scale: 0.88
                  elements:
                    - use: {part: chips, with: {kind: terminal, count: "{{ terminals }}"}}
                    - use: {part: chips, with: {kind: cache, count: "{{ caches }}"}}
                    - use: guards
                    - use: {part: elevator, grow: 1, height: 60}
        - group:
            if: plan
            grow: 1
            elements:
              - use:
                  let: {m: 5, s: "{{ min((box.width - 6) / plan.width, (box.height - 6) / plan.height, 14) }}"}
                  part: lettered
                  cx: 50%
                  cy: 50%
                  width: "{{ plan.width * s + 6 }}"
                  height: "{{ plan.height * s + 6 }}"
        - use: {if: plan, part: legend, height: 5}
        - row:
            if: plan
            gap: 6
            before: 1
            height: "{{ 60 if guards | length > 2 else 52 }}"
            elements:
              - use: {part: rooms, grow: 1.15}
              - column:
                  valign: spread
                  elements:
                    - use: {part: chips, with: {kind: terminal, count: "{{ terminals }}"}}
                    - use: {part: chips, with: {kind: cache, count: "{{ caches }}"}}
                    - use: guards
        - text:
            if: plan
            text: ":lift: **Personal Elevator, in {{ host }}.** {{ values.texts.elevator | join(' ') }}"
            style: [body, panel]
            size: 8
            padding: 1.8 3
        - text:
            text: >-
              {{ values.texts.chips }} {{ values.texts.guards }} {{ values.texts.network | expand }}
              {{ values.texts.aid }} :ruling: **Ruling.** {{ values.texts.guards_ruling }}
            style: fine

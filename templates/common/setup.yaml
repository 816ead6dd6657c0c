# The sheet of a pack that has a `deal`, and no part of its own for `pnpkit setup`.
extends: builtin:common/parts
margin: 23 0 1 0
gap: 2.5
let:
  alone: "{{ game.deals | length == 1 }}"
styles:
  heading2: {size: 14, rule: line, before: 4}
  cell: {size: 9.5, min_size: 6}
  number: {size: 9, min_size: 6, color: muted, align: right, width: 12}
  die:
    {width: auto, padding: 0.9 1.9, radius: 1.2, stroke: ink, stroke_width: 0.25, size: 9, min_size: 6, bold: true}
parts:
  pictured_card:
    required: [entry]
    elements:
      - column:
          gap: 0.6
          elements:
            - piece: {component: "{{ entry.component }}", name: "{{ entry.piece }}"}
            - text: {text: "{{ entry.number }}", size: 7.5, color: muted, align: center}
  key_entry:
    required: [entry]
    elements:
      - row:
          gap: 2.5
          valign: middle
          elements:
            - board: {items: ["{{ entry.space }}"], crop: true, labels: short, width: 10, height: 11}
            - column:
                - text: {text: "**{{ entry.name }}** × {{ entry.count }}", style: cell}
                - text: {if: entry.text, text: "{{ entry.text }}", size: 8, min_size: 6, color: muted}
  dice:
    required: [dice]
    elements:
      - row:
          if: dice | length <= 5 and dice | join | length <= 10
          gap: 1
          elements:
            - text: {repeat: dice, text: "{{ item }}", style: die}
      - text:
          {if: dice | length > 5 or dice | join | length > 10, text: "{{ dice | join(', ') }}", style: cell}
elements:
  - use:
      part: page_header
      with:
        title: "{{ pack.name | plain }}"
        kicker: "{{ pack.say.setup }}"
        note: >-
          {{ pack.say.seed | capitalize | replace('{seed}', '**' ~ seed ~ '**') if seed }}{{
          '<br>' ~ pack.say.page | capitalize | replace('{page}', page.number) if page.count > 1 }}
flow:
  - text: {if: options, text: "{{ game.options | plain }}", style: fine_print, min_size: 6}
  - section:
      repeat: game.deals
      as: deal
      elements:
        - heading: {text: "{{ deal.title }}", min_size: 6}
        - text: {if: deal.note, text: "{{ deal.note }}", style: fine_print, keep: true}
        - section:
            if: deal.kind == 'lay'
            let:
              key_lines: "{{ ceil(deal.key | length / 3) }}"
              room: "{{ max(box.height - 50 - 13.5 * key_lines, 120) if alone else min(box.height * 0.55, 150) }}"
              pitch: "{{ min(box.width / deal.size[0], room / deal.size[1], 42) }}"
              least_pitch: "{{ min(pitch, max(pitch * 0.85, 8), 18) }}"
            elements:
              - board:
                  items: "{{ deal.spaces }}"
                  height: "{{ pitch * deal.size[1] }}"
                  min_height: "{{ least_pitch * deal.size[1] }}"
                  gap: "{{ pitch * 0.025 }}"
                  before: 1
                  keep: "{{ key_lines > 0 }}"
              - grid:
                  repeat: deal.key | batch(3)
                  as: line
                  columns: 3
                  gap: 4
                  before: "{{ 3 if loop.first else 0 }}"
                  keep: "{{ not loop.last }}"
                  items: "{{ line }}"
                  elements: [use: {part: key_entry, with: {entry: "{{ item }}"}}]
        - section:
            repeat: deal.lists
            as: list
            let:
              entries: "{{ list.entries }}"
              pictured: "{{ deal.kind == 'draw' and entries and entries | all('component') }}"
              across: "{{ deal.across }}"
              has_text: "{{ entries | any('text', '!=', '') }}"
              has_names: "{{ entries | any('name', '!=', '') }}"
              has_total: "{{ deal.kind == 'roll' and entries and entries[0].total is not none }}"
            elements:
              - heading: {if: list.title, text: "{{ list.title }}", level: 3, color: muted}
              - grid:
                  repeat: entries | batch(across) if pictured else []
                  as: line
                  columns: "{{ across }}"
                  gap: 2.5
                  keep: "{{ not loop.last and loop.length <= 2 }}"
                  items: "{{ line }}"
                  elements: [use: {part: pictured_card, with: {entry: "{{ item }}"}}]
              - table:
                  if: entries and not pictured
                  items: "{{ entries }}"
                  each: entry
                  header: >-
                    {{ ['#'] + ([pack.say.dice] if deal.kind == 'roll' else [])
                    + ([pack.say.total] if has_total else [])
                    + ([deal.name_header] if has_names else [])
                    + deal.headers + ([deal.text_header] if has_text else []) }}
                  stripe: accent 7%
                  gap: 3.5
                  cell_padding: "{{ '2 1.5' if alone and entries | length <= 22 else '1.1 1.5' }}"
                  elements:
                    - text: {text: "{{ '☐  ' if deal.kind == 'roll' }}{{ entry.number }}", style: number}
                    - use:
                        if: deal.kind == 'roll'
                        part: dice
                        with: {dice: "{{ entry.dice }}"}
                        width: "{{ deal.dice_width }}"
                    - text: {if: has_total, text: "{{ entry.total }}", style: cell, width: 11, align: right}
                    - text: {if: has_names, text: "{{ entry.name }}", style: cell, bold: true, grow: 1.5}
                    - text: {repeat: entry.cells, text: "{{ item }}", style: cell}
                    - text: {if: has_text, text: "{{ entry.text }}", style: cell, size: 8.5, grow: 3.5}

# The look of Commander, Scientist, Operative: a field dossier, with file tabs, rubber stamps and contour lines.
extends: builtin:common/parts
let:
  values: "{{ game.older.values if game.older is defined else values }}"
  tables: "{{ game.older.tables if game.older is defined else tables }}"
  valley: "builtin:cso/{{ 'valley-lines' if ink == 'low' else 'valley' }}.svg"
styles:
  display: {font: heading, bold: true, leading: 1.05}
  label: {font: condensed, bold: true, upper: true, size: 7, spacing: 0.08, color: muted}
  aside: {size: 8.5, color: muted}
  heading2: {size: 13, color: ink, rule: line}
  heading3: {size: 10.5, color: accent}
  list: {marker_color: accent}
  table_header: {font: condensed, upper: true, size: 7, color: muted}
  page_header: {height: 13, fill: none}
  page_header_title:
    x: 0
    y: 0
    width: 118
    height: 12.4
    padding: 0 8 0 5
    chamfer: 0 5 0 0
    fill: ink
    color: white
    size: 18
    min_size: 9
    lines: 1
  page_header_note:
    x: 121
    y: 0
    width: 100% - 121mm
    height: 12
    font: condensed
    bold: true
    size: 8
    spacing: 0.04
    color: muted
  numbered_step: {valign: top}
  numbered_step_number: {fill: accent, leading: 1.05}
  icon_point: {valign: top}
parts:
  # Contour lines that fill the box, in the colour `pen`, on a `ground` or tinted by `heights` if given.
  hill:
    - path:
        repeat: 6
        view: [100, 100]
        d: >-
          M50 2C66 0 70 16 82 22C97 30 101 46 94 58C88 69 92 82 78 91C65 99 56 88 44 93C28 100 12 90 11 74C10 63 0 56 3
          42C6 27 22 28 29 17C34 9 40 3 50 2Z
        x: "{{ loop.index0 * 9 }}%"
        y: "{{ loop.index0 * 6.5 }}%"
        width: "{{ 100 - loop.index0 * 16 }}%"
        height: "{{ 100 - loop.index0 * 16 }}%"
        let: {foot: "{{ ground | default('none') if loop.first else 'none' }}"}
        fill: "{{ heights[loop.index0] if heights is defined else foot }}"
        stroke: "{{ pen }}"
        stroke_width: 0.22
        low: hide
  # A file tab that reads `title`, with `note` beside it.
  masthead:
    - use: {part: page_header, with: {title: "{{ title }}", note: "{{ note }}"}}
  page_header_motif:
    - rect: {y: 12.2, height: 0.8, fill: ink}
  stamp:
    - text:
        text: "{{ word }}"
        style: centred
        font: heading
        bold: true
        upper: true
        size: 8
        spacing: 0.12
        color: accent
        stroke: accent
        stroke_width: 0.45
        radius: 1
        rotate: -6
  # A small sign for the piece `p`, in the colour `pen`. Buildings have a roof.
  chip:
    - rect: {if: p.kind == 'unit', fill: white, stroke: "{{ pen }}", stroke_width: 0.35, radius: 1}
    - rect:
        if: p.kind == 'building'
        fill: manila
        stroke: "{{ pen }}"
        stroke_width: 0.35
        chamfer: "{{ box.width / 4 }} {{ box.width / 4 }} 0 0"
    - icon: {name: "{{ p.icon }}", cx: 50%, cy: 50%, size: 72%, color: "{{ pen }}"}
  # A formula `f`, from what it takes to what it gives.
  recipe:
    - row:
        let:
          room: "{{ (box.width - 5) / (f.takes + f.gives) | length - 0.4 }}"
          side: "{{ min(5 if ink == 'low' else 9, box.height, room) }}"
        gap: 0.3
        align: center
        valign: middle
        elements:
          - icon: {repeat: f.takes, name: "{{ item }}", size: "{{ side }}"}
          - icon: {name: chevron-right, size: 4.5, color: muted, weight: 3}
          - icon: {repeat: f.gives, name: "{{ item }}", size: "{{ side }}"}
  # A row `item` of the texts, beside its icon.
  case:
    - use:
        part: icon_point
        with: {icon: "{{ item.icon }}", text: "**{{ item.title }}.** {{ item.text | expand }}"}
  numbered:
    - use:
        part: numbered_step
        with: {number: "{{ loop.index }}", text: "**{{ item.title }}.** {{ item.text | expand }}"}
  data:
    - table:
        let:
          stack: {icon: commander, name: A stack, data: A look at its units.}
        items: "{{ [stack] + (game.pieces | where('data')) }}"
        header: [Host, Data]
        cell_padding: 0.7 0.5
        elements:
          - text: {text: ":{{ item.icon }}: **{{ item.name }}**", size: 8.5, min_size: 7, width: 26}
          - text: {text: "{{ item.data | expand }}", size: 8.5}
  # From Ore to an army, in one line.
  chain:
    - row:
        fill: manila 55%
        padding: 3 3
        gap: 0.5
        valign: middle
        elements:
          - section:
              repeat:
                - {by: extractor, kind: ore, title: Ore}
                - {by: refinery, kind: mineral, title: Minerals}
                - {by: factory, kind: part, title: Parts}
              as: link
              elements:
                - column:
                    width: 15
                    align: center
                    gap: 1
                    elements:
                      - use: {part: chip, size: 11, with: {p: "{{ game.piece[link.by] }}", pen: ink}}
                      - text:
                          text: "{{ game.piece[link.by].name }}"
                          style: label
                          size: 6.5
                          spacing: 0.02
                          align: center
                          min_size: 6
                - icon: {name: chevron-right, size: 4, color: accent, weight: 3}
                - column:
                    gap: 1
                    elements:
                      - text: {text: "{{ link.title }}", style: display, size: 10, align: center}
                      - row:
                          elements:
                            - column:
                                repeat: tables.resources | where('kind', link.kind)
                                align: center
                                gap: 0.5
                                elements:
                                  - icon: {name: "{{ item.icon }}", size: 6}
                                  - text:
                                      text: "{{ item.name }}"
                                      font: condensed
                                      size: 7.5
                                      min_size: 6
                                      align: center
                - icon: {if: not loop.last, name: chevron-right, size: 4, color: accent, weight: 3}

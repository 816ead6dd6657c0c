# What the sheets of any pack can share. Extend this layout, and change the styles to give the parts your own look.
styles:
  page_header: {height: 18, fill: "{{ tone }} 10%", radius: 0 2 2 0}
  page_header_title:
    x: 7
    y: "{{ 6.2 if kicker else 1.5 }}"
    width: 58%
    bottom: 1.5
    font: heading
    bold: true
    size: 21
    min_size: 6
    leading: 1.05
    valign: middle
  page_header_kicker:
    {x: 7, y: 2.8, width: 58%, size: 7.5, min_size: 6, lines: 1, bold: true, upper: true, color: muted}
  page_header_note: {right: 4, y: 1.5, bottom: 1.5, width: 32%, size: 9, min_size: 6, align: right, valign: middle}
  numbered_step: {gap: 2.5, valign: middle}
  numbered_step_number:
    width: 6
    height: 6
    radius: 3
    fill: ink
    color: white
    font: heading
    bold: true
    size: 10
    min_size: 6
    align: center
    valign: middle
  numbered_step_text: {size: 9.5}
  icon_point: {gap: 2.5, valign: middle}
  icon_point_text: {size: 9.5}
  key_figure: {height: 25, fill: accent 10%, radius: 2}
  key_figure_label:
    {x: 3.5, right: 2, y: 2.6, height: 4, size: 7.5, min_size: 6, bold: true, upper: true, color: muted}
  key_figure_value:
    x: 3
    right: "{{ 16 if aside else 2 }}"
    y: 7
    height: 10.5
    font: heading
    bold: true
    size: 24
    min_size: 8
    lines: 1
    valign: middle
  key_figure_aside:
    right: 2.5
    width: 14
    y: 7
    height: 10.5
    size: 8
    min_size: 6
    leading: 1.05
    color: muted
    align: right
    valign: middle
  key_figure_remark: {x: 3.5, right: 2, y: 18.5, height: 4.5, size: 8, min_size: 6}
  callout: {padding: 2.5 3, radius: 2, fill: accent 10%}
  fine_print: {size: 8, color: muted}
  centred: {align: center, valign: middle}
  one_line: {lines: 1, min_size: 6}
parts:
  # The masthead of a page.
  page_header:
    required: [title]
    defaults: {note: "", kicker: "", tone: accent}
    elements:
      - group:
          style: page_header
          elements:
            - use: page_header_motif
            - text: {text: "{{ kicker }}", style: page_header_kicker}
            - text: {text: "{{ title }}", style: page_header_title}
            - text: {text: "{{ note }}", style: page_header_note}
  # What is drawn behind the masthead's words. Replace it with your own.
  page_header_motif:
    - rect: {width: 2.5, fill: "{{ tone }}", low: {width: 0.8, fill: "{{ tone }}"}}
  numbered_step:
    required: [number, text]
    elements:
      - row:
          style: numbered_step
          elements:
            - text: {text: "{{ number }}", style: numbered_step_number}
            - text: {text: "{{ text }}", style: numbered_step_text}
  icon_point:
    required: [icon, text]
    defaults: {tone: accent}
    elements:
      - row:
          style: icon_point
          elements:
            - icon: {name: "{{ icon }}", size: 6, color: "{{ tone }}"}
            - text: {text: "{{ text }}", style: icon_point_text}
  # One large number, for the top of a report.
  key_figure:
    required: [label, value]
    defaults: {aside: "", remark: ""}
    elements:
      - group:
          style: key_figure
          elements:
            - text: {text: "{{ label }}", style: key_figure_label}
            - text: {text: "{{ value }}", style: key_figure_value}
            - text: {text: "{{ aside }}", style: key_figure_aside}
            - text: {text: "{{ remark }}", style: key_figure_remark}

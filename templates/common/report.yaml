# The report of `pnpkit analyze`, for a pack or table that has no part of its own for it.
extends: builtin:common/booklet
defaults: {title: "{{ pack.name | plain }}", subtitle: Odds and figures}
column_gap: 9
styles:
  heading2: {size: 14, rule: line, before: 4, min_size: 6}
  heading3: {size: 10.5, before: 2.5, min_size: 6, markup: false}
flow:
  - text: {if: options, text: "{{ game.options | plain }}", style: fine_print, min_size: 6}
  - section:
      repeat: game.report
      as: section
      elements:
        - heading: {text: "{{ section.title | plain }}"}
        - section:
            repeat: section.figures
            as: figure
            let:
              bars: "{{ figure.bars }}"
              has_tail: "{{ 1 < bars | length <= 12 and bars[0].at_least is defined }}"
            elements:
              - heading: {text: "{{ figure.title }}", level: 3}
              - text: {if: figure.note, text: "{{ figure.note }}", style: fine_print, keep: "{{ bars | length > 0 }}"}
              - chart:
                  if: bars
                  items: "{{ bars }}"
                  type: "{{ figure.type }}"
                  format: "{{ figure.format }}"
                  digits: "{{ 1 if figure.format == 'percent' and bars | length <= 12 }}"
                  max: "{{ 1 if figure.type == 'bars' and figure.format == 'percent' and bars | length < 9 }}"
                  axis: "{{ figure.type == 'columns' and bars | length > 12 }}"
                  height: "{{ 44 if figure.type == 'columns' }}"
                  keep: "{{ has_tail }}"
              - text:
                  if: has_tail
                  text: "{{ figure.tail }}"
                  size: 8
                  leading: 1.35

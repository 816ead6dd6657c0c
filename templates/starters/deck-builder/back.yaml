# No border near the cut: printers shift the back by a few millimetres, and a border would show it.
extends: art.yaml
elements:
  - rect: {fill: accent 14%, bleed: true, low: hide}
  - use: {part: bloom, repeat: "tables.flowers[:12]", with: {kind: "{{ item }}"}, size: 10.5,
          let: {turn: "{{ 360 * loop.index / loop.length }}"},
          cx: "{{ box.width / 2 + 21 * sin(turn) }}", cy: "{{ box.height / 2 + 27 * cos(turn) }}"}
  - heading: {cx: 50%, cy: 50%, width: 25, height: 24, text: "{{ pack.name }}", size: 17, min_size: 7,
              color: accent, align: center, valign: middle}

# Diagrams for the rules: a stretch of road, with the moves over it.
extends: builtin:cyber-cycles/parts
parts:
  # `spaces` are terrain ids. A hop has `from`, `to`, `rise`, `label`, `barred` and perhaps `lift`.
  # A racer has `at`, `team` and perhaps a `label`.
  stretch:
    required: [spaces, hops, racers]
    elements:
      - section:
          let: {step: "{{ box.width / spaces | length }}", top: "{{ box.height - 12.5 }}"}
          elements:
            - rect: {y: "{{ top }}", height: 12.5, fill: "{{ asphalt }}", low: hide}
            - line: {repeat: [0, 12.5], y: "{{ top + item }}", stroke: ink, stroke_width: 0.5}
            - group:
                repeat: spaces
                let: {t: "{{ tables.terrains | where('id', item) | first }}"}
                x: "{{ loop.index0 * step }}"
                y: "{{ top }}"
                width: "{{ step }}"
                height: 12.5
                elements:
                  - line: {if: not loop.first, points: "-0.6,0.3 0.6,6.2 -0.6,12.2", stroke: "#8e9ccb"}
                  - use: {part: badge, cx: 50%, y: 1.2, size: 7}
                  - text: {text: "{{ t.name }}", style: centred, y: 8.6, height: 3.2, font: condensed, size: 7}
            - path:
                repeat: hops
                d: >-
                  M{{ (item.from + 0.95) * step }} {{ top - 3.5 }}
                  C{{ (item.from + 1.6) * step }} {{ top - item.rise }}
                  {{ (item.to + 0.5) * step }} {{ top - item.rise }}
                  {{ (item.to + 0.5) * step }} {{ top - 2 - item.lift | default(0) }}
                stroke: "{{ 'muted' if item.barred else 'accent' }}"
                stroke_width: 0.45
                dash: "{{ '0.9 0.7' if item.barred }}"
            - section:
                repeat: hops
                let: {end: "{{ (item.to + 0.5) * step }}", tone: "{{ 'muted' if item.barred else 'accent' }}"}
                elements:
                  - path:
                      d: M{{ end - 1.2 }} {{ top - 2.6 - item.lift | default(0) }}h2.4l-1.2 2.2Z
                      fill: "{{ tone }}"
                      low: keep
                  - text:
                      if: item.label
                      text: "{{ item.label }}"
                      x: "{{ end + 1.5 }}"
                      y: "{{ top - 5 }}"
                      width: auto
                      bold: true
                      size: 8.5
                      color: "{{ tone }}"
            - use:
                repeat: racers
                part: bike
                with: {team: "{{ game.entrants[item.team].team }}"}
                cx: "{{ (item.at + 0.5) * step }}"
                y: "{{ top - 6.6 }}"
                width: 11.5
                height: 6.3
            - text:
                repeat: racers
                if: item.label is defined
                text: "{{ item.label }}"
                x: "{{ (item.at + 1.05) * step }}"
                y: "{{ top - 5 }}"
                width: auto
                bold: true
                size: 8.5
                color: accent

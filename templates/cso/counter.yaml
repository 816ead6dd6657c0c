# Row: p (the piece) and team.
let: {pen: "{{ team.color }}"}
styles:
  piece_name:
    font: condensed
    bold: true
    size: 7.5
    min_size: 6
    lines: 1
    x: 2
    right: 2
    height: 3
    align: center
    valign: middle
  stat: {font: condensed, bold: true}
elements:
  - rect: {if: p.kind == 'building', fill: manila, bleed: true}
  - rect: {if: p.kind == 'unit', y: 14, fill: "{{ pen }}", bleed: true, low: hide}
  - line: {y: 14, x: 2, right: 2, if: p.kind == 'unit', stroke: "{{ pen }}", low: only}
  - section:
      if: p.kind == 'building'
      elements:
        - path: {d: M0 0H20V6L10 1.6L0 6Z, fill: "{{ pen }}", low: hide}
        - path: {d: M1 5.6L10 1.6L19 5.6, stroke: "{{ pen }}", low: only}
        - icon: {name: "{{ p.icon }}", cx: 10, y: 4.8, size: 9.6, color: "{{ pen }}", low: {weight: 1.2}}
        - icon: {name: "{{ team.emblem }}", x: 15.6, y: 8.6, size: 3, color: "{{ pen }}"}
        - text: {text: "{{ p.name }}", style: piece_name, y: 14.8}
  - section:
      if: p.kind == 'unit'
      elements:
        - text: {text: "{{ p.name }}", style: piece_name, y: 1.6}
        - icon: {name: "{{ p.icon }}", cx: 10, y: 4.7, size: 9, color: "{{ pen }}", low: {y: 5.7, size: 7, weight: 1.4}}
        - icon: {name: "{{ team.emblem }}", x: 15.6, y: 10.2, size: 3, color: "{{ pen }}"}
        - text: {if: p.fire, text: ":fire:{{ p.fire }}", style: stat, size: 7, x: 2, y: 4.8, width: 6, height: 3}
        - row:
            x: 2
            right: 2
            y: 14.5
            height: 3.6
            gap: 0.2
            align: center
            valign: middle
            elements:
              - section:
                  repeat:
                    - {icon: damage, value: "{{ p.damage }}", shown: "{{ p.fights }}"}
                    - {icon: toughness, value: "{{ p.toughness }}", shown: "{{ p.fights }}"}
                    - {icon: movement, value: "{{ p.move }}{{ '-' ~ p.dash if p.dash }}", shown: true}
                  if: item.shown
                  elements:
                    - icon: {name: "{{ item.icon }}", size: 2.2, color: white}
                    - text:
                        text: "{{ item.value }}"
                        style: stat
                        width: auto
                        size: 8
                        color: white
                        leading: 1
                        padding: "0 {{ 0 if loop.last else 0.4 if p.dash else 1 }} 0 0"

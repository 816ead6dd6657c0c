# A picture for each ability and patrol, 54 by 30 mm. with: trait. An owner's own gets its icon.
extends: builtin:ebbwall/look
styles:
  note: {size: 7.5, leading: 1.05, valign: middle}
  step: {size: 8, leading: 1.05, valign: middle, align: center, fill: white, stroke: ink, chamfer: 0 0 1.5 0}
parts:
  diagram:
    - use:
        let: {drawn: [corrupt, oilhound, omniscient, smart-pace, weakest-bot]}
        part: "{{ trait.id if trait.id in drawn else 'own' }}"
        cx: 50%
        cy: 50%
        width: 54
        height: 30
  own:
    - icon: {name: "{{ trait.icon }}", cx: 50%, cy: 50%, size: 22, color: guard, weight: 1.3}
  corrupt:
    - use: {part: chip, with: {kind: guard}, x: 1, y: 1, size: 8}
    - line: {points: [[10.5, 5], [26, 5]], stroke: guard, stroke_width: 0.5, arrow: end}
    - text: {style: note, x: 11, y: 0.5, height: 4, text: attacks}
    - icon: {name: bot, x: 27.5, y: 1, size: 7.5}
    - text: {style: note, x: 36.5, y: 1, height: 8, text: an **agent**}
    - rect:
        repeat: range(5)
        x: "{{ 1 + item * 5 }}"
        y: "{{ 25.5 - item * 3 }}"
        width: 4
        height: "{{ 3.5 + item * 3 }}"
        fill: "{{ 'terminal' if item < 3 else 'white' }}"
        stroke: "{{ 'terminal' if item < 3 else 'guard' }}"
        dash: "{{ '0.7 0.5' if item > 2 }}"
    - line: {points: [[18, 12.5], [9, 17.9]], stroke: guard, stroke_width: 0.5, arrow: end}
    - text: {style: title, x: 29, y: 13, height: 9, size: 24, color: guard, text: −N}
    - text: {style: note, x: 29, y: 22, height: 7, text: network levels}
  oilhound:
    - section:
        repeat: [[Patrolling, 1], [Pursuing or investigating, "{{ values.oilhound_factor }}"]]
        as: pace
        let: {top: "{{ loop.index0 * 15.5 }}", span: "{{ 36 / values.oilhound_factor }}"}
        elements:
          - text: {style: note, x: 1, y: "{{ top }}", height: 4.5, bold: true, text: "{{ pace[0] }}"}
          - use: {part: chip, with: {kind: guard}, x: 1, y: "{{ top + 5.5 }}", size: 7}
          - path:
              repeat: "range(pace[1])"
              x: "{{ 9.5 + item * span }}"
              y: "{{ top + 6 }}"
              width: "{{ span }}"
              height: 6
              view: [18, 6]
              d: M0 0H15L18 3L15 6H0L3 3Z
              fill: "{{ 'guard' if item else 'guard 35%' }}"
          - text:
              text: "×{{ pace[1] }}"
              style: figure
              x: "{{ 10 + pace[1] * span }}"
              y: "{{ top + 6 }}"
              width: 8
              height: 6
              size: 14
  omniscient:
    - text: {style: note, x: 10, y: 0, height: 4, bold: true, text: Awareness}
    - rect: {x: 10, y: 4.5, width: 43, height: 8.5, fill: guard 20%}
    - icon: {name: bot, x: 45, y: 5.6, size: 6}
    - icon: {name: hiding, x: 38.5, y: 6.3, size: 5}
    - text: {style: note, x: 11.5, y: 4.5, width: 26, height: 8.5, text: hiding fails here}
    - use: {part: chip, with: {kind: guard}, x: 0.5, y: 10.5, size: 8}
    - rect: {x: 10, y: 16, width: 43, height: 8.5, stroke: guard, dash: 0.9 0.6}
    - rect: {x: 10, y: 16, width: 15, height: 8.5, fill: guard 20%}
    - line: {points: [[26.5, 20.25], [52, 20.25]], stroke: guard, stroke_width: 0.6, arrow: end}
    - text: {style: note, x: 10, y: 25, height: 4, text: "**Peripheral** reaches as far"}
  smart-pace:
    - text:
        text: "Any bot in its hallway?"
        style: step
        x: 6
        y: 0.5
        width: 42
        height: 9
        fill: accent 12%
        bold: true
    - section:
        repeat: [["Yes", ":crosshair: **Closest Bot**"], ["No", ":move-horizontal: **Pace**"]]
        let: {left: "{{ 0.5 + loop.index0 * 28 }}"}
        elements:
          - line: {points: [["{{ left + 12.5 }}", 9.5], ["{{ left + 12.5 }}", 19]], stroke_width: 0.4, arrow: end}
          - text: {style: note, x: "{{ left + 14.5 }}", y: 11, width: 8, height: 5, text: "{{ item[0] }}"}
          - text: {style: step, x: "{{ left }}", y: 19.5, width: 25, height: 9, text: "{{ item[1] }}"}
  weakest-bot:
    - row:
        repeat:
          - {icon: hiding, text: Set **hidden** bots aside}
          - {icon: battery-low, text: Take the **lowest power**}
          - {icon: ruler, text: Then the **nearest**}
          - {icon: users, text: "Tied: the **team** picks"}
        x: "{{ 0.5 + loop.index0 * 2 }}"
        right: "{{ 0.5 + loop.index0 * 2 }}"
        y: "{{ 1.2 + loop.index0 * 7 }}"
        height: 6.1
        padding: 0 1.5
        gap: 1.3
        valign: middle
        fill: "accent {{ 8 + loop.index0 * 4 }}%"
        low: {fill: none, stroke: line}
        chamfer: 0 0 2 2
        elements:
          - text: {style: figure, width: 2.5, size: 11, text: "{{ loop.index }}"}
          - icon: {name: "{{ item.icon }}", size: 4, color: accent}
          - text: {style: note, text: "{{ item.text }}"}

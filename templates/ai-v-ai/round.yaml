# A round of the chart, as a punched card. Each line is an Action Point, so a chart can't be overspent, and Attacks
# fall into their order.
extends: builtin:ai-v-ai/look
let:
  round_height: "{{ max(18, values.action_points * 5.4) }}"
  played: false
  # A pack of the first release speaks of a jam box.
  has_jam_box: "{{ values.words.jam_mark is not defined }}"
  shares: {boost: 43, overwatch: 54.5, attack: 27}
  counts_width: 35
  dice_width: 26.5
parts:
  round_titles:
    - row:
        height: 6
        gap: 1
        elements:
          - use: {part: tab, width: "{{ counts_width }}", with: {title: Live humans, icon: human, tone: ink}}
          - use:
              repeat: game.boxes
              if: item.value
              grow: "{{ shares[item.key] }}"
              part: tab
              with: {title: "{{ values.words.boxes[item.key].name }}", icon: "{{ item.key }}",
                     tone: "{{ tones[item.key] }}"}
          - use: {part: tab, width: "{{ dice_width }}", with: {title: Enemy, icon: enemy, tone: enemy}}
  # `played` is a round to show filled in.
  round:
    defaults: {played: false, number: ""}
    elements:
      - row:
          height: "{{ round_height }}"
          gap: 1
          elements:
            - group:
                width: 5
                fill: ink 10%
                chamfer: 2.2 0 0 0
                elements:
                  - text: {text: "{{ number }}", style: [label, centred], size: 8}
                  - text: {if: played, text: Example, style: [label, centred], cx: 50%, cy: 50%, width: 16, height: 4,
                           rotate: -90, size: 7.5}
            - column:
                width: "{{ counts_width - 6 }}"
                gap: 0.6
                elements:
                  - use:
                      repeat: [you, enemy]
                      part: count
                      height: "{{ (round_height - 0.6) / 2 }}"
                      with: {side: "{{ item }}", title: "{{ item | title }}", tone: "{{ tones[item] }}"}
            - use:
                repeat: game.boxes
                if: item.value
                grow: "{{ shares[item.key] }}"
                part: box
                with: {slot: "{{ item.key }}"}
            - use: {part: round_dice, width: "{{ dice_width }}"}
  # with: side, title, tone
  count:
    - rect: {stroke: "{{ tone }}", stroke_width: 0.25, low: {stroke_width: 0.15}}
    - text: {text: "{{ title }}", x: 0.8, y: 0.4, font: condensed, bold: true, size: 7, color: "{{ tone }}"}
    - use: {if: played, part: tally, x: 8.5, right: 0.5}
    - section:
        if: has_jam_box
        elements:
          - text: {right: 0.6, y: 0.4, width: 5, text: jam, font: condensed, size: 7, align: right}
          - rect: {right: 0.8, bottom: 0.8, size: 3.6, stroke: "{{ tone }}", stroke_width: 0.2}
  # A side's counts and jams through the worked round, as a pencil leaves them. With: side
  tally:
    - row:
        elements:
          - group:
              repeat: played.marks[side]
              width: "{{ min(5, box.width / loop.length) }}"
              if: not (has_jam_box and item.text == 'J')
              elements:
                - text: {text: "{{ item.text }}", style: [centred, one_line], font: heading, size: 12}
                - use: {if: item.struck, part: strike}
  strike:
    - line: {x1: 10%, y1: 58%, x2: 90%, y2: 42%, stroke: ink, stroke_width: 0.25, decoration: true}
  # with: slot
  box:
    - rect: {fill: "{{ washes[slot] }}", chamfer: 2.2 0 0 0, low: {fill: none, stroke: line, stroke_width: 0.15}}
    - row:
        repeat: range(values.action_points)
        as: point
        y: "{{ point * box.height / values.action_points }}"
        height: "{{ box.height / values.action_points }}"
        elements:
          - group:
              repeat: game.boxes[slot]
              grow: "{{ item | length + (3.6 if item != 'move' else 4.4) }}"
              let:
                circled: "{{ played and played.program[point:point + 1] | where('box', slot) | any('action', item) }}"
              elements:
                - text: {text: "{{ game.names[item] }}", style: [centred, one_line], font: condensed, size: 8}
                - rect:
                    if: circled
                    x: 0.4
                    right: 0.4
                    y: 0.6
                    bottom: 0.6
                    radius: 2.4
                    stroke: ink
                    stroke_width: 0.35
                - use: {if: "circled and played.struck.you[point]", part: strike}
    - line:
        repeat: range(1, values.action_points)
        y: "{{ item * box.height / values.action_points }}"
        stroke: white
        stroke_width: 0.4
        low: {stroke: line, stroke_width: 0.1}
  round_dice:
    - rect: {fill: enemy 10%, chamfer: 2.2 0 0 0, low: hide}
    - group:
        repeat: range(3)
        x: "{{ 0.9 + item * 8.35 }}"
        cy: 50%
        width: 8
        height: 11
        elements:
          - rect: {radius: 1.2, fill: white, stroke: enemy, stroke_width: 0.2, low: {stroke_width: 0.15}}
          - text: {if: played, text: "{{ played.enemy[item] }}", style: centred, font: heading, size: 13}
          - use: {if: "played and played.struck.enemy[item]", part: strike}
  # The worked round: its strip, and a panel for each thing that happens.
  worked_round:
    - column:
        gap: 1.2
        let:
          played: "{{ game.example }}"
          moments: "{{ game.example.moments }}"
        elements:
          - use: {part: round, with: {played: "{{ played }}"}}
          - row:
              repeat: moments | batch(4 if moments | length != 5 else 5)
              as: panels
              gap: 1
              elements:
                - use: {repeat: panels, as: step, part: moment,
                        grow: "{{ step.text | length + (150 if step.action == 'program' else 130) }}"}
  # with: step
  moment:
    - rect: {fill: "{{ tones[step.side] }} 9%", chamfer: 2.2 0 0 0}
    - column:
        padding: 1.4 2
        gap: 0.6
        elements:
          - row:
              gap: 0.5
              valign: middle
              elements:
                - icon: {name: "{{ step.side }}", size: 5, color: "{{ tones[step.side] }}"}
                - space: {width: 1}
                - icon: {repeat: step.dice, as: die, name: "d{{ die }}", weight: 1.6, fill: white,
                         size: "{{ min(4.8, (box.width - 8) / step.dice | length - 0.5) }}",
                         color: "{{ tones[step.side] }}"}
          - text:
              text: >-
                {{ step.text }}
                {{ 'Its actions are ' ~ played.actions | listing ~ '.' if step.action == 'program' }}
              size: 8.3
              leading: 1.18
              grow: 1
          - text:
              if: step.action != 'program'
              text: "**Live humans:** you {{ step.humans.you }}, Enemy {{ step.humans.enemy }}"
              style: one_line
              font: condensed
              size: 8.3

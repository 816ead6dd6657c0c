# What all AI v AI layouts share. The motif is the punched card: a clipped corner and a row of holes.
extends: builtin:common/parts
styles:
  heading2: {size: 11, upper: true, color: accent, before: 2.5}
  list: {size: 8.5, marker_color: accent, gap: 0.9}
  label: {font: heading, bold: true, upper: true, size: 8, valign: middle}
  small: {size: 8, leading: 1.2}
  fine: {size: 7, color: muted, leading: 1.2}
  page_header: {height: 16, fill: "{{ tone }} 11%", chamfer: 5 0 0 0}
  page_header_title:
    {x: 6, y: 2, width: 56%, height: 9, size: 18, min_size: 12, lines: 1, leading: 1.25, upper: true}
  page_header_kicker:
    x: 60% - 4mm
    y: 2
    width: 40%
    height: 4.5
    font: heading
    upper: false
    size: 8
    color: "{{ tone }}"
    align: right
    valign: middle
  page_header_note: {y: 7, width: 38%, height: 8, size: 8, min_size: 7, leading: 1.15, valign: top}
  numbered_step: {gap: 2, valign: top}
  numbered_step_number: {width: 5.5, height: 5.5, chamfer: 1.5 0 0 0, size: 8}
  numbered_step_text: {size: "{{ type | default(10) }}"}
  robot_plate: {view: [100, 100], stroke: ink, stroke_width: "{{ pen }}", join: round}
  card_title: {x: 5, y: 4, height: 8, size: 16}
  card_note: {right: 5, y: 4, height: 8, align: right}
parts:
  # with: tone
  holes:
    - rect:
        repeat: range(floor((box.width + 1.6) / 3))
        if: (item * item * 7 + item * 3) % 11 not in [1, 4]
        x: "{{ item * 3 }}"
        width: 1.4
        fill: "{{ tone | default('accent') }}"
        low: {width: 0.35}
  # with: title, note, tone
  head:
    - use:
        part: page_header
        with:
          title: "{{ title }}"
          kicker: "{{ pack.name }} / {{ options.difficulty | upper }}"
          note: "{{ note }}"
          tone: "{{ tone | default('accent') }}"
  page_header_motif:
    - use: {part: holes, x: 6, y: 12, height: 2.4, width: 52%}
  # with: title, icon, tone
  tab:
    - rect: {fill: "{{ tone }}", chamfer: 2.2 0 0 0}
    - text: {x: 2.4, text: ":{{ icon }}: {{ title }}", style: label, color: white}
  # A bot with its human aboard, on a square; the two sides face each other. With: side
  robot:
    - group:
        let:
          tone: "{{ 'accent' if side == 'you' else 'enemy' }}"
          pen: "{{ 0.2 if ink == 'low' else 0.25 + box.width / 130 }}"
          yours:
            limbs: [M30 62L20 78L26 92H36L31 79L42 64Z, M48 62L56 77L51 92H61L67 76L60 62Z, M66 45H92V53H66Z]
            cockpit: M22 38V32A22 22 0 0 1 66 32V38Z
            body:
              - M20 38H68Q74 38 74 44V54Q74 67 60 67H28Q14 67 14 54V44Q14 38 20 38Z
              - M89 42H97V56H89Z
              - M18 97Q18 90 26 90H38Q43 90 43 97Z
              - M46 97Q46 90 52 90H64Q71 90 71 97Z
            eyes: M38 46H62A5 5 0 0 1 62 56H38A5 5 0 0 1 38 46Z
          theirs:
            limbs:
              - M74 58L94 66L96 97L87 72L68 66Z
              - M64 64L76 78L72 97L68 80L56 68Z
              - M46 64L34 76L38 97L26 74L38 60Z
              - M32 41H2V46H32Z
              - M34 50H8V55H34Z
            cockpit: M78 38L70 14H42L34 38ZM67 14L76 2L71 17ZM45 14L36 2L41 17Z
            body: [M90 38H22L32 60L56 73L80 60Z]
            eyes: M75 45L58 52V58L71 55ZM35 45L52 52V58L39 55Z
          bot: "{{ yours if side == 'you' else theirs }}"
        elements:
          # Limbs and guns, the cockpit, its human, the body, and the eyes.
          - path: {repeat: bot.limbs, d: "{{ item }}", style: robot_plate, fill: "{{ tone }} 35%", low: {fill: white}}
          - path: {d: "{{ bot.cockpit }}", style: robot_plate, fill: white}
          - path:
              d: M38.5 23.5A5.5 5.5 0 1 0 49.5 23.5A5.5 5.5 0 1 0 38.5 23.5ZM33 38Q34 30.5 44 30.5Q54 30.5 55 38Z
              view: [100, 100]
              x: "{{ 0 if side == 'you' else '12%' }}"
              width: 100%
              fill: ink
              low: keep
          - path: {repeat: bot.body, d: "{{ item }}", style: robot_plate, fill: "{{ tone }}", low: {fill: white}}
          - path: {d: "{{ bot.eyes }}", style: robot_plate, fill: signal}
  order:
    - column:
        gap: 1.6
        elements:
          - use:
              repeat: values.words.order | expand
              part: numbered_step
              with: {number: "{{ loop.index }}", text: "**{{ item.name }}.** {{ item.text }}"}
  actions:
    - table:
        items: "{{ tables.actions }}"
        header: ["", Action, ":boost:", ":overwatch:", ":attack:"]
        gap: 1.5
        cell_padding: 0.8 0
        elements:
          - icon: {name: "{{ item.id }}", size: 5.5, color: accent}
          - text: {text: "**{{ item.name }}.** {{ item.text | expand }}", size: 9, leading: 1.15}
          - text:
              repeat: [boost, overwatch, attack]
              as: slot
              text: "{{ ':check:' if item[slot] else '·' }}"
              width: 4.5
              align: center
  faces:
    - table:
        items: "{{ game.faces }}"
        gap: 2
        cell_padding: 0.9 0
        elements:
          - icon: {name: "d{{ loop.index }}", size: 5.5, color: enemy, weight: 1.6}
          - icon: {name: "{{ item }}", size: 5}
          - text:
              text: >-
                {{ '**' ~ values.words.either | expand ~ '** ' ~ values.words.either_when if item == 'move-or-fire'
                else '**' ~ game.names[item] ~ '**' }}
              size: 9
              leading: 1.15
          - text:
              let: {slot: "{{ 'boost' if item in ['learn', 'interference', 'overclock'] else 'attack' }}"}
              text: "{{ values.words.boxes[slot].name }}"
              style: fine
              width: 9
              align: right
  # The two counts, with a program and its odds for each pair. With: cells
  plan:
    - text: {x: 9, height: 5, text: ":enemy: The Enemy's live humans", style: [label, centred], color: enemy, size: 7}
    - grid:
        x: 9
        y: 5
        height: 4.5
        columns: "{{ values.humans }}"
        gap: 0.8
        items: "{{ range(values.humans, 0, -1) }}"
        elements:
          - text: {text: "{{ item }}", style: [label, centred], fill: enemy, color: white, size: 9}
    - text: {y: 4.5, width: 8.2, height: 5, text: You, style: [label, centred], color: accent, size: 7}
    - grid:
        y: 10.3
        width: 8.2
        columns: 1
        gap: 0.8
        items: "{{ range(values.humans, 0, -1) }}"
        elements:
          - text: {text: "{{ item }}", style: [label, centred], fill: accent, color: white, size: 11}
    - grid:
        x: 9
        y: 10.3
        columns: "{{ values.humans }}"
        gap: 0.8
        items: "{{ cells }}"
        elements:
          - rect:
              fill: "accent {{ 3 + (item.chance * item.chance * 20) | int }}%"
              low: {fill: none, stroke: line, stroke_width: 0.15}
          - column:
              x: 1.2
              valign: middle
              elements:
                - text:
                    repeat: item.program
                    as: entry
                    text: ":{{ entry.box }}: {{ 'Watch ' if entry.box == 'overwatch' }}{{ game.names[entry.action] }}"
                    font: condensed
                    size: "{{ 8 if values.humans < 6 and values.action_points < 4 else 6 }}"
                    leading: "{{ 1.25 if values.action_points < 4 else 1 }}"
          - text:
              text: "{{ item.chance | percent if item.chance < 0.995 else '>99%' }}"
              style: label
              right: 1.2
              bottom: 0.8
              width: 11
              size: "{{ 9 if values.humans < 6 else 6.5 }}"
              align: right
  key:
    - text:
        text: >-
          :boost: {{ values.words.boxes.boost.name }}, :overwatch: {{ values.words.boxes.overwatch.name }},
          :attack: {{ values.words.boxes.attack.name }} (from the top down). {{ more }}
        size: 7.5
        leading: 1.2

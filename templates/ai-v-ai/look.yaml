# What all AI v AI layouts share. The motifs are a skyline at sunset, and the punched card with its clipped corner.
# A pack that was copied from the first release lacks the newer `words`, so each of those has a fallback.
extends: builtin:common/parts
let:
  art: "{{ '-low.svg' if ink == 'low' else '.svg' }}"
  tones: {boost: "#8a5200", overwatch: "#1d5794", attack: accent, you: accent, enemy: enemy}
  washes: {boost: signal 26%, overwatch: "#e4eef9", attack: accent 11%}
  solids: {boost: signal, overwatch: "#1d5794", attack: accent}
  sheet_tail: 40    # the foot of an Enemy-turn sheet, which has no turns and stays inside the Firewall
  enemy_boosts: [learn, interference, overclock]
  lasting: "{{ values.words.lasting[options.difficulty] | default('') or values.words.mode }}"
styles:
  heading2: {size: 11, upper: true, color: accent, before: 2.5}
  list: {size: 8.5, marker_color: accent, gap: 0.9}
  label: {font: heading, bold: true, upper: true, size: 8, valign: middle}
  small: {size: 8, leading: 1.2}
  fine: {size: 7, color: muted, leading: 1.2}
  numbered_step: {gap: 2, valign: top}
  numbered_step_number: {width: 4.8, height: 4.8, radius: 0, chamfer: 1.5 0 0 0, size: 8}
  numbered_step_text: {size: "{{ type | default(9) }}", leading: 1.2}
  box_rules: {size: 8.8, leading: 1.2, gap: 0.6, marker_color: "{{ tone }}"}
  enemy_list: {marker_color: enemy}
  card_title: {x: 5, y: 3.5, height: 8, size: 16, color: white}
  card_note: {y: 3.5, height: 8, color: white, valign: middle}
parts:
  # with: tone
  holes:
    - rect:
        repeat: range(floor((box.width + 1.6) / 3))
        if: (item * item * 7 + item * 3) % 11 not in [1, 4]
        x: "{{ item * 3 }}"
        width: 1.4
        fill: "{{ tone | default('accent') }}"
        decoration: true
        low: {width: 0.35}
  skyline:
    - image: {file: "builtin:ai-v-ai/art/skyline.svg", fit: fill, align: right, valign: bottom, low: hide}
  # with: title, note
  head:
    - group:
        height: 19
        elements:
          - group: {clip: true, chamfer: 5 0 0 0, elements: [use: skyline]}
          - section:
              low: only
              elements:
                - line: {y: 100%, stroke: ink, stroke_width: 0.3}
                - use: {part: robot, right: 19, y: 0.5, size: 18, with: {side: you}}
                - use: {part: robot, right: 0, y: 0.5, size: 18, with: {side: enemy}}
          - text: {text: "{{ title }}", style: label, x: 6, y: 2, right: 76, height: 9, size: 20, min_size: 10,
                   lines: 1,
                   upper: false, color: white, low: {x: 0}}
          - text: {text: "{{ options.difficulty }} game", style: label, right: 49, y: 2, width: 26, height: 9,
                   color: white, align: right}
          - text: {text: "{{ note }}", x: 6, right: 49, y: 11, bottom: 1.2, size: 9, min_size: 7, leading: 1.1,
                   color: white, valign: middle, low: {x: 0}}
  # with: title, icon, tone
  tab:
    - rect: {fill: "{{ solids.boost if icon == 'boost' else tone }}", chamfer: 2.2 0 0 0,
             low: {fill: none, stroke: "{{ tone }}"}}
    - text: {x: 2.4, text: ":{{ icon }}: {{ title }}", style: [label, one_line], size: 9,
             color: "{{ 'ink' if icon == 'boost' else 'white' }}"}
  # An action's icon, in the colour of its own box. With: action
  badge:
    - ellipse: {fill: "{{ solids.boost if action in enemy_boosts else solids.attack }}", low: hide}
    - icon: {name: "{{ action }}", cx: 50%, cy: 50%, size: 66%, weight: 1.9, low: {weight: 1.2, color: ink},
             color: "{{ 'ink' if action in enemy_boosts else 'white' }}"}
  # Down the middle of a page.
  fold_line:
    - line: {x: 50%, y2: 50% - 17mm, dash: 2 1.5, stroke: muted, stroke_width: 0.2}
    - text: {text: "fold here, don’t cut", style: [centred, fine], cx: 50%, cy: 50%, width: 32, height: 3.2,
             rotate: -90}
    - line: {x: 50%, y1: 50% + 17mm, y2: 100%, dash: 2 1.5, stroke: muted, stroke_width: 0.2}
  other_game:
    - text:
        let: {other: "{{ 'hard' if options.difficulty == 'easy' else 'easy' }}"}
        text: >-
          {{ values.words.switching[options.difficulty] }} {{ values.words.lasting[other] | expand }}
          {{ values.words.switched[options.difficulty] }}
        size: 8.5
        leading: 1.2
        padding: 1.8 2.5
        fill: "{{ washes.boost }}"
        chamfer: 2.2 0 0 0
  # A bot with its human aboard, on a square. With: side
  robot:
    - image: {file: "builtin:ai-v-ai/art/{{ side }}{{ art }}", low: keep}
  # The same, before the setting sun.
  portrait:
    - ellipse: {x: 8%, y: 6%, size: 84%, fill: {linear: [signal 60%, "#f79a62"], angle: 90}, low: hide}
    - use: robot
  # A pack of the first release marks its rulings in the text, and explains the mark with this.
  ruling_mark:
    - text: {if: values.words.ruling is defined, text: "{{ values.words.ruling }}", style: fine}
  order:
    - column:
        gap: 1.1
        elements:
          - use:
              repeat: values.words.order | expand
              part: numbered_step
              with: {number: "{{ loop.index }}", text: "**{{ item.name }}.** {{ item.text }}"}
  actions:
    - table:
        items: "{{ tables.actions }}"
        header: ["", Action, Goes in]
        gap: 1.5
        cell_padding: 0.8 0
        elements:
          - icon: {name: "{{ item.id }}", size: 5.5, color: accent}
          - text: {text: "**{{ item.name }}.** {{ item.text | expand }}", size: 9, leading: 1.15}
          - text:
              text: >-
                {{ 'Boost' if item.boost }} {{ 'Overwatch' if item.overwatch }} {{ 'Attack' if item.attack }}
              style: small
              width: 20
  # Your three boxes, each with its actions and its rules.
  boxes:
    - row:
        gap: 2
        elements:
          - column:
              repeat: game.boxes
              as: slot
              let: {says: "{{ values.words.boxes[slot.key] | expand }}", tone: "{{ tones[slot.key] }}"}
              grow: "{{ {'boost': 14, 'overwatch': 14.5, 'attack': 8.5}[slot.key] }}"
              fill: "{{ washes[slot.key] }}"
              chamfer: 2.2 0 0 0
              elements:
                - use: {part: tab, height: 5.5, with: {title: "{{ says.name }}", icon: "{{ slot.key }}"}}
                - column:
                    padding: 1.5 2.2
                    gap: 0.8
                    elements:
                      - text: {text: "{{ says.text }}", size: 8.8, leading: 1.2}
                      - section:
                          if: slot.key == 'overwatch'
                          elements:
                            - text: {text: "You can watch for **{{ game.watchable | listing('or') }}**.", size: 8.8,
                                     leading: 1.2}
                            - list: {items: "{{ values.words.overwatch | expand }}", style: box_rules}
                      - row:
                          repeat: slot.value
                          if: slot.key != 'overwatch'
                          gap: 1.5
                          valign: top
                          elements:
                            - icon: {name: "{{ item }}", size: 4, color: "{{ tone }}"}
                            - text:
                                let: {does: "{{ tables.actions | where('id', item) | map('text') | join | expand }}"}
                                text: "**{{ game.names[item] }}.** {{ does }}"
                                size: 8.8
                                leading: 1.2
                      - list:
                          if: slot.key == 'boost'
                          items: "{{ (values.words.boosts + [lasting]) | expand }}"
                          style: box_rules
                      - list:
                          if: slot.key == 'attack' and 'burst' in slot.value
                          items: "{{ values.words.attacks | default([]) }}"
                          style: box_rules
  # What each face of an Enemy die does.
  die_faces:
    - grid:
        let: {across: "{{ 6 if box.width > 150 else 3 }}"}
        columns: "{{ across }}"
        height: "{{ 6 / across * 11.7 - 1.2 }}"
        gap: 1.2
        items: "{{ game.faces }}"
        elements:
          - rect: {fill: "{{ washes.boost if item in enemy_boosts else 'enemy 10%' }}", chamfer: 2.2 0 0 0}
          - icon: {name: "d{{ loop.index }}", x: 1.8, cy: 50%, size: 7, color: enemy, fill: white, weight: 1.5}
          - text: {text: "**{{ game.face_names[loop.index0] }}**", style: one_line, x: 10, y: 1.3, right: 0.5, size: 9}
          - text:
              text: ":{{ item }}: {{ values.words.boxes['boost' if item in enemy_boosts else 'attack'].name }}"
              x: 10
              y: 5.5
              size: 8
  # For rules that don't use `enemy_rules`, such as those of the first release.
  faces:
    - column:
        gap: 1.5
        elements:
          - use: die_faces
          - paragraph: "**Move or Fire:** {{ values.words.either | expand }} {{ values.words.either_when }}"
  enemy_rules:
    - row:
        gap: 6
        elements:
          - column:
              gap: 0.8
              elements:
                - text: {text: "{{ values.words.pair_up | default('') }}", size: 9, leading: 1.2}
                - list: {items: "{{ values.words.pairing | expand }}", style: enemy_list}
          - column:
              gap: 1.2
              elements:
                - use: sample_pairing
                - list:
                    items:
                      - >-
                        {{ '**Move or Fire:** ' ~ (values.words.either ~ ' ' ~ values.words.either_when) | expand
                        if 'move-or-fire' in game.faces }}
                      - "{{ values.words.unpaid if options.difficulty == 'easy' }}"
                    style: enemy_list
  sample_pairing:
    - row:
        let: {turn: "{{ game.rolls[36:] | where('changed') | first }}"}
        gap: 0.7
        padding: 0.8 2.5
        valign: middle
        fill: ink 6%
        chamfer: 2.2 0 0 0
        elements:
          - icon: {repeat: turn.rolled, name: "d{{ item }}", size: 5.5, color: enemy, fill: white, weight: 1.5}
          - text: {text: pairs up as, width: 22, align: center}
          - icon: {repeat: turn.dice, name: "d{{ item }}", size: 5.5, color: enemy, fill: white, weight: 1.5}
  # One roll, and what it kills in each of four cases.
  sample_shot:
    - column:
        padding: 1.8 2.5
        gap: 1
        fill: ink 6%
        chamfer: 2.2 0 0 0
        elements:
          - row:
              gap: 1
              valign: middle
              elements:
                - icon: {repeat: game.sample.dice, name: "d{{ item }}", size: 6.5, weight: 1.5, fill: white}
                - text: {text: "This shot kills **{{ game.sample.plain | plural('human') }}**.", padding: 0 0 0 2,
                         size: 9}
          - text:
              text: >-
                With a {{ game.names.learn }} it kills **{{ game.sample.learn }}**. With your
                {{ game.names.interference }} it kills **{{ game.sample.interference }}**, and jams the Enemy. If you
                are jammed it kills **{{ game.sample.jam }}**.
              size: 8.8
              leading: 1.2
  # The two counts, with a program and its odds for each pair. With: cells
  plan:
    - text: {x: 9, height: 5, text: ":enemy: The Enemy’s live humans", style: [label, centred], color: enemy, size: 7}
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
          - use: {part: plan_cell, with: {cell: "{{ item }}"}}
  # A program, over a gauge of its chance. With: cell
  plan_cell:
    - section:
        let:
          pitch: "{{ min(7.2, (box.height - 0.6) / (values.action_points + 1)) }}"
          type: "{{ max(6, min(9.5, pitch * 2.1)) }}"
        elements:
          - rect: {stroke: line, stroke_width: 0.15}
          - text:
              repeat: cell.program
              as: entry
              let: {watching: "{{ entry.box == 'overwatch' }}"}
              text: >-
                {{ ':overwatch: Watch for' if watching else ':' ~ entry.action ~ ':' }} {{ game.names[entry.action] }}
              x: 0.5
              right: 0.5
              y: "{{ 0.5 + loop.index0 * pitch }}"
              height: "{{ pitch - 0.15 }}"
              padding: 0 1
              fill: "{{ washes[entry.box] }}"
              style: one_line
              font: condensed
              size: "{{ type }}"
              leading: 1
              valign: middle
              low: {fill: none, stroke: none}
          - group:
              x: 1.5
              right: 1.2
              bottom: 0.1
              height: "{{ pitch }}"
              elements:
                - rect: {right: 10.5, cy: 50%, height: 1.2, fill: ink 10%, low: hide}
                - rect: {width: "{{ (box.width - 10.5) * cell.chance }}", cy: 50%, height: 1.2, fill: ink, low: keep}
                - text:
                    text: "{{ cell.chance | percent if cell.chance < 0.995 else '>99%' }}"
                    style: label
                    size: "{{ type + 0.5 }}"
                    leading: 1
                    align: right
  key:
    - text:
        text: >-
          Each line is an entry. An eye marks an Overwatch, and Attacks go from the top down.
          {{ more }}
        size: 8
        leading: 1.2

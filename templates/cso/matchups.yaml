# Every figure here is the engine's, from the pack's own numbers.
extends: builtin:cso/parts
let:
  units: "{{ game.pieces | where('fights') }}"
styles:
  unit_name: {min_size: 6, lines: 1, valign: middle, color: white}
parts:
  # A row for each attacker and a column for each defender, with the part `entry` drawn for each `r` of `results`.
  matrix:
    - column:
        gap: 0.8
        elements:
          - row:
              gap: 0.8
              height: 7
              elements:
                - text: {text: "Attacker :arrow-down:", style: label, width: 32, valign: middle}
                - text:
                    repeat: units
                    text: ":{{ item.icon }}: {{ item.name }}"
                    style: [display, unit_name]
                    size: 9.5
                    align: center
                    fill: "{{ tables.teams[1].color }}"
                    chamfer: 0 2 0 0
          - row:
              repeat: units
              as: p
              gap: 0.8
              height: 10
              grow: 1
              elements:
                - text:
                    text: ":{{ p.icon }}: {{ p.name }}"
                    style: [display, unit_name]
                    width: 32
                    size: 11
                    padding: 0 2
                    fill: "{{ tables.teams[0].color }}"
                - use: {repeat: "results | where('attacker', p.id)", as: r, part: "{{ entry }}"}
  verdict:
    - column:
        let: {won: "{{ tables.teams[0].color }} 20%", lost: "{{ tables.teams[1].color }} 16%"}
        fill: "{{ won if lead > 0 else lost if lead < 0 else 'manila 45%' }}"
        valign: middle
        elements:
          - text:
              let: {sign: "{{ 'circle-check' if lead > 0 else 'circle-x' if lead < 0 else 'equal' }}"}
              text: ":{{ sign }}: {{ main }}"
              style: one_line
              bold: true
              size: 9.5
              align: center
          - text: {text: "{{ minor }}", font: condensed, size: 8, min_size: 6, lines: 1, align: center}
  duel:
    - use:
        part: verdict
        with:
          lead: "{{ 1 if r.result == 'wins' else -1 if r.result == 'loses' else 0 }}"
          main: "{{ r.result | capitalize }}"
          minor: "{{ r.needed ~ ' to destroy it' if r.needed else 'deals no damage' }}"
  battle:
    - use:
        part: verdict
        with:
          lead: "{{ r.ore_gained }}"
          main: "{{ '+' if r.ore_gained > 0 }}{{ r.ore_gained | replace('-', '−') }} Ore"
          minor: "{{ r.attackers }} v {{ r.defenders }} leaves {{ r.attackers_left }} v {{ r.defenders_left }}"
elements:
  - column:
      gap: 2
      padding: 0 0 2 0
      min_scale: 0.86
      elements:
        - use: {part: masthead, with: {title: Who beats whom, note: "Single fights, unit by unit"}}
        - heading: {text: One against one, before: 1}
        - text:
            text: >-
              The attacker's result with no Infiltrator, and how many such attackers it takes to destroy one defender.
              If both stand, the attacker goes back.
            style: aside
        - use: {part: matrix, height: 62, grow: 1, with: {results: "{{ game.duels }}", entry: duel}}
        - heading: "Stacks of equal cost :house:"
        - text:
            text: >-
              Each side buys what it can for {{ values.budget }} Ore, by the known formulas. The figure is the Ore that
              the attacker destroys, less what it loses. Attacking Artillery fires from the next space.
            style: aside
        - use: {part: matrix, height: 62, grow: 1, with: {results: "{{ game.fights }}", entry: battle}}
        - heading: "What {{ values.budget }} Ore does"
        - text: {text: ":circle-check: marks the best buy for each job. Fractions of a unit count.", style: aside}
        - table:
            items: "{{ game.jobs }}"
            each: job
            header: "{{ ['Job'] + (units | map('name')) }}"
            cell_padding: 0.55 1
            elements:
              - text: {text: "{{ job.title }}", size: 9, width: 46}
              - text:
                  repeat: units
                  let: {score: "{{ job.scores[item.id] }}"}
                  text: "{{ ':circle-check: **' ~ score ~ '**' if item.id in job.best else score or '–' }}"
                  size: 9
                  align: center

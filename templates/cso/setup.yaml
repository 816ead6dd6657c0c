# Only what both teams may see: `game.start` counts face-down counters, and leaves out the decks.
extends: builtin:cso/parts
let: {start: "{{ game.start }}"}
styles:
  inside_cell: {x: 0.2, y: 0.2, right: 0.2, bottom: 0.2}
parts:
  # Everything on the site `s`, as small signs of the width `side`.
  signs:
    - grid:
        let:
          team: "{{ tables.teams[s.team] }}"
          all: "{{ s.buildings + s.units + (['#commander'] if s.stack else []) + (['#operative'] if s.spies else []) }}"
          across: "{{ max(3, ceil(sqrt(all | length * 1.2))) }}"
        columns: "{{ across }}"
        cell: "{{ min(box.width / across, box.height / ceil(all | length / across)) - 0.5 }}"
        gap: 0.5
        items: "{{ all }}"
        elements:
          - use: {if: "item[0] != '#'", part: chip, with: {p: "{{ game.piece[item] }}", pen: "{{ team.color }}"}}
          - group:
              if: "item[0] == '#'"
              fill: "{{ team.color }}"
              radius: 1
              elements:
                - icon: {name: "{{ item[1:] }}", cx: 50%, cy: 50%, size: 72%, color: white}
  start_map:
    - grid:
        columns: "{{ game.board.columns }}"
        items: "{{ game.spaces }}"
        each: space
        stroke: muted
        stroke_width: 0.3
        elements:
          - rect: {style: inside_cell, fill: "manila {{ 50 if (cell.column + cell.row) % 2 else 25 }}%", low: hide}
          - section:
              repeat: start.sites | where('space', space.name)
              as: s
              let: {owner: "{{ tables.teams[s.team] }}"}
              elements:
                - rect: {style: inside_cell, fill: "{{ owner.color }} 14%"}
                - icon: {name: "{{ owner.emblem }}", right: 1, y: 1, size: 3, color: "{{ owner.color }}"}
                - use: {part: signs, x: 1.3, right: 0.8, y: 5, bottom: 0.5}
          - text: {text: "{{ space.name }}", style: display, size: 8, x: 1.2, y: 0.8, height: 3.6, width: 8}
          - icon:
              repeat: "start.surveys | where('space', space.name)"
              name: survey
              cx: 55%
              y: 0.9
              size: 3.4
              color: accent
  # What each team puts on each of its sites.
  team_lists:
    - row:
        gap: 7
        elements:
          - column:
              repeat: tables.teams
              as: team
              let: {index: "{{ loop.index0 }}"}
              gap: 1.3
              elements:
                - heading:
                    text: ":{{ team.emblem }}: Team {{ team.name }}{{ ' goes first' if team.name == start.first }}"
                    color: "{{ team.color }}"
                - row:
                    repeat: start.sites | where('team', index)
                    as: s
                    gap: 2
                    elements:
                      - text: {text: "{{ s.space }}", style: display, size: 11, width: 8, min_size: 7}
                      - text:
                          let:
                            stack: "{{ 'a stack of ' ~ s.stack if s.stack }}"
                            spies: "{{ s.spies | plural('spy', 'spies') if s.spies }}"
                            hidden: "{{ stack }}{{ ' and ' if stack and spies }}{{ spies }}"
                          text: >-
                            {{ s.open ~ '.' if s.buildings or s.units }}
                            {{ 'Face down: ' ~ hidden ~ '.' if hidden }}
                          size: 9
  preparation:
    - column:
        fill: manila 60%
        padding: 2.5 3
        gap: 1
        elements:
          - text:
              text: >-
                :commander: Each Commander starts with **{{ start.stack_units }}**, and :operative: each Operative
                with **{{ start.spy_units }}**. Mix them unseen.
              size: 9
          - text:
              repeat: "start.surveys | map('pair') | unique"
              let: {cards: "{{ start.surveys | where('pair', item) }}"}
              text: >-
                :survey: Lay **survey {{ item }}** ({{ cards[0].ore }}) and its twin face up on
                **{{ cards | map('space') | listing }}**.
              size: 9
          - text:
              text: >-
                :layers: Shuffle the other surveys, both formula decks and the secrets. Each team starts with
                **{{ start.stock or 'no resources' }}**:house:.
              size: 9
  turn_track:
    - grid:
        columns: "{{ max(8, ceil(values.turn_limit / 3)) }}"
        items: "{{ values.turn_limit }}"
        gap: 1
        elements:
          - text:
              text: "{{ item }}"
              style: [display, centred]
              size: 13
              min_size: 7
              color: "{{ 'white' if loop.last else 'ink' }}"
              fill: "{{ 'accent' if loop.last else 'white' }}"
              stroke: muted
              stroke_width: 0.25
              chamfer: 0 3 0 0
elements:
  - column:
      gap: 3
      min_scale: 0.8
      elements:
        - use:
            part: masthead
            with: {title: Setup, note: "{{ 'Seed ' ~ seed ~ ', edition ' ~ edition if seed else 'From a setup file' }}"}
        - use: {part: start_map, height: "{{ min(143, box.width * game.board.rows / game.board.columns) }}"}
        - use: team_lists
        - use: preparation
        - heading: {text: "Turn track :house:", before: 0}
        - use: {part: turn_track, height: 24, grow: 1}

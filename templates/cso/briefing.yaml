# The setup sheet of edition 2. It shows only what both teams may see.
extends: builtin:cso/ground
let: {start: "{{ game.start }}"}
parts:
  # The pieces on the site `s`, with the backs of those that lie face down.
  site:
    - grid:
        let:
          team: "{{ tables.teams[s.team] }}"
          open: "{{ s.buildings + s.units }}"
          count: "{{ open | length + s.stack + s.spies }}"
          across: "{{ max(3, ceil(sqrt(count))) }}"
        columns: "{{ across }}"
        cell: "{{ min(box.width / across, box.height / ceil(count / across)) - 0.4 }}"
        gap: 0.4
        items: "{{ count }}"
        elements:
          - piece: {if: item <= open | length, component: counters, name: "{{ team.name }} {{ open[item - 1] }}"}
          - piece:
              if: item > open | length
              component: "{{ 'stacks-' if item <= open | length + s.stack else 'spies-' }}{{ 'b' if s.team else 'a' }}"
              face: back
  start_map:
    - use: terrain
    - grid:
        columns: "{{ game.board.columns }}"
        items: "{{ game.spaces }}"
        each: space
        stroke: ink
        stroke_width: 0.3
        elements:
          - text: {text: "{{ space.name }}", style: display, size: 9, x: 1.2, y: 0.8, height: 4, width: 8}
          - icon: {if: space.drop_zone, name: drop-zone, cx: 50%, cy: 50%, size: 35%, color: accent, weight: 1.5}
          - use:
              repeat: "start.sites | where('space', space.name)"
              as: s
              part: site
              x: 1.5
              right: 1
              y: 5
              bottom: 0.5
          - text:
              repeat: "start.surveys | where('space', space.name)"
              text: ":survey: Survey {{ item.pair }}"
              font: condensed
              bold: true
              size: 7.5
              min_size: 6
              x: 9
              right: 1.5
              y: 1
              height: 3.6
              color: accent
              align: right
  team_lists:
    - row:
        gap: 7
        elements:
          - column:
              repeat: tables.teams
              as: team
              let: {side: "{{ loop.index0 }}"}
              gap: 1
              elements:
                - heading:
                    text: >-
                      :{{ team.emblem }}: Team {{ team.name }} goes
                      {{ 'first' if team.name == start.first else 'second' }}
                    color: "{{ team.color }}"
                - text:
                    repeat: start.sites | where('team', side)
                    as: s
                    let:
                      stack: "{{ 'a stack of ' ~ s.stack if s.stack }}"
                      spies: "{{ s.spies | plural('spy', 'spies') if s.spies }}"
                      hidden: "{{ stack }}{{ ' and ' if stack and spies }}{{ spies }}"
                    text: >-
                      **{{ s.space }}:** {{ s.open ~ '.' if s.buildings or s.units }}
                      {{ 'Face down: ' ~ hidden ~ '.' if hidden }}
                    size: 8.5
elements:
  - column:
      gap: 2.5
      min_scale: 0.8
      elements:
        - use:
            part: masthead
            with: {title: Setup, note: "{{ 'Seed ' ~ seed ~ ', edition ' ~ edition if seed else 'From a setup file' }}"}
        - use: {part: start_map, height: 110, grow: 1}
        - use: team_lists
        - row:
            gap: 7
            padding: 3
            fill: manila 55%
            elements:
              - column:
                  repeat: tables.texts | where('topic', 'setup') | batch(3)
                  as: steps
                  let: {earlier: "{{ 3 * loop.index0 }}"}
                  gap: 1.5
                  elements:
                    - use:
                        repeat: steps
                        part: numbered_step
                        with: {number: "{{ earlier + loop.index }}", text: "{{ item.text | expand }}"}

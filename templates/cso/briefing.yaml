# The setup sheet of edition 2. It shows only what both teams may see.
extends: builtin:cso/ground
let: {start: "{{ game.start }}"}
styles:
  how_many:
    right: -0.4
    bottom: -0.4
    width: 4.2
    height: 4.2
    radius: 2.1
    size: 8
    color: white
    fill: ink
    low: {fill: white, stroke: ink, color: ink}
parts:
  # The back of a stack of the team on `side`, as a pile, with the number of its `units`.
  pile:
    - rect: {x: 10%, y: 10%, size: 90%, fill: white, stroke: ink, stroke_width: 0.2}
    - piece: {component: "stacks-{{ 'b' if side else 'a' }}", face: back, x: 0, y: 0, size: 90%}
    - text: {text: "{{ units }}", style: [display, centred, how_many]}
  # The pieces on the site `s`: those that lie face up, then its stack, then its spies.
  site:
    - grid:
        let:
          team: "{{ tables.teams[s.team] }}"
          open: "{{ (s.buildings + s.units) | group }}"
          before_spies: "{{ open | length + min(s.stack, 1) }}"
          count: "{{ before_spies + s.spies }}"
          across: "{{ 3 if count < 7 else max(4, ceil(sqrt(count))) }}"
        columns: "{{ across }}"
        cell: "{{ min(box.width / across, box.height / ceil(count / across)) - 0.4 }}"
        gap: 0.4
        items: "{{ count }}"
        elements:
          - section:
              if: item <= open | length
              elements:
                - piece: {component: counters, name: "{{ team.name }} {{ open[item - 1].key }}"}
                - text:
                    if: open[item - 1].count > 1
                    text: "×{{ open[item - 1].count }}"
                    style: [display, centred, how_many]
                    width: 5.4
          - use:
              if: s.stack and item == before_spies
              part: pile
              with: {side: "{{ s.team }}", units: "{{ s.stack }}"}
          - piece: {if: item > before_spies, component: "spies-{{ 'b' if s.team else 'a' }}", face: back}
  home_area:
    - rect: {x: 0.5, y: 0.5, right: 0.5, bottom: 0.5, stroke: "{{ owner.color }}", stroke_width: 0.45}
    - icon: {name: "{{ owner.emblem }}", x: 7.6, y: 1.4, size: 3, color: "{{ owner.color }}"}
  map_key:
    - row:
        let: {first: "{{ tables.teams[0] }}"}
        height: 9
        gap: 1.8
        valign: middle
        elements:
          - use: {part: pile, size: 9, with: {side: 0, units: 2}}
          - text: {text: "**One stack,** here of 2 Commander units", size: 8.5}
          - piece: {component: spies-a, face: back, size: 8.5}
          - text: {text: "**One spy,** which lies apart, in no host", size: 8.5}
          - group:
              size: 8.5
              stroke: "{{ first.color }}"
              stroke_width: 0.7
              elements:
                - icon: {name: "{{ first.emblem }}", cx: 50%, cy: 50%, size: 4, color: "{{ first.color }}"}
          - text: {text: "A space of that team's **home area**", size: 8.5}
          - icon: {name: drop-zone, size: 8, color: accent, weight: 1.5}
          - text: {text: "**Drop zone**", size: 8.5, width: 17}
  start_map:
    - use: terrain
    - rect: {fill: white, opacity: 0.45, low: hide}
    - grid:
        columns: "{{ game.board.columns }}"
        items: "{{ game.spaces }}"
        each: space
        stroke: ink
        stroke_width: 0.3
        elements:
          - use: {if: space.half is not none, part: home_area, with: {owner: "{{ tables.teams[space.half or 0] }}"}}
          - text: {text: "{{ space.name }}", style: display, size: 9, x: 1.8, y: 1.2, height: 4, width: 8}
          - icon: {if: space.drop_zone, name: drop-zone, cx: 50%, cy: 50%, size: 35%, color: accent, weight: 1.5}
          - use:
              repeat: "start.sites | where('space', space.name)"
              as: s
              part: site
              x: 1.5
              right: 1
              y: 5.2
              bottom: 1
          - text:
              repeat: "start.surveys | where('space', space.name)"
              text: ":survey: Survey {{ item.pair }}"
              font: condensed
              bold: true
              size: 7.5
              min_size: 6
              x: 11
              right: 2
              y: 1.3
              height: 3.6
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
                      stack: "{{ s.stack | plural('Commander unit') if s.stack }}"
                      spies: "{{ s.spies | plural('spy', 'spies') if s.spies }}"
                      hidden: "{{ stack }}{{ ' and ' if stack and spies }}{{ spies }}"
                    text: >-
                      **{{ s.space }}:** {{ s.open ~ '.<br>' if s.buildings or s.units }}{{
                      'Face down: ' ~ hidden ~ '.' if hidden }}
                    size: 8.5
elements:
  - column:
      gap: 2.5
      min_scale: 0.8
      elements:
        - use:
            part: masthead
            with: {title: Setup, note: "{{ 'Seed ' ~ seed ~ ', edition ' ~ edition if seed else 'From a setup file' }}"}
        - use: {part: start_map, height: 105, grow: 1}
        - use: map_key
        - use: {part: team_lists, before: 1}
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

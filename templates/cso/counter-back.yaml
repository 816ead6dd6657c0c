# It may show the team, and whether the counter belongs in a stack, but nothing else of the piece.
elements:
  - rect: {fill: "{{ team.color }}{{ '' if p.in_stacks else ' 22%' }}", bleed: true}
  - section:
      let: {pen: "{{ 'white' if p.in_stacks else team.color }}"}
      elements:
        - icon: {name: "{{ 'commander' if p.in_stacks else 'operative' }}", cx: 10, y: 3.6, size: 7.5, color: "{{ pen }}", low: {color: "{{ team.color }}", size: 6}}
        - icon: {name: "{{ team.emblem }}", cx: 10, y: 11.4, size: 5, color: "{{ pen }}", low: {color: "{{ team.color }}", size: 4}}

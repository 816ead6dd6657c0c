# It may show the team, and whether the counter belongs in a stack, but nothing else of the piece.
# The edges stay white: with a filled ground, a drifting printer would mark the counters beside another team's.
elements:
  - ellipse: {if: p.in_stacks, x: 3, y: 3, size: 14, fill: "{{ team.color }}"}
  - rect: {if: not p.in_stacks, x: 3.5, y: 3.5, size: 13, radius: 2, fill: "{{ team.color }} 22%"}
  - section:
      let:
        pen: "{{ 'white' if p.in_stacks else team.color }}"
        sign: "{{ 'commander' if p.in_stacks else 'operative' }}"
      elements:
        - icon:
            name: "{{ sign }}"
            cx: 10
            y: 4.5
            size: 6.4
            color: "{{ pen }}"
            low: {color: "{{ team.color }}", size: 5}
        - icon:
            name: "{{ team.emblem }}"
            cx: 10
            y: 11.2
            size: 4.2
            color: "{{ pen }}"
            low: {color: "{{ team.color }}"}

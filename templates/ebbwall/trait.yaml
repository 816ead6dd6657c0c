# An ability or a patrol.
extends: builtin:ebbwall/diagrams
elements:
  - use:
      part: card
      with:
        title: "{{ name }}"
        kicker: "{{ kind }}"
        emblem: "{{ icon }}"
        tone: "{{ 'guard' if kind == 'ability' else 'accent' }}"
  - column:
      x: 4.5
      right: 4.5
      y: 23.5
      height: 55.6
      gap: 1.5
      elements:
        - use: {part: diagram, with: {trait: "{{ row }}"}, height: 30}
        - text: {style: body, size: 8, min_size: 7, leading: 1.18, grow: 1, text: "{{ text | expand }}"}
        - text:
            if: ruling
            text: ":ruling: **Ruling.** {{ ruling | expand }}"
            style: fine
            color: ink
            leading: 1.12
            padding: 1 1.8
            stroke: line
            radius: 2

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
      y: 22
      height: 57.6
      gap: 1
      min_scale: 0.9
      valign: spread
      elements:
        - use: {part: diagram, with: {trait: "{{ row }}"}, height: 30}
        - text: {style: body, size: 8, leading: 1.15, text: "{{ text | expand }}"}
        - text:
            if: ruling
            text: ":ruling: **Ruling.** {{ ruling | expand }}"
            style: fine
            color: ink
            leading: 1.12
            padding: 1 1.8
            stroke: line
            radius: 2

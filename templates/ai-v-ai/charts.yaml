extends: builtin:ai-v-ai/round
elements:
  - column:
      gap: 2
      elements:
        - use:
            part: head
            with: {title: Programming chart, note: "Each strip is a round, and each of its lines is an Action Point."}
        - text:
            text: >-
              **Circle one action in each line**, or none. Your Attacks go from the top down. Write the Enemy’s dice
              on the right. Strike out any entry or Enemy die that is used up, and keep a side’s jam box ticked
              while it is jammed.
              {{ values.words.tally }}
            size: 8.5
            leading: 1.2
        - use: round_titles
        - group:
            height: 100
            grow: 1
            elements:
              - column:
                  valign: spread
                  elements:
                    - use: {repeat: "{{ floor((box.height + 2.2) / (round_height + 2.2)) }}", part: round}
        - use: {part: die_faces, before: 1}
        - text: {text: "{{ lasting | expand }}", style: small}
        - use: ruling_mark

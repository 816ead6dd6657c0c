# The essentials have no second page of rules, so there the chart opens with the worked round.
extends: builtin:ai-v-ai/round
elements:
  - column:
      gap: 2
      padding: 0 0 0.5 0
      elements:
        - use:
            part: head
            with: {title: Programming chart, note: "Each strip is a round, and each of its lines is an Action Point."}
        - row:
            gap: 6
            elements:
              - list:
                  items:
                    - >-
                      **Circle one action in each line**, or none. Your Attacks go from the top down. Then write the
                      Enemy’s dice on the right.
                    - "{{ values.words.strips | default('') | expand }}"
              - list:
                  items:
                    - "{{ values.words.tally }} {{ values.words.jam_mark | default('') }}"
                    - "{{ values.words.striking | default('') | expand }}"
        - use: round_titles
        - use: {if: essentials, part: worked_round}
        - group:
            height: 40
            grow: 1
            elements:
              - column:
                  valign: spread
                  elements:
                    - use:
                        repeat: "{{ floor((box.height + 1.4) / (round_height + 1.4)) }}"
                        part: round
                        with: {number: "{{ item }}"}
        - section:
            if: not essentials
            elements:
              - use: {part: die_faces, before: 0.5}
              - text: {text: "{{ lasting | expand }}", style: small}
        - section:
            if: essentials
            elements:
              - use: other_game
              - text:
                  text: "{{ pack.credit }} Where the original leaves a point open, the rules give our reading."
                  style: fine
        - use: ruling_mark

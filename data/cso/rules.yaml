extends: [edition-1/rules.yaml, "builtin:cso/rulebook"]
flow:
  - section:
      if: edition > 1
      elements:
        - use: {part: frieze, span: true}
        - paragraph:
            span: true
            size: 11.5
            text: >-
              Two teams face each other across a valley. The **Scientist** turns Ore into Parts, the **Commander** turns
              Parts into a hidden army, and the **Operative** robs and betrays the enemy.
        - paragraph:
            span: true
            text: >-
              **:users: {{ pack.players }}.  :clock: {{ pack.time }}.** Everyone reads this page and the one for their
              role. Then follow the setup sheet. New players should begin with the short first game, on the last page.
        - heading: Winning
        - use: {part: rule, with: {topic: goal}}
        - use: {part: rule, with: {topic: limit}}
        - heading: The board
        - paragraph: >-
            Spaces are **adjacent** if they share a side. Nothing moves or fires across a corner. The land is only
            scenery. Each team has a **home area**, and the **drop zones** lie between the two. A space holds one
            survey, up to {{ values.buildings_per_space }} buildings of one team, and any number of units.
        - heading: A turn
        - paragraph: >-
            The first team plays all five steps. Then the second team does, and moves the hourglass on.
        - use: {repeat: "tables.texts | where('topic', 'turn')", part: numbered}
        - break: column
        - heading: One action each
        - paragraph: >-
            **Each unit or stack takes at most one action a turn.** When it has acted, **turn it sideways** to the
            board. It stays so until your next Commit step. An eliminated piece goes back behind its screen, and may be
            bought again.
        - heading: Supply
        - use: {part: rule, with: {topic: supply}}
        - heading: New units
        - paragraph: >-
            **Commit.** Pay for as many units as you like, while your counters last. Lay them on your mat.
        - paragraph: >-
            **Deploy.** {{ (tables.texts | where('topic', 'deploy') | first).text | expand }} Other
            enemy units don't prevent it, and are not harmed. A building takes any number, even in the turn in which it
            is built. Commander units join your stack there. A unit that you don't place waits on the mat.
        - paragraph: >-
            Units deploy unseen, but the place can give them away: a new counter at a Barracks must be a Squad. Only the
            Headquarters tells the enemy nothing.
        - heading: What is secret
        - paragraph: >-
            Your screen hides your resources, cards, spare counters and new units. The enemy may count your face-down
            counters on the board, but not look. Teammates may whisper, and show each other anything. You may always
            look at your own counters and seals.

        - break: page
        - heading: {text: ":scientist: The Scientist", style: chapter}
        - use: {part: gallery, span: true, with: {role: scientist}}
        - use: {part: chain, span: true, padding: 0 0 1.5 0}
        - paragraph: >-
            You keep the team's resources on the **tracks** of its mat. They can be spent anywhere on the board. A track
            ends at {{ values.stock_limit }}, and what would pass that is lost.
            {{ 'You may use the Ore tokens, Mineral cards and Part cards instead, with the same limit.' if not
            essentials }}
        - heading: {text: ":researcher: A Researcher may", level: 3}
        - use: {part: actions, with: {of: researcher}}
        - paragraph: >-
            Each space names its **opposite**. A **twin** has its survey's number on the back, and leaves the game if it
            can't be laid. An Experiment doesn't turn the building, and may use one that is sideways. An empty deck
            allows no more draws.
        - use: twins
        - break: column
        - heading: {text: Formulas, level: 3}
        - paragraph: >-
            To **run** a formula, pay what is on its left, and gain what is on its right. Your screen shows the formulas
            that both teams know from the start, and all prices. Those that you draw are better. Keep them behind the
            screen. They work at once, in all your buildings of that kind.
        - heading: {text: ":engineer: An Engineer may", level: 3}
        - use: {part: actions, with: {of: engineer}}
        - paragraph: >-
            Engineers construct the buildings of all three roles, on any space that holds no enemy stack or building. A
            space holds one Extractor at most. It may stand on a space with no survey, but yields nothing until there is
            one. A survey never runs dry.
        - paragraph: >-
            Researchers, Engineers and Enforcers may enter any space that holds no enemy stack.
        - heading: {text: "Example: three Engineers, one turn", level: 3, span: true}
        - use:
            part: scenes
            span: true
            let:
              refined: "{{ (game.known + game.refinery_formulas) | where('building', 'refinery') | first }}"
              made: "{{ (game.known + game.factory_formulas) | where('building', 'factory') | first }}"
            with:
              panels:
                - pieces: [{component: counters, name: "{{ tables.teams[0].name }} extractor", turned: true, width: 15},
                           {component: counters, name: "{{ tables.teams[0].name }} engineer", turned: true, width: 15},
                           {component: surveys, width: 28}]
                  text: "The first Operates the Extractor, and gains {{ game.survey_deck[0].ore_words }}."
                - pieces: [{component: counters, name: "{{ tables.teams[0].name }} refinery", turned: true},
                           {component: counters, name: "{{ tables.teams[0].name }} engineer", turned: true}]
                  text: >-
                    The second Operates the Refinery. {{ refined.takes_words }} makes {{ refined.gives_words }}. It
                    may run {{ values.batches - 1 }} more formulas.
                - pieces: [{component: counters, name: "{{ tables.teams[0].name }} factory", turned: true},
                           {component: counters, name: "{{ tables.teams[0].name }} engineer", turned: true}]
                  text: >-
                    The third Operates the Factory. {{ made.takes_words }} makes {{ made.gives_words }}, to spend in the
                    next Commit step.

        - break: page
        - heading: {text: ":operative: The Operative", style: chapter}
        - use: {part: gallery, span: true, with: {role: operative}}
        - paragraph: >-
            Your **spies** are Infiltrators and Decoy spies. They lie face down, and go anywhere. Outside a host,
            nothing harms them. Keep such a spy apart from other pieces.
        - heading: {text: ":infiltrator: A spy may", level: 3}
        - use: {part: actions, with: {of: infiltrator}}
        - paragraph: >-
            A spy in a host goes where the host goes, dies with it, and can't leave. A host holds any number of spies.
            An Infiltrator that is face up stays so, and may still Transmit in every turn. It can also betray a stack in
            a fight. A Decoy spy does neither, but draws the enemy's Enforcers away.
        - use: data
        - heading: {text: Stolen goods, level: 3}
        - paragraph: >-
            **A survey** waits behind your screen. Your Researcher may Survey with it instead of drawing, and lays no
            twin. The Extractor yields nothing until its space has a survey again. The Infiltrator stays there, outside.
        - paragraph: >-
            **A formula.** The enemy offers the cards that it drew for that building, but no copies, and none that you
            have copied. If there are any, pick one blind. Give it back, and take the copy with its number.
        - heading: {text: ":enforcer: An Enforcer may", level: 3}
        - use: {part: actions, with: {of: enforcer}}
        - paragraph: >-
            A **seal** bears one secret word: {{ tables.words | map('word') | listing('or') }}. Draw it blind from those
            behind your screen. To catch a spy in a host with no seal, Entrust first: spies don't overhear. A host has
            one seal at most. After an Interrogation, or if it is replaced or loses its host, it goes back among your
            others.
        - paragraph: >-
            The **SCIF** (Sensitive Compartmented Information Facility) keeps your secrets. If it is destroyed, take
            back all your seals.
        - paragraph: >-
            An overrun Enforcer escapes only if it is upright: it took no action in your last turn. It turns sideways
            and **steps away** to an adjacent space with no enemy stack, but not to where the attacker came from.
        - heading: {text: "Example: a spy is hunted", level: 3, span: true}
        - use:
            part: scenes
            span: true
            with:
              panels:
                - pieces: [{component: counters, name: "{{ tables.teams[0].name }} extractor"},
                           {component: seals, face: back, width: 13}]
                  text: An Enforcer Entrusts the Extractor. The seal lies face down beside it.
                - pieces: [{component: spies-b, face: back},
                           {component: counters, name: "{{ tables.teams[0].name }} extractor"},
                           {component: seals, face: back, width: 13}]
                  text: An enemy spy Infiltrates it. If that is an Infiltrator, it could take the survey next turn.
                - pieces: [{component: spies-b, face: back, lost: true},
                           {component: counters, name: "{{ tables.teams[0].name }} extractor"},
                           {component: seals, width: 13}]
                  text: >-
                    The Enforcer Interrogates first. The enemy says “{{ tables.words[-1].word }}”, and loses the spy
                    unseen. The seal goes back.

        - break: page
        - heading: {text: ":commander: The Commander", style: chapter}
        - use: {part: gallery, span: true, with: {role: commander}}
        - paragraph: >-
            Your units lie face down in **stacks**. One counter is a stack too. All but Decoys are **fighting units**. A
            counter shows its :damage: damage, :toughness: toughness, :movement: move and any :fire: fire. A second
            number for its move applies when it is revealed.
        - heading: {text: A stack may, level: 3}
        - use: {part: actions, with: {of: stack}}
        - heading: {text: Splitting and merging, level: 3}
        - use: {part: rule, with: {topic: split}}
        - paragraph: >-
            At the end of your step, your stacks on one space merge, and keep all spies and one seal. Until then they
            are separate, and fight separately. Mix a stack whenever it turns face down. Units that Break Off
            split off as above.
        - heading: {text: Sieges, level: 3}
        - use: {part: rule, with: {topic: siege}}
        - paragraph: >-
            The owner can't deploy there while one stays. Units that beat the guards may still Break Off, once they have
            overrun the space. If both stacks fall, nobody is overrun.
        - heading: {text: A blocked way back, level: 3}
        - paragraph: >-
            If an enemy stack is on the space that yours must go back to, it steps to an adjacent space that holds
            nothing of the enemy's but spies. If there is none, it is eliminated.
        - break: column
        - heading: When a stack enters a space
        - use: {repeat: "tables.texts | where('topic', 'entering')", part: numbered}
        - paragraph: >-
            This applies to each space of a longer move. A stack of only Decoys is no guard: reveal both stacks,
            eliminate all their Decoys, and take steps 2 and 3. Where there was no enemy building, you may then Break
            Off.
        - heading: A fight
        - use: {repeat: "tables.texts | where('topic', 'combat')", part: numbered}
        - paragraph: >-
            An Infiltrator may betray in either team's turn, even if it is face up already. A second one in the same
            stack adds nothing.

        - break: page
        - heading: {text: Examples of fights, style: chapter}
        - paragraph:
            span: true
            text: >-
              {{ tables.teams[0].name }} attacks from the space on the left. The pieces that are crossed out are
              eliminated.
        - use: {repeat: game.examples, part: battle, span: true}

        - break: page
        - heading: {text: At the table, style: chapter}
        - use: {part: sample_space, span: true, before: 1.5}
        - heading: A short first game
        - paragraph: >-
            Leave out all **{{ game.first_game.without | listing }}**, and skip their rules. Stop and score after
            **turn {{ game.first_game.turns }}**. Allow 75 minutes. This opening will serve:
        - list:
            - >-
              **Scientist:** Operate all three buildings, from Ore to Parts. Experiment early, since one good formula
              can double what you make. Then Survey a space, and Construct a second Extractor.
            - >-
              **Operative:** send your spies towards the enemy's Extractor. Entrust your own before theirs arrive.
            - >-
              **Commander:** take a drop zone. Keep a guard with your Engineers, and another at the Headquarters.
              Gather a strong stack before you attack.
        - heading: With fewer than six
        - paragraph: >-
            **Four:** in each team, one player is the Scientist, and the other is both Commander and Operative.
            **Two:** each player takes all three roles. The teams need not be of one size, and no rule changes.
        - heading: Making the kit
        - paragraph: >-
            {{ 'Unless you chose other settings,' if essentials else 'The cover says how to print. As a rule,' }}
            print **two-sided, flipping on the long edge**, at actual size. Check the 50 mm bar. Use card for the
            screens and the small pieces, and cut along the lines. Glue each flap of the board under the sheet that it
            names. Fold the wings of each screen towards its price list.
        - paragraph:
            let:
              units: "{{ game.stacks_a | map('copies') | sum }}"
              spies: "{{ game.spies_a | map('copies') | sum }}"
              open: "{{ (game.counters | map('copies') | sum) // 2 }}"
              formulas: "{{ game.formula_copies | length }}"
            text: >-
              **Each team has** an aid, a screen, a mat, {{ tables.resources | length }} markers, {{ values.seals }}
              seals, {{ units }} Commander units, {{ spies }} spies, and {{ open }} buildings and face-up units. **Both
              share** the setup sheet, the board, the hourglass,
              {{ (game.markers | where('icon', 'beaten') | first).copies }} :beaten: markers,
              {{ game.survey_deck | length }} surveys with their twins, and {{ formulas }} formulas with their copies.
        - break: column
        - heading: ":ruling: Rulings on unclear points"
        - list:
            numbered: true
            size: 8.5
            gap: 0.8
            items: "{{ tables.texts | where('topic', 'ruling') | map('text') }}"
        - heading: ":house: House rules"
        - paragraph:
            style: aside
            text: >-
              The units, their actions and the fighting are the design document's. We chose the board, start, steps,
              prices, decks and details, and added these:
        - paragraph:
            repeat: tables.texts | where('topic', 'addition')
            size: 8.5
            text: ":house: **{{ item.title }}.** {{ item.text | expand }}"
        - paragraph: {text: "{{ pack.credit }}", style: aside}

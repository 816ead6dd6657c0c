# The rules of edition 1, which rules.yaml extends.
extends: builtin:cso/booklet
flow:
  - section:
      if: edition == 1
      elements:
        - paragraph:
            span: true
            size: 12.5
            text: >-
              Two teams of three face each other across unknown ground. The **Scientist** turns Ore into Parts, the
              **Commander** turns Parts into a hidden army, and the **Operative** finds out what the other side is
              hiding. **Destroy the enemy Headquarters to win.**
        - paragraph:
            span: true
            style: aside
            text: >-
              The game's design document gives the units and the fighting. :ruling: marks our **ruling** on an unclear
              point, and :house: a **house value** that fills a gap; on a heading, it covers the section. Every unit and
              building also has a reference card.
        - heading: "Set up :house:"
        - list:
            numbered: true
            items:
              - >-
                Form two teams and sit on either side of the board. Each player takes a role, its mat, its counters and
                its reference cards. With fewer than six, one player takes several roles.
              - >-
                Each Operative also takes a SCIF mat and the team's {{ values.seals }} seals. Keep unused Commander
                units and spies face down, off the board.
              - >-
                Place the pieces and the first surveys as the **setup sheet** shows. Both teams start
                alike, turned half way round.
              - >-
                Shuffle four decks, face down: the Ore Surveys, the Refinery formulas, the Factory formulas and the
                secrets. Both teams draw from them.
              - >-
                Keep the survey **twins** and the formula **copies** face down beside them, in number order. Sort the
                Ore, Minerals and Parts into a supply.
        - heading: The board
        - paragraph: >-
            The board has {{ game.board.columns }} by {{ game.board.rows }} spaces:house:. Each names its **opposite**,
            the space where it would lie after a half turn. Spaces are **adjacent** if they share a side; nothing moves
            or fires across a corner:ruling:.
        - paragraph: >-
            A space holds one survey card, up to {{ values.buildings_per_space }} buildings of one team, with at most
            one Extractor, and any number of units:house:.
        - use: compass
        - heading: "A turn :house:"
        - paragraph: >-
            The teams alternate, starting with the one that the setup sheet names. When both have played, move the
            coin along the turn track. **Every unit takes at most one action a turn.** Teammates may whisper, and
            show each other anything.
        - use: {repeat: "tables.texts | where('topic', 'turn')", part: case}
        - heading: "The end :house:"
        - paragraph: >-
            Destroy the enemy Headquarters and you win. If the first team does it, the second still plays
            that turn, without deploying.
        - paragraph: >-
            If both Headquarters fall, or both stand after turn {{ values.turn_limit }}, score the board:
            {{ values.points.building | plural('point') }} for each of your buildings, and {{ values.points.unit }} for
            each of your Commander units that is no Decoy. The higher score wins. A tie goes to the team that played
            second.
        - heading: New units
        - paragraph: >-
            Any player may buy units of their own role. In the **Commit** step, lay each unit's Parts on your mat with
            its counter on top. Parts and hidden counters go face down: the enemy may count them, but not look:house:.
        - paragraph: >-
            In the **Deploy** step, discard those Parts face down and place the unit at your Headquarters, or at your
            own building of its kind: Squads at a Barracks; Scouts, Tanks and Artillery at a Depot; Helicopters at a
            Helipad. A building may take any number:house:. New units act from your next turn.
        - paragraph: >-
            You can't have more pieces than counters; lost ones may be bought again. Resources have no limit: make
            change freely, and sort the discarded Parts back into the supply when it runs low:house:.

        - break: page
        - heading: {text: ":scientist: The Scientist", style: chapter}
        - use: {part: gallery, span: true, with: {role: scientist}}
        - use: {part: chain, span: true}
        - paragraph: >-
            All of a team's Ore and Minerals lie face up on the Scientist's mat, and can be spent anywhere on the
            board:house:. In the Deploy step the Scientist hands out Parts, face down; teammates may pass them on
            until they are committed.
        - heading: {text: ":researcher: Researcher", level: 3}
        - list:
            - >-
              **Move** {{ game.piece.researcher.move | plural('space') }}. No Scientist unit or Enforcer may enter an
              enemy stack's space:house:.
            - >-
              **Survey** its space, if that has no card. Draw an Ore Survey and lay it there, face up. Find the twin
              with the same number, and lay it on the opposite space. If a card is there already, the twin leaves the
              game:house:.
            - >-
              **Experiment** in your Refinery or Factory on its space. Pay one of each Ore to draw a Refinery formula,
              or one of each Mineral to draw a Factory formula. An empty deck allows no more draws:house:.
        - use: twins
        - heading: {text: ":engineer: Engineer", level: 3}
        - list:
            - "**Move** {{ game.piece.engineer.move | plural('space') }}."
            - >-
              **Construct** any of the team's buildings on its space, paying the Minerals. The space must hold no enemy
              building or stack:house:. A Headquarters can't be built.
            - >-
              **Operate** one of your buildings on its space. Each can be operated once a turn, from the turn
              after it is built:house:.
        - paragraph: >-
            An **Extractor** yields the Ore on its space's survey card, which never runs dry. A **Refinery** or
            **Factory** runs one formula that your team knows, up to {{ values.batches }} times:house:. Both teams know
            the formulas on the Scientist's mat. Keep those that you draw face down; they work in all your buildings of
            that kind:house:.
        - heading: {text: "Example: three Engineers, one turn", level: 3, span: true}
        - use:
            part: strip
            span: true
            with:
              panels:
                - pictures:
                    - {component: counters, name: "{{ tables.teams[0].name }} extractor"}
                    - {component: surveys, width: 34}
                  text: >-
                    The first Operates the Extractor, and takes what its survey shows:
                    {{ game.survey_deck[0].ore_words }}.
                - pictures:
                    - {component: counters, name: "{{ tables.teams[0].name }} refinery"}
                    - {component: minerals, width: 21}
                  text: >-
                    The second Operates the Refinery, and runs one formula {{ values.batches }} times, with Ore
                    that may be the first one's.
                - pictures:
                    - {component: counters, name: "{{ tables.teams[0].name }} engineer"}
                    - {component: counters, name: "{{ tables.teams[0].name }} factory"}
                  text: >-
                    The third Constructs a Factory for {{ game.piece.factory.cost_words }}, which may
                    include the new Minerals.

        - break: page
        - heading: {text: ":operative: The Operative", style: chapter}
        - use: {part: gallery, span: true, with: {role: operative}}
        - paragraph: >-
            Infiltrators and their Decoys are **spies**. They lie face down under one back, go anywhere, and can't be
            harmed outside a host:house:.
        - list:
            - >-
              **Move and/or Infiltrate.** Move one space. Then you may put the spy on top of an enemy stack or building
              there, its **host**. It goes where the host goes, dies with it, and can't leave. A Headquarters can't be a
              host.
            - >-
              **Transmit**, with an Infiltrator in a host. Turn it face up, where it stays:house:, and gain the host's
              **Data**. It may Transmit again in later turns.
        - use: data
        - paragraph: >-
            **Copying a formula** :house:. Pick one of the enemy's face-down formulas for that building, blind. Read its
            number, give it back, and take the copy with that number. If you know it already, pick again. If there is
            none left to learn, you gain nothing.
        - paragraph: >-
            **Taking a survey** :house:. The Extractor yields nothing until its space is surveyed again. The
            Infiltrator stays on the space, outside. A Researcher of yours may later Survey by laying that card, with
            no twin, instead of drawing.
        - heading: {text: ":secret: Enforcers and secrets", level: 3}
        - paragraph: >-
            An Enforcer moves up to {{ game.piece.enforcer.move }} spaces. Then, or without moving, it may do one of
            these to a stack or building of your own on its space:
        - list:
            - >-
              **Entrust** :house:. Draw a secret, and lay it face down in a free drawer of your SCIF mat. Put the seal
              with that number on the host. If a spy is already inside, it overhears: show the card to the enemy
              Operative. A new secret replaces the host's old one.
            - >-
              **Interrogate** a host that has a seal. For each spy inside, the enemy Operative names one word, in a
              whisper. Every spy with the wrong word is eliminated, unseen. Show the card if any is, and then replace it
              from the deck; spies that survive hear the new one:house:.
        - paragraph: >-
            A secret that is replaced, given up or left without a host is shuffled back into the deck. If your SCIF is
            destroyed you lose all your secrets, and can't Entrust until you build another:house:.
        - heading: {text: "Example: a spy is caught", level: 3, span: true}
        - use:
            part: strip
            span: true
            with:
              panels:
                - pictures: [{component: secrets, width: 21}, {component: seals}]
                  text: >-
                    An Enforcer Entrusts the Refinery. “{{ tables.words[0].word }}” goes into drawer 1, and
                    seal 1 onto the building.
                - pictures:
                    - {component: spies-b, face: back}
                    - {component: counters, name: "{{ tables.teams[0].name }} refinery"}
                  text: An enemy spy infiltrates it later, and so has not heard the secret. It could Transmit next turn.
                - pictures:
                    - {component: counters, name: "{{ tables.teams[0].name }} enforcer"}
                    - {component: spies-b, face: back}
                  text: >-
                    The Enforcer Interrogates first. The enemy guesses “{{ tables.words[-1].word }}”, and loses the spy.

        - break: page
        - heading: {text: ":commander: The Commander", style: chapter}
        - use: {part: gallery, span: true, with: {role: commander}}
        - paragraph: >-
            Commander units lie face down in **stacks**; one counter is a stack too. The enemy may count a stack, but
            not look. As its action, a face-down stack moves one space as a whole. Scouts and Helicopters may instead
            reveal themselves and move further, alone or together; they stop at an enemy stack or building.
        - paragraph: >-
            **Regrouping** :house:. Before any stack acts, you may pick up your counters on a space and split them into
            new stacks, unseen. You choose which gets the seal; then the enemy chooses for each spy. The same goes when
            units leave a stack. At the end of your turn, your stacks on one space merge, keeping all spies and one
            seal.
        - heading: {text: Entering an enemy's space, level: 3}
        - use: {repeat: "tables.texts | where('topic', 'entering')", part: case}
        - heading: {text: Combat, level: 3}
        - use: {repeat: "tables.texts | where('topic', 'combat')", part: numbered}
        - heading: {text: Artillery fire, level: 3}
        - paragraph: {repeat: "tables.texts | where('topic', 'fire')", text: "{{ item.text | expand }}"}
        - heading: {text: "Holding an enemy's space :house:", level: 3}
        - paragraph: >-
            A stack that has beaten the guards stays among the enemy's buildings. In a later turn it may assault them as
            its action. The owner may still deploy Commander units there, and no others: they fight at once, as the
            defenders.
        - paragraph: >-
            When such a stack must go back, it steps to an adjacent space of its choice that holds nothing of the
            enemy's but spies. With no such space, it is eliminated. The same holds for any stack whose way back is
            blocked.
        - heading: {text: "Example: a bluff", level: 3, span: true}
        - use:
            part: strip
            span: true
            with:
              panels:
                - pictures:
                    - {component: stacks-b, face: back, width: 16}
                    - {component: stacks-b, face: back, width: 16}
                    - {component: stacks-b, face: back, width: 16}
                  text: A stack of three comes on, a space a turn. It might be three Tanks.
                - pictures: [{component: spies-a}, {component: stacks-b, face: back}]
                  text: An Infiltrator gets inside. Next turn it Transmits, and its team looks.
                - pictures: [{component: stacks-b}, {component: stacks-b}]
                  text: Two of the three are Decoys. There is no need to call the army home.

        - break: page
        - heading: {text: Examples, style: chapter}
        - paragraph:
            span: true
            style: aside
            text: "Units take damage from left to right. Those that are lost are crossed out."
        - use: {repeat: game.examples, part: example}
        - break: page
        - heading: {text: Rulings and house values, style: chapter}
        - heading: ":ruling: Rulings"
        - list: {numbered: true, items: "{{ tables.texts | where('topic', 'ruling') | map('text') }}"}
        - heading: ":house: House values"
        - paragraph: >-
            The design document has no board, costs, decks or start. Ours were tuned by simulating build orders and
            fights. **People have not playtested them.** They are the rules marked :house: above, and these:
        - list:
            items:
              - >-
                **Board:** {{ game.board.columns }} by {{ game.board.rows }}, with the Headquarters at least
                {{ values.headquarters_apart }} moves apart.
              - "**Length:** {{ values.turn_limit }} turns for each team."
              - "**Start:** the pieces on the setup sheet, and {{ game.start.stock or 'no resources' }}."
              - "**Surveys:** {{ game.survey_deck | length }} pairs of twins."
              - >-
                **Formulas:** {{ game.known | length }} known to all, and {{ values.formulas_per_deck }} in each deck,
                each with a copy. One Operate runs a formula up to {{ values.batches }} times.
              - "**Secrets:** {{ tables.words | length }} words, and {{ values.seals }} seals for each team."
        - break: column
        - heading: Costs and counters
        - use: costs
        - heading: A first game
        - paragraph: >-
            You start with no Factory, and so with no Parts. Work the Extractor and the Refinery every turn, and have
            the third Engineer build the Factory as soon as you can pay. Then Experiment: better formulas are the
            cheapest way to grow. Send the spies off at once, seal your Refinery, and never leave the Headquarters
            unguarded.

# The floors that have a room, and its guards.
extends: builtin:ebbwall/look
elements:
  - use:
      part: card
      with: {title: "{{ name }}", kicker: Room, emblem: "{{ icon }}", source: "{{ game.source }}", tone: accent}
  - group:
      repeat: floors
      x: 4.5
      right: 4.5
      y: "{{ 25 + (3 - item.number) * 16.5 }}"
      height: 18
      elements:
        - path:
            width: 30
            height: 18
            view: [40, 24]
            d: M20 0L40 10V14L20 24L0 14V10Z
            fill: "{{ 'white' if not item.present else 'guard 60%' if item.guard else 'terminal 70%' }}"
            stroke: "{{ 'ink' if item.present else 'line' }}"
            join: round
            low: {stroke_width: 0.15}
        - path:
            width: 30
            height: 15
            view: [40, 20]
            d: M20 0L40 10L20 20L0 10Z
            fill: "{{ 'white' if not item.present else 'guard 10%' if item.guard else 'terminal 14%' }}"
            stroke: "{{ 'ink' if item.present else 'line' }}"
            join: round
            low: {stroke_width: 0.15}
        - icon:
            if: item.present
            name: "{{ icon }}"
            x: 11.3
            y: 3.8
            size: 7.4
            color: ink
            weight: 1.8
            low: {weight: 1.2}
        - use: {if: item.guard, part: chip, with: {kind: guard}, x: 22, y: 0.5, size: 6.5}
        - text:
            text: "Floor {{ item.number }}"
            style: title
            x: 33
            y: 3
            height: 6
            size: 13
            color: "{{ 'ink' if item.present else 'muted' }}"
        - text:
            text: >-
              {{ 'Level ' ~ item.number ~ ' guard' if item.guard else 'No guard post' if item.present else 'Not here' }}
            x: 33
            y: 9
            size: 8
            bold: "{{ item.guard }}"
            color: "{{ 'guard' if item.guard else 'ink' if item.present else 'muted' }}"

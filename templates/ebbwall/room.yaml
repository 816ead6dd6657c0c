# A room as we picture it, the floors that have it, and its mandatory posts.
extends: builtin:ebbwall/plan
elements:
  - rect: {y: 20, height: 37, fill: "{{ floors_of.hallway }}", bleed: true, low: hide}
  - use:
      part: card
      with: {title: "{{ name }}", kicker: Room, emblem: "{{ icon }}", source: "{{ game.source }}", tone: accent}
  - use:
      let: {plan: "{{ sketch }}", s: "{{ min(52 / plan.width, 28.5 / plan.height) }}", named: false}
      part: plan
      cx: 50%
      cy: 37.4
      width: "{{ plan.width * s }}"
      height: "{{ plan.height * s }}"
  - text:
      text: "{{ 'As on floor ' ~ sketch_floor if sketch_floor else 'A house sketch, not the game’s own room' }}"
      style: fine
      x: 4.5
      right: 4.5
      y: 53
      size: 6.5
      align: center
      color: ink
  - row:
      repeat: floors
      x: 4.5
      right: 4.5
      y: "{{ 58.8 + (3 - item.number) * 6.9 }}"
      height: 6.2
      padding: 0 2
      gap: 1.5
      valign: middle
      chamfer: 0 0 1.8 0
      fill: "{{ 'guard 10%' if item.guard else 'terminal 14%' if item.present else 'white' }}"
      stroke: "{{ 'none' if item.present else 'line' }}"
      stroke_width: 0.2
      low: {fill: none, stroke: "{{ 'guard' if item.guard else 'terminal' if item.present else 'line' }}"}
      elements:
        - text:
            text: "Floor {{ item.number }}"
            style: title
            width: 14
            size: 10.5
            color: "{{ 'ink' if item.present else 'muted' }}"
        - text:
            text: "{{ 'Mandatory post' if item.guard else 'On this floor' if item.present else 'Not here' }}"
            size: 8
            bold: "{{ item.guard }}"
            color: "{{ 'guard' if item.guard else 'ink' if item.present else 'muted' }}"
        - use: {if: item.guard, part: chip, with: {kind: guard}, size: 4.6}
        - icon: {if: item.present and not item.guard, name: check, size: 4.2, color: terminal}

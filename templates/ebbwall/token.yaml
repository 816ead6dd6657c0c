# A unit's token points the way that it faces.
extends: builtin:ebbwall/look
let:
  tones: {terminal: terminal, cache: cache, guard: guard, hallway: guard, surveillance: "{{ bead }}", hiding: accent}
elements:
  - rect: {fill: {radial: [white, "{{ tones[kind] }} 28%"]}, bleed: true, low: hide}
  - use: {if: not level, part: chip, x: 14%, y: 14%, size: "{{ box.width * 0.72 }}"}
  - use: {if: kind == 'hallway', part: post, with: {turn: 0, label: "{{ level }}"}, x: 11%, y: 11%, size: 78%}
  - text:
      {if: kind == 'hallway' and box.width > 20, text: Post, style: figure, y: 69%, height: 3, size: 7, color: white}
  - section:
      if: kind == 'guard'
      elements:
        - path: {x: 34%, y: 9%, width: 32%, height: 15%, view: [2, 1], d: M1 0L2 1H0Z, fill: ink, low: keep}
        - path:
            x: 19%
            y: 26%
            width: 62%
            height: 65%
            view: [24, 24]
            d: M12 0L23 3V13C23 19 17 22 12 24C7 22 1 19 1 13V3Z
            fill: guard
        - icon: {name: user-round, cx: 50%, y: 30%, size: "{{ box.width * 0.24 }}", color: white, weight: 2.4}
        - text: {style: figure, y: 54%, height: 30%, size: "{{ box.width * 0.85 }}", color: white, text: "{{ level }}"}

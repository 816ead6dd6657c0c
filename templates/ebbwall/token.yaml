# A unit's token points the way that it faces. A twin lies on that unit's card.
extends: builtin:ebbwall/look
let:
  tones: {terminal: terminal, cache: cache, guard: guard, hallway: guard, surveillance: "{{ bead }}", bot: accent}
parts:
  guard:
    - path:
        {if: not twin, x: 32%, y: 0, width: 36%, height: 17%, view: [2, 1], d: M1 0L2 1H0Z, fill: ink, low: keep}
    - path:
        x: "{{ '2%' if twin else '11%' }}"
        y: "{{ 0 if twin else '21%' }}"
        width: "{{ '96%' if twin else '78%' }}"
        height: "{{ '100%' if twin else '79%' }}"
        view: [24, 24]
        d: M12 0L23 3V13C23 19 17 22 12 24C7 22 1 19 1 13V3Z
        fill: guard
    - text:
        text: "{{ level }}{{ letter }}"
        style: figure
        y: "{{ '20%' if twin else '33%' }}"
        height: 50%
        size: "{{ box.width * 1.25 }}"
        color: white
  hallway:
    - use: {part: post, with: {turn: 0, label: "{{ level }}"}}
  bot:
    - path:
        view: [24, 24]
        d: M11.2 4V3A1.7 1.7 0 1 1 12.8 3V4H18Q22 4 22 8V10H24V17H22V20Q22 24 18 24H6Q2 24 2 20V17H0V10H2V8Q2 4 6 4Z
        fill: accent
    - path:
        view: [24, 24]
        d: M6 9A2 2 0 1 0 10 9A2 2 0 1 0 6 9ZM14 9A2 2 0 1 0 18 9A2 2 0 1 0 14 9Z
        fill: "{{ neon }}"
        low: {fill: accent, stroke: none}
    - text: {style: figure, y: 50%, height: 48%, size: "{{ box.width * 1.3 }}", color: white, text: "{{ level }}"}
elements:
  - rect: {if: not twin, fill: {radial: [white, "{{ tones[kind] }} 28%"]}, bleed: true, low: hide}
  - use: {if: not level, part: chip, x: 14%, y: 14%, size: "{{ box.width * 0.72 }}"}
  - use: {if: level and not twin, part: "{{ kind }}", x: 11%, y: 11%, size: 78%}
  - section:
      if: twin
      elements:
        - use: {part: "{{ kind }}", cx: 50%, y: 2.2, size: "{{ box.width - 8 }}"}
        - text: {style: [label, figure], bottom: 2.2, height: 3.2, size: 8, color: ink, text: Card}

# The picture on an Enemy card shows its turn: the sky reddens with each Attack, and each action adds its own touch.
extends: builtin:ai-v-ai/look
let:
  skies:
    - {top: "#b9cdf0", low: "#eef0fb", city: "#8f9cc9", ground: "#6f7bb0"}
    - {top: "#d9c6ee", low: "#ffe6cf", city: "#b08fbd", ground: "#8a659c"}
    - {top: "#ffc4ad", low: "#fff0bf", city: "#dd8a7c", ground: "#b85a5c"}
    - {top: "#ff9f80", low: "#ffe08a", city: "#c9524f", ground: "#92304a"}
parts:
  # with: steps
  scene:
    - section:
        let:
          sky: "{{ skies[steps | where('attack') | length] }}"
          place: "{{ steps[0].face * 7 + steps[1].face * 13 + steps[2].face * 29 }}"
          actions: "{{ steps | map('action') }}"
        elements:
          - rect: {fill: {linear: ["{{ sky.top }}", "{{ sky.low }}"], angle: 90}, bleed: true, low: hide}
          - rect: {bottom: 0, height: 4, fill: "{{ sky.ground }}", bleed: true, low: hide}
          - group:
              clip: true
              decoration: true
              elements:
                - use: {part: city, low: hide}
                - use: boost_signs
                - use: {part: robot, x: 30, y: -1, size: 33, with: {side: enemy}}
                - use: attack_signs
  city:
    - ellipse: {cx: "{{ 22 + place % 26 }}", bottom: "{{ 4 + place % 5 }}", size: 21, fill: white, opacity: 0.65}
    - rect:
        repeat: range(16)
        x: "{{ item * 4 }}"
        width: "{{ 3.4 + (item + place) % 2 }}"
        bottom: 4
        height: "{{ 1.5 + (item * item * 5 + place * (item + 1)) % 17 / 2 }}"
        fill: "{{ sky.city }}"
    - ellipse: {x: 31, width: 31, bottom: 0.4, height: 3, fill: ink, opacity: 0.3}
  boost_signs:
    - ellipse:
        repeat: range(3 * (steps | where('action', 'interference') | length))
        cx: 47.5
        cy: 9
        size: "{{ 12 + item * 5 }}"
        stroke: "#1d5794"
        stroke_width: "{{ 0.55 - item * 0.05 }}"
        dash: 5 1.5
        opacity: "{{ 0.9 - item * 0.08 }}"
        low: {stroke_width: 0.15}
    - path:
        if: "'learn' in actions"
        d: M44 6H39L36.5 3.5H31M44 8.5H37L35 6.5H28.5M51 6H55L57 3.5H60M31 3.5h-1.2v-1.2h1.2zM28.5 6.5h-1.2v-1.2h1.2z
        stroke: accent
        stroke_width: 0.5
        join: round
        low: {stroke_width: 0.2}
    - path:
        if: "'overclock' in actions"
        d: M40 19L36.5 24H39L37 29L43 22.5H40.5L42.5 19ZM51 20L53.5 24.5H51.5L54.5 29L49 23.5H51L49 20Z
        fill: signal
        stroke: "#8a5200"
        stroke_width: 0.2
        join: round
  attack_signs:
    - section:
        repeat: steps | where('attack')
        as: step
        let: {drop: "{{ (step.attack - 1) * 3.2 }}"}
        elements:
          - use:
              repeat: "{{ [-1.6, 0, 1.6] if step.action == 'burst' else [0] if step.action == 'fire' else [] }}"
              part: beam
              with: {end: "{{ 17.2 + drop + item }}"}
          - icon: {if: step.action == 'move-or-fire', name: person-standing, x: "{{ 28 - step.attack * 5 }}", y: 23,
                   size: 6.5, color: ink, weight: 2.4, low: {weight: 1.4}}
  # with: end
  beam:
    - line: {x1: 34.3, y1: 16, x2: 0, y2: "{{ end }}", stroke: "#e8234b", stroke_width: 0.8, low: {stroke_width: 0.2}}
    - line: {x1: 34.3, y1: 16, x2: 0, y2: "{{ end }}", stroke: white, stroke_width: 0.25, low: hide}
    - polygon: {cx: 33.8, cy: 16, size: 5, sides: 8, inner: 0.4, fill: white, stroke: "#e8234b", stroke_width: 0.25}

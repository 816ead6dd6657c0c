# The standard cover, with a picture of our own in place of its banner and its fan of pieces.
extends: [builtin:common/cover, art.yaml]
styles:
  heading2: {size: 12}
  scene: {view: [200, 120], bottom: 0, height: "{{ box.width * 0.6 }}"}
parts:
  picture:
    - group:
        clip: true
        radius: 3
        elements:
          - rect: {y: 0, bottom: 30, fill: {linear: [sea 30%, sea 50%, sun 60%]}, low: hide}
          - path: {style: scene, d: M-5 60q8-9 18-4q9-9 20-1q12-2 16 5ZM70 34q7-8 16-4q10-10 22-1q10-1 13 5Z,
                   fill: white, low: hide}
          - ellipse: {x: 34, bottom: 26, size: 38, fill: sun}
          - path: {style: scene, d: M0 82l10-7l8 2l9 5ZM78 82l6-10l4-1l5 8l4-3l5 6Z, fill: rock 40%}
          - path: {style: scene, d: M0 82H200V120H0Z, fill: {linear: [sea 55%, accent]}}
          - path: {style: scene, d: M38 85h30M43 89h22M36 94h14m5 0h15M46 100h16M41 107h9m6 0h10, stroke: sun 70%,
                   stroke_width: 1, cap: round}
          - use: {part: Lighthouse, right: -4, bottom: 37, size: 80}
          - path: {style: scene, d: M98 108L107 90L116 87L122 66L134 56H186L200 62V112Z, fill: rock 70%}
          - path: {style: scene, fill: rock 120%,
                   d: M134 56L131 78L138 90L133 109H150L146 84L152 56ZM170 56L166 74L174 92L170 111H200V62L186 56Z}
          - path: {style: scene, d: M116 87L113 99L117 108H124L120 94ZM80 110l5-15l5-2l6 17Z, fill: rock 140%}
          - path: {style: scene, d: M121 68L133 54Q165 49 200 58V66Q186 60 176 64Q160 58 148 64Q136 60 121 68Z,
                   fill: grass}
          - path: {style: scene, d: M74 110q6 3 12 0q7 3 14-1q10 3 20 0q10 4 20 1q10 3 20 0q10 4 20 1q10 3 22 0,
                   stroke: white, stroke_width: 1.6, cap: round}
          - path: {style: scene, stroke: white, stroke_width: 1.5, cap: round,
                   d: M124 78v1M127 77v1M141 72v1M144 73v1M156 82v1M159 81v1M162 83v1M180 76v1M184 77v1M110 95v1}
          - use: {part: gannet, repeat: [[6, 62, 54, 14], [74, 52, 28, 24], [90, 88, 17, 0]], x: "{{ item[0] }}",
                  bottom: "{{ item[1] }}", size: "{{ item[2] }}", rotate: "{{ item[3] }}"}
          - rect: {radius: 3, stroke: accent, stroke_width: 0.8, low: only}
          - heading: {x: 9, y: 6, right: 9, text: "{{ pack.name }}", level: 1, upper: true, size: 72,
                      min_size: 14, lines: 1, color: ink}
          - text: {x: 10, y: 36, width: 120, text: "{{ pack.tagline }}", size: 14, color: accent, bold: true}
elements:
  - use: {id: banner, if: false}

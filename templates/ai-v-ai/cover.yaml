extends: [builtin:common/cover, builtin:ai-v-ai/look]
let:
  pack: "{{ pack | expand }}"
  tight: "{{ box.height < 270 }}"
  secret: "{{ kit.parts | where('component', 'enemy-sheets') | map('pages') | join }}"
  spoiler: "{{ kit.parts | where('component', 'strategy') | map('pages') | join }}"
styles:
  heading2: {before: 0}
parts:
  banner: []
  notice:
    - text:
        if: secret or spoiler or pack.notice
        text: >-
          {{ ':eye-off: **Don’t read page' ~ ('s ' if '-' in secret else ' ') ~ secret ~ ',**
          with the Enemy’s secret turns. Scroll past on a screen, and keep the printout face down.<br>' if secret
          }}{{ ':triangle-alert: **The strategy card (page' ~ ('s ' if '-' in spoiler else ' ') ~ spoiler ~ ')**
          gives away the best play.' if spoiler }} {{ pack.notice | default('') }}
        size: 9.5
        padding: 1.8 3
        fill: signal 26%
        chamfer: 2.2 0 0 0
  picture:
    - group:
        clip: true
        chamfer: 10 0 0 0
        elements:
          # A low picture loses its foreground and no more sky, so that the flag stays below the tagline.
          - image: {file: "builtin:ai-v-ai/art/cover{{ art }}", fit: fill, low: keep,
                    focus: "50% {{ min(100, 10 + 56 * box.height / box.width) }}%"}
          - text: {text: "{{ kit.title }}", x: 10, y: 4, right: 62, height: 22, font: heading, bold: true, size: 58,
                   min_size: 14, lines: 1, color: white, valign: middle}
          - text: {x: 11, y: 25.5, right: 70, text: "{{ pack.tagline }}", size: 12, min_size: 8, lines: 1, color: white}
          - text: {text: "A solo dice duel<br>{{ options.difficulty }} game", style: label, y: 7, right: 7, width: 50,
                   height: 10,
                   size: 10, color: signal, align: right, low: {color: ink}}
    - rect: {chamfer: 10 0 0 0, stroke: ink, stroke_width: 0.3, low: only}
elements:
  - use: {id: banner, if: false}

# It fills a page, or the card of a pack from the first release.
extends: builtin:ai-v-ai/look
let:
  is_page: "{{ box.height > 200 }}"
  zoom: "{{ 2 if is_page else 1 }}"
elements:
  - rect: {if: not is_page, fill: signal 25%, bleed: true, low: hide}
  - rect: {if: is_page, bottom: 2, fill: signal 12%, stroke: signal, chamfer: 10 0 0 0, low: {fill: none, stroke: ink}}
  - use: {repeat: [12%, 86%], part: holes, x: 14, right: 14, y: "{{ item }}", height: 3, with: {tone: ink}}
  - column:
      x: 10
      right: 10
      gap: "{{ 3 * zoom }}"
      valign: middle
      elements:
        - row:
            gap: 10
            align: center
            elements:
              - use: {repeat: [you, enemy], part: portrait, size: "{{ 38 * zoom }}", with: {side: "{{ item }}"}}
        - text: {text: Spoiler, style: label, size: "{{ 36 * zoom }}", leading: 1, align: center,
                 low: {bold: false, size: "{{ 26 * zoom }}"}}
        - text:
            text: "The other side has the best program for every pair of counts.<br>Find your own first."
            size: "{{ 14 if is_page else 12 }}"
            align: center

# Any panel of a tuck box. Each says what the box holds, since several are alike in size and lie together on a table.
extends: builtin:cso/parts
let:
  first_deck: "{{ deck.pictures[0].component if deck.pictures else '' }}"
  labels:
    cards: {words: Reference cards, icons: [layers]}
    minerals: {words: Minerals and Parts, icons: [ferrium, titium, coppium, mechanical, electrical]}
    surveys: {words: Ore Surveys, icons: [survey]}
    refinery-formulas: {words: Formulas, icons: [refinery, factory]}
    secrets: {words: Secrets, icons: [secret]}
  holds: "{{ labels[first_deck] if first_deck in labels else {'words': deck.parts[0].name, 'icons': ['layers']} }}"
  is_wall: "{{ panel in ['front', 'back'] }}"
  is_large: "{{ box.height > 60 }}"
  edge: "{{ 4 if is_wall and is_large else 2.3 }}"
  # The thumb notch is cut from the top of the back.
  notch: "{{ min(7.5, box.height / 6, box.width / 6) if panel == 'back' else 0 }}"
parts:
  game_name:
    - text:
        text: "{{ pack.name }}"
        style: [display, centred]
        size: "{{ 17 if is_large else 7.5 }}"
        min_size: 6
        color: white
  # The deck's name, below its icons if there is room for them.
  deck_name:
    - column:
        let: {side: "{{ min(9, box.width / holds.icons | length - 0.6, box.height * 0.4) }}"}
        gap: 1
        valign: middle
        elements:
          - row:
              if: box.height > 13
              gap: 0.6
              align: center
              elements:
                - icon: {repeat: holds.icons, name: "{{ item }}", size: "{{ side }}", low: {weight: 1.3}}
          - text:
              let: {sign: "{{ ':' ~ holds.icons[0] ~ ': ' if box.height <= 13 and box.width > 25 }}"}
              text: "{{ sign }}{{ holds.words }}"
              style: [display, centred]
              height: "{{ box.height if box.height <= 13 else min(box.height - side - 1, 10) }}"
              size: 14
              min_size: 6
  front:
    - section:
        let: {head: "{{ 21 if is_large else 8.5 }}"}
        elements:
          - image: {if: is_large, file: "{{ valley }}", y: "{{ head }}", bottom: 17, focus: 24% 50%, low: keep}
          - line: {if: is_large, y: 100% - 17mm, stroke: ink, stroke_width: 0.4}
          - rect: {height: "{{ head }}", fill: ink, bleed: true}
          - use: {part: game_name, x: "{{ edge }}", right: "{{ edge }}", y: "{{ edge }}",
                  height: "{{ head - edge - (2 if is_large else 0.7) }}"}
          - use: {part: deck_name, x: "{{ edge }}", right: "{{ edge }}", bottom: "{{ edge }}",
                  y: "{{ box.height - 16 if is_large else head + 1 }}"}
  back:
    - column:
        x: "{{ edge }}"
        right: "{{ edge }}"
        y: "{{ notch + edge }}"
        bottom: "{{ edge }}"
        gap: "{{ 2.5 if is_large else 0.6 }}"
        align: center
        valign: middle
        elements:
          - piece:
              repeat: deck.pictures[-1:]
              if: is_large
              component: "{{ item.component }}"
              name: "{{ item.name }}"
              face: "{{ item.face }}"
              width: "{{ 46 * item.width / item.height }}"
              height: 46
              stroke: ink
          - text: {if: is_large, text: "{{ pack.tagline }}", style: display, size: 12, color: accent, align: center}
          - text:
              repeat: deck.parts
              text: "**{{ item.count }}** {{ item.name }}"
              font: condensed
              size: "{{ 10 if is_large else 8.5 }}"
              align: center
elements:
  - rect: {fill: manila, bleed: true, low: hide}
  - group:
      if: is_wall or min(box.width, box.height) > 20
      clip: true
      elements: [use: {part: hill, x: -10%, y: -10%, size: 130%, with: {pen: line 70%}}]
  - use: {if: is_wall, part: "{{ panel }}"}
  - use:
      if: not is_wall
      let: {is_upright: "{{ panel in ['left', 'right'] and box.width < 20 }}"}
      part: deck_name
      cx: 50%
      cy: 50%
      width: "{{ (box.height if is_upright else box.width) - 2 * edge }}"
      height: "{{ (box.width if is_upright else box.height) - 2 * edge }}"
      rotate: "{{ 90 if is_upright else 0 }}"

# A floor plan or a room tile. with: plan, and s, the side of a square in millimetres.
extends: builtin:ebbwall/look
parts:
  plan:
    - rect: {fill: accent 11%, low: hide}
    - rect:
        repeat: plan.rooms
        x: "{{ item.x * s }}"
        y: "{{ item.y * s }}"
        width: "{{ item.width * s }}"
        height: "{{ item.height * s }}"
        let: {tints: {entrance: cache 15%, shaft: terminal 14%, inset: terminal 14%}}
        fill: "{{ tints[item.role] if item.role in tints else 'white' }}"
        low: hide
    - line: {repeat: "range(plan.width + 1)", x1: "{{ item * s }}", y2: 100%, stroke: line, stroke_width: 0.15}
    - line: {repeat: "range(plan.height + 1)", y1: "{{ item * s }}", stroke: line, stroke_width: 0.15}
    - rect:
        repeat: plan.closed
        x: "{{ item.x * s - 0.2 }}"
        y: "{{ item.y * s - 0.2 }}"
        width: "{{ item.width * s + 0.4 }}"
        height: "{{ item.height * s + 0.4 }}"
        fill: white
    - icon:
        repeat: plan.furniture
        name: "plan-{{ item.kind }}"
        x: "{{ item.x * s }}"
        y: "{{ item.y * s }}"
        size: "{{ s }}"
        rotate: "{{ item.turn }}"
        color: muted 72%
        weight: "{{ 0.55 if s < 14 else 0.35 }}"
        low: keep
    - rect:
        repeat: plan.rooms
        x: "{{ item.x * s }}"
        y: "{{ item.y * s }}"
        width: "{{ item.width * s }}"
        height: "{{ item.height * s }}"
        stroke: ink
        stroke_width: "{{ s * (0.07 if plan.walls else 0.14) }}"
        low: {stroke_width: "{{ s * (0.055 if plan.walls else 0.07) }}", stroke: ink}
    - line:
        repeat: plan.walls
        points: [["{{ item.x1 * s }}", "{{ item.y1 * s }}"], ["{{ item.x2 * s }}", "{{ item.y2 * s }}"]]
        stroke: ink
        stroke_width: "{{ s * 0.15 }}"
        cap: square
        low: {stroke_width: "{{ s * 0.09 }}", stroke: ink}
    # Each opening is drawn in the south wall of its square, and then turned.
    - group:
        repeat: plan.openings
        x: "{{ item.x * s }}"
        y: "{{ item.y * s }}"
        size: "{{ s }}"
        rotate: "{{ item.turn }}"
        low: keep
        elements:
          - rect: {if: item.kind != 'window', x: 12%, y: 91%, width: 76%, height: 18%, fill: white}
          - rect:
              if: item.kind == 'window'
              x: 16%
              y: 96.5%
              width: 68%
              height: 7%
              fill: white
              stroke: ink
              stroke_width: 0.12
          - path:
              if: item.kind == 'swing'
              view: [100, 100]
              d: M12 100V26A76 74 0 0 1 88 100
              stroke: accent
              stroke_width: "{{ 0.1 + s * 0.015 }}"
          - path:
              if: item.kind == 'slide'
              view: [100, 100]
              d: M12 94H44V100H12ZM56 94H88V100H56ZM38 82L50 70L62 82
              stroke: accent
              stroke_width: "{{ 0.1 + s * 0.015 }}"
          - path: {if: item.kind == 'entry', view: [100, 100], d: M50 45L78 82H60V108H40V82H22Z, fill: ink}
    - use:
        repeat: plan.rooms | where('label')
        part: name
        x: "{{ item.label.x * s }}"
        y: "{{ item.label.y * s }}"
        width: "{{ item.label.width * s }}"
        height: "{{ item.label.height * s }}"
    - section:
        repeat: [[hiding, hiding], [terminals, terminal], [caches, cache], [posts, guard]]
        as: mark
        elements:
          - use:
              repeat: "plan[mark[0]]"
              part: chip
              with: {kind: "{{ mark[1] }}"}
              x: "{{ (item.x + 0.13) * s }}"
              y: "{{ (item.y + 0.13) * s }}"
              size: "{{ 0.74 * s }}"
  name:
    - section:
        let:
          tall: "{{ item.label.height > 1 }}"
          type: "{{ max(6.5, s * 0.55, min(s * 0.9, 8)) }}"
          words: "{{ box.width > 13 and box.height > 4.6 }}"
          badge: "{{ not words or box.width > 22 }}"
        elements:
          - icon: {if: tall, name: "{{ item.icon }}", cx: 50%, y: 10%, size: "{{ s * 0.62 }}", color: terminal}
          - text:
              if: tall and words
              text: "{{ item.name }}"
              style: title
              x: 3
              y: 44%
              right: 3
              height: 34%
              align: center
              size: "{{ type * 0.9 }}"
              min_size: 6
          - row:
              if: not tall
              gap: "{{ s * 0.1 }}"
              padding: "0 {{ s * 0.12 }}"
              align: center
              valign: middle
              elements:
                - icon: {if: badge, name: "{{ item.icon }}", size: "{{ s * 0.56 }}", color: accent}
                - text:
                    let: {room: "{{ box.width - (s * 0.7 if badge else 0) }}"}
                    if: words
                    text: "{{ item.name }}"
                    style: title
                    width: "{{ 'auto' if item.name | length * type * 0.21 < room else min(room, type * 2) }}"
                    height: "{{ box.height }}"
                    size: "{{ type }}"
                    min_size: 6
  # The plan with its letters and numbers, which take a margin `m` above it and to its left.
  lettered:
    - use: {part: plan, x: "{{ m }}", y: "{{ m }}", width: "{{ plan.width * s }}", height: "{{ plan.height * s }}"}
    - text:
        repeat: plan.columns
        text: "{{ item }}"
        style: [figure, axis]
        x: "{{ m + loop.index0 * s }}"
        y: "{{ m * 0.25 - 0.6 }}"
        width: "{{ s }}"
        height: "{{ m * 0.6 }}"
    - text:
        repeat: range(plan.height)
        text: "{{ item + 1 }}"
        style: [figure, axis]
        x: "{{ m * 0.32 - 1.55 }}"
        y: "{{ m + item * s }}"
        width: "{{ m * 0.7 }}"
        height: "{{ s }}"
  legend:
    - row:
        gap: 1.3
        valign: middle
        elements:
          - use: {part: stamp, with: {source: house}, width: 18, height: 4.6}
          - text: {style: fine, text: " This plan is not the publisher's."}
          - section:
              repeat: [[terminal, Terminal], [cache, Cache], [guard, Guard post], [hiding, Hiding spot]]
              elements:
                - use: {part: chip, with: {kind: "{{ item[0] }}"}, size: 4.2}
                - text: {style: fine, width: auto, padding: 0 2 0 0, text: "{{ item[1] }}"}
          - path: {width: 3.4, height: 3.4, view: [1, 1], d: M0 1V0A1 1 0 0 1 1 1, stroke: accent, stroke_width: 0.25}
          - text: {style: fine, width: auto, padding: 0 2 0 0, text: Door}
          - icon: {name: plan-plant, size: 4.2, color: muted, weight: 1}
          - text: {style: fine, width: auto, text: Scenery}
styles:
  axis: {size: "{{ m * 1.4 }}", color: muted}

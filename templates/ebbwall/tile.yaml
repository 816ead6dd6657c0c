# One room, or one stretch of hallway, at playing size.
extends: builtin:ebbwall/plan
let:
  s: "{{ options.space }}"
  is_inset: "{{ plan.rooms | length == 1 and plan.rooms[0].role == 'inset' }}"
  where: "{{ place or ('Every floor' if is_inset and game.has_plans else 'House size') }}"
  floor_tag: "{{ where if not tag }}"
  tag_high: "{{ 6.8 if s > 22 else 5.8 }}"
  crowded: "{{ tag }}"
elements:
  - group:
      clip: true
      elements:
        - use: plan
  - text:
      if: tag
      let: {roomy: "{{ s > 22 }}"}
      text: "{{ where | replace('Floors', 'Fl.') | replace(' and', ',') | replace(' · ', '<br>') }}"
      cx: "{{ (tag.x + 0.5) * s }}"
      y: "{{ (tag.y + 0.83) * s - tag_high }}"
      width: "{{ 15 if roomy else 11.6 }}"
      height: "{{ tag_high }}"
      chamfer: 0 0 1 0
      fill: "{{ night }}"
      color: white
      bold: true
      size: "{{ 7.5 if roomy else 6 }}"
      min_size: 6
      leading: 1
      align: center
      valign: middle
      low: {fill: white, stroke: line, color: ink}
  # An empty grid tells the press where a large tile may be cut.
  - grid: {columns: "{{ plan.width }}", rows: "{{ plan.height }}", elements: []}

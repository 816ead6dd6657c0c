# Row: resource and amount. Ore is a square token; Minerals and Parts are cards.
extends: builtin:common/parts
styles:
  strong: {font: heading, bold: true}
elements:
  - section:
      if: resource.kind == 'ore'
      elements:
        - rect: {if: amount > 1, fill: manila, bleed: true}
        - polygon: {if: resource.look == 'triangle', points: "10,1.8 17,13.8 3,13.8", fill: "{{ resource.color }}"}
        - ellipse: {if: resource.look == 'circle', cx: 10, y: 2, size: 12, fill: "{{ resource.color }}"}
        - rect:
            if: "resource.look not in ['triangle', 'circle']"
            cx: 10
            y: 2.5
            size: 11
            fill: "{{ resource.color }}"
        - text:
            text: "{{ amount }}"
            style: [strong, centred]
            y: "{{ 7.2 if resource.look == 'triangle' else 5.3 }}"
            height: 5.4
            size: 14
            color: white
        - text:
            text: "{{ resource.name }}"
            style: [centred, one_line]
            x: 2
            y: 14.8
            right: 2
            height: 3
            font: condensed
            bold: true
            size: 7.5
  - section:
      if: resource.kind != 'ore'
      elements:
        - rect: {fill: "{{ resource.color }} {{ 22 if amount > 1 else 9 }}%", bleed: true}
        - rect: {y: 35, fill: "{{ resource.color }}", bleed: true, low: hide}
        - text: {text: "{{ amount }}", style: strong, size: 15, x: 2.5, y: 2, width: 8, height: 6}
        - text:
            text: "{{ resource.kind }}"
            x: 10
            y: 3
            right: 2.5
            height: 4
            font: condensed
            upper: true
            size: 6.5
            spacing: 0.06
            align: right
        - icon:
            if: amount == 1
            name: "{{ resource.icon }}"
            cx: 50%
            cy: 18.5
            size: 16
            weight: 1.5
            low: {size: 10, weight: 1.1}
        - icon:
            repeat: [{x: 13.5, y: 13.3}, {x: 8, y: 22.8}, {x: 19, y: 22.8}]
            as: spot
            if: amount > 1
            name: "{{ resource.icon }}"
            cx: "{{ spot.x }}"
            cy: "{{ spot.y }}"
            size: 10
            weight: 1.8
            low: {size: 6.5, weight: 1.3}
        - text:
            text: "{{ resource.name }}"
            style: [strong, centred, one_line]
            x: 2
            y: 29
            right: 2
            height: 5
            size: 9.5

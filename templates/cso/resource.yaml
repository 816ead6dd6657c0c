# Row: resource and amount. Ore is a square token; Minerals and Parts are cards.
elements:
  - section:
      if: resource.kind == 'ore'
      elements:
        - rect: {if: amount > 1, fill: manila, bleed: true}
        - polygon: {if: resource.look == 'triangle', points: "10,1.8 17,13.8 3,13.8", fill: "{{ resource.color }}"}
        - ellipse: {if: resource.look == 'circle', cx: 10, y: 2, size: 12, fill: "{{ resource.color }}"}
        - rect: {if: "resource.look not in ['triangle', 'circle']", cx: 10, y: 2.5, size: 11, fill: "{{ resource.color }}"}
        - text: {text: "{{ amount }}", font: heading, bold: true, size: 14, color: white, y: "{{ 7.2 if resource.look == 'triangle' else 5.3 }}", height: 5.4, align: center, valign: middle}
        - text: {text: "{{ resource.name }}", font: condensed, bold: true, size: 7.5, min_size: 6, lines: 1, x: 2, right: 2, y: 14.8, height: 3, align: center, valign: middle}
  - section:
      if: resource.kind != 'ore'
      elements:
        - rect: {fill: "{{ resource.color }} {{ 22 if amount > 1 else 9 }}%", bleed: true}
        - rect: {y: 35, fill: "{{ resource.color }}", bleed: true, low: hide}
        - text: {text: "{{ amount }}", font: heading, bold: true, size: 15, x: 2.5, y: 2, width: 8, height: 6}
        - text: {text: "{{ resource.kind }}", font: condensed, upper: true, size: 6.5, spacing: 0.06, x: 10, right: 2.5, y: 3, height: 4, align: right}
        - icon: {if: amount == 1, name: "{{ resource.icon }}", cx: 50%, cy: 18.5, size: 16, weight: 1.5, low: {size: 10, weight: 1.1}}
        - icon: {repeat: "[[13.5, 13.3], [8, 22.8], [19, 22.8]] if amount > 1 else []", name: "{{ resource.icon }}", cx: "{{ item[0] }}", cy: "{{ item[1] }}", size: 10, weight: 1.8, low: {size: 6.5, weight: 1.3}}
        - text: {text: "{{ resource.name }}", font: heading, bold: true, size: 9.5, min_size: 6, lines: 1, x: 2, right: 2, y: 29, height: 5, align: center, valign: middle}

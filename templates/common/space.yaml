# One space of a board that has no elements of its own. The board draws its outline and colour.
parts:
  picture:
    required: [picture]
    elements:
      - piece:
          component: "{{ picture.component }}"
          name: "{{ picture.piece }}"
          cx: 50%
          cy: 50%
          width: "{{ picture.width }}"
          height: "{{ picture.height }}"
          rotate: "{{ picture.rotate }}"
  # A piece of an upper layer.
  token:
    required: [token]
    elements:
      - use: {if: token.picture, part: picture, with: {picture: "{{ token.picture }}"}}
      - section:
          if: not token.picture
          elements:
            - ellipse: {fill: "{{ token.tint }}", stroke: ink, stroke_width: 0.35, low: {fill: white}}
            - icon: {name: "{{ token.icon }}", cx: 50%, cy: 50%, size: 62%}
            - text:
                {if: not token.icon, style: label, text: "{{ token.label }}", size: "{{ token.label_size }}"}
styles:
  label: {bold: true, align: center, valign: middle, leading: 1, min_size: 6, markup: true}
elements:
  - section:
      let:
        side: "{{ box.width }}"
        count: "{{ cell.layers | length }}"
        roomy: "{{ box.width > 14 }}"
        # With something in the middle of the space, its name goes below.
        crowded: "{{ count > 0 or cell.icon != '' }}"
        token_size: "{{ side * (0.5 if count < 2 else 0.385) * min(1, 2 / max(count, 1)) }}"
        raised: "{{ side * 0.11 if roomy else 0 }}"
      elements:
        - use: {if: cell.picture, part: picture, with: {picture: "{{ cell.picture }}"}}
        # A token may hide all that tells the piece under it from others.
        - text:
            if: cell.picture and count and roomy
            style: label
            text: "{{ cell.label }}"
            size: "{{ cell.label_size }}"
            cx: 50%
            width: "{{ side * (0.66 if cell.shape == 'hex' else 0.86) }}"
            y: "{{ box.height / 2 + side * 0.15 }}"
            height: "{{ side * (0.21 if cell.shape == 'hex' else 0.31) }}"
            fill: white
            stroke: ink
            stroke_width: 0.2
            radius: "{{ side * 0.04 }}"
        - section:
            if: not cell.picture
            elements:
              - icon:
                  if: not count
                  name: "{{ cell.icon }}"
                  cx: 50%
                  cy: "{{ box.height / 2 - raised }}"
                  size: "{{ side * (0.4 if roomy else 0.64) }}"
                  weight: 1.6
              - text:
                  if: roomy or not crowded
                  style: label
                  text: "{{ cell.label }}"
                  size: "{{ cell.label_size }}"
                  x: 7%
                  right: 7%
                  cy: "{{ box.height / 2 + (side * 0.285 if crowded else 0) }}"
              - text:
                  {if: count and 10 <= side <= 14, style: label, text: "{{ cell.short }}", size: 6, cy: 86%}
        - use:
            repeat: cell.layers
            as: layer
            part: token
            with: {token: "{{ layer }}"}
            size: "{{ token_size }}"
            cx: "{{ side / 2 + (loop.index0 - (count - 1) / 2) * token_size * 1.04 }}"
            cy: "{{ box.height / 2 - raised }}"
        - text:
            if: not cell.picture and side > (11 if not crowded else 24 if cell.shape == 'hex' else 15)
            text: "{{ cell.number }}"
            size: 6
            leading: 1
            x: "{{ 0 if cell.shape == 'hex' else 0.9 }}"
            y: "{{ side * 0.075 if cell.shape == 'hex' else 0.8 }}"
            align: "{{ 'center' if cell.shape == 'hex' else 'left' }}"

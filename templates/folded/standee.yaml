# A side of a standee: a picture, an icon or an initial, over the name. Optional columns: image, icon and color.
# The picture is shown whole, unless `crop_picture` is true or the row has a `focus`.
extends: builtin:folded/parts
let:
  hue: "{{ color | default('accent') }}"
  emblem: "{{ icon | default('') }}"
  picture: "{{ image | default('') }}"
  crop_picture: "{{ focus | default('') != '' }}"
  _is_whole: "{{ picture != '' and not crop_picture }}"
  _plate: "{{ min(max(box.height * 0.24, 8.5), box.height) }}"
  _art: "{{ box.height - _plate }}"
  _disc: "{{ min(box.width - 5, _art - 5) }}"
elements:
  - rect: {id: ground, fill: {linear: ["{{ hue }}", "{{ hue }} 30%"], angle: 90}, bleed: true, low: hide}
  # A dark figure needs a light ground.
  - rect: {if: _is_whole, fill: {linear: ["{{ hue }} 40%", "{{ hue }} 8%"], angle: 90}, bleed: true, low: hide}
  - image: {id: picture, if: _is_whole and _art > 4, file: "{{ picture }}", x: 1.2, right: 1.2, y: 1.5,
            height: "{{ _art - 3 }}", mount: "{{ hue }}"}
  - image: {id: cropped, if: picture and crop_picture and _art > 1, file: "{{ picture }}", height: "{{ _art }}",
            focus: "{{ focus | default('50% 30%') }}"}
  - group:
      id: emblem
      if: not picture and _disc > 5
      cx: 50%
      cy: "{{ _art / 2 + 0.3 }}"
      size: "{{ _disc }}"
      elements:
        - ellipse: {fill: white, stroke: "{{ hue }} 130%", stroke_width: 0.6}
        - icon: {if: emblem, name: "{{ emblem }}", cx: 50%, cy: 50%, size: 62%, color: ink}
        - text: {if: not emblem, text: "{{ (name | string)[:1] | upper }}", markup: false, style: display,
                 x: 15%, y: 15%, size: "{{ _disc * 1.6 }}", width: 70%, height: 70%, min_size: 4}
  - rect: {id: plate, y: "{{ _art }}", fill: ink, bleed: true, low: hide}
  - rect: {y: "{{ _art - 0.4 }}", height: 0.8, fill: "{{ hue }}", bleed: true, low: keep}
  - text:
      {id: title, text: "{{ name }}", style: caption, x: "{{ _edge - 0.2 }}", right: "{{ _edge - 0.2 }}",
       y: "{{ _art + 1.2 if _art > 1 else _edge }}", bottom: "{{ _edge - 0.2 }}",
       size: "{{ _plate * 1.05 }}", leading: 1, color: white}

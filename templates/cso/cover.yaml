extends: ["builtin:common/cover", "builtin:cso/parts"]
styles:
  heading2: {size: 11, before: 0}
parts:
  banner: []
  picture:
    - group:
        chamfer: 0 10 0 0
        clip: true
        elements:
          - image: {file: "{{ valley }}", fit: fill, valign: top, low: keep}
          - text:
              text: "{{ kit.title }}"
              style: display
              x: 7
              y: 4
              right: 9
              height: 14
              size: 33
              min_size: 9
              lines: 1
              color: white
              valign: middle
          - text:
              text: "{{ pack.tagline }}"
              x: 7.5
              y: 18
              width: 60%
              height: 6
              font: heading
              size: 12
              min_size: 7
              color: white
    - rect: {chamfer: 0 10 0 0, stroke: ink, stroke_width: 0.4, low: only}
elements:
  - use: {id: banner, if: false}

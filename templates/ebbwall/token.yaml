extends: builtin:ebbwall/look
elements:
  - rect: {fill: "{{ kind }} 14%", bleed: true, low: hide}
  - use: {if: not level, part: chip, x: 13%, y: 13%, size: "{{ box.width * 0.74 }}"}
  - section:
      if: level
      elements:
        - path:
            x: 12%
            y: 12%
            width: 76%
            height: 78%
            view: [24, 24]
            d: M12 0L23 3V13C23 19 17 22 12 24C7 22 1 19 1 13V3Z
            fill: guard
        - icon: {name: user-round, cx: 50%, y: 18%, size: "{{ box.width * 0.28 }}", color: white, weight: 2.4}
        - text: {style: figure, y: 47%, height: 34%, size: "{{ box.width * 0.95 }}", color: white, text: "{{ level }}"}

elements:
  - polygon: {x: 1.5, y: 1.5, size: 17, sides: 16, inner: 0.88, fill: "{{ team.color }}"}
  - icon: {name: secret, x: 5.8, y: 4.8, size: 3.8, color: white, weight: 2.5}
  - icon: {name: "{{ team.emblem }}", x: 10.4, y: 4.8, size: 3.8, color: white}
  - text:
      text: "{{ number }}"
      y: 9
      height: 7
      font: heading
      bold: true
      size: 16
      color: white
      align: center
      valign: middle

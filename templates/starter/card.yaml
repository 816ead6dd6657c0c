# Elements are drawn in order. Lengths are millimetres from the top left, and type sizes are points.
# {{ name }} is that column of the card's row. Here `land` names both a colour and an icon.
elements:
  - rect: {height: 52, fill: {linear: ["{{ land }} 8%", "{{ land }} 30%"]}, bleed: true}
  - ellipse: {cx: 50%, cy: 31, size: 31, fill: white}
  - icon: {name: "{{ land }}", cx: 50%, cy: 31, size: 21, weight: 1.3}
  - icon:                       # `repeat` draws an element once for each item
      repeat: [[9, 25], [51, 20], [48, 40]]
      name: firefly
      x: "{{ item[0] }}"
      y: "{{ item[1] }}"
      size: 4.5
      color: "{{ land }} 60%"
      low: hide                 # left out with --ink low
  - text: {x: 4, y: 4, width: 11, height: 11, radius: 5.5, fill: "{{ land }}", text: "{{ steps }}",
           font: heading, size: 19, bold: true, color: white, align: center, valign: middle}
  - text: {x: 17, y: 4, right: 5, height: 11, text: "{{ land }}", upper: true, spacing: 0.14,
           size: 8, bold: true, align: right, valign: middle}
  - text:                       # shrinks to min_size; if it still doesn't fit, the check says so
      {y: 50, height: 10, padding: 0 5, fill: "{{ land }}", bleed: true, text: "{{ name }}",
       font: heading, size: 14, min_size: 9, bold: true, color: white, align: center, valign: middle}
  - text: {x: 11, y: 61.5, right: 11, height: 18, text: "{{ text }}", size: 9.5, min_size: 7,
           align: center, valign: middle}
  - text: {x: 5, bottom: 5, right: 5, text: "{{ flavor }}", size: 8, italic: true, color: muted, align: center}

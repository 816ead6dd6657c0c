# Row: word and icon.
elements:
  - icon: {name: "{{ icon }}", cx: 50%, y: 2.2, size: 6.2, color: accent}
  - text:
      {text: "{{ word }}", font: condensed, bold: true, size: 7.5, min_size: 6, lines: 1, x: 2, right: 2, y: 8.7,
       height: 3.2, align: center}

# Each rung stands as far from the middle as its label says. The one that the front's line runs through is the offset.
extends: sheet.yaml
styles:
  leader: {stroke: muted, stroke_width: 0.15, dash: 0.2 0.6}    # from a rung to its number
parts:
  side:
    - column:
        gap: 2.5
        height: 32
        elements:
          - heading: {text: Read the drift, level: 1, size: 24}
          - list:
              - >-
                With this side towards you and this heading on top, look for the cross that
                shows through from the front.
              - In each ladder, find the rung that lies exactly on the cross's line, and write down its number.
    - heading: {text: X, x: 70, y: 68, width: 10, height: 10, size: 22}
    - heading: {text: Y, x: 12, y: 106, width: 10, height: 10, size: 22}
    - section:
        repeat: range(-10, 11)
        let: {shift: "{{ item / 2 }}", top: "{{ 74 + item * 3.6 }}", left: "{{ 93 + item * 7.8 }}"}
        elements:
          - line: {x1: "{{ 93 + shift }}", y1: "{{ top - 1.6 }}", y2: "{{ top + 1.6 }}", stroke: black}
          - line: {x1: "{{ 94 + shift }}", x2: 102, y1: "{{ top }}", style: leader}
          - text:
              text: "{{ shift }}"
              style: tick
              x: 101
              cy: "{{ top }}"
              width: 7
              height: 3.4
              align: right
              bold: "{{ item is even }}"
          - line: {x1: "{{ left - 3.2 }}", x2: "{{ left + 3.2 }}", y1: "{{ 125 + shift }}", stroke: black}
          - line: {x1: "{{ left }}", y1: "{{ 126 + shift }}", y2: 132, style: leader}
          - text:
              text: "{{ shift }}"
              style: tick
              y: 132
              cx: "{{ left }}"
              width: 7
              height: 4
              align: center
              bold: "{{ item is even }}"
    - column:
        y: 160
        gap: 5
        elements:
          - row:
              gap: 3
              valign: middle
              align: center
              elements:
                - text: {text: pnpkit kit … --offset, font: mono, size: 13, width: auto}
                - text:
                    repeat: [X, Y]
                    text: "{{ item }}"
                    width: 24
                    height: 13
                    color: muted
                    padding: 1
                    stroke: ink
                    radius: 1.5
          - text:
              text: >-
                Type the two numbers with a comma between them, such as **--offset=-1.5,0.5**. This sheet is printed
                with no offset, so they replace any that you use now. To keep them, put these lines in your settings
                file, whose place **pnpkit calibrate** shows. In the studio, type them under Offset, and click Remember.
              size: 9.5
          - text:
              text: "paper: {{ game.paper_name }}\nflip: {{ game.flip }}\noffset: X,Y"
              font: mono
              size: 10
              padding: 3 4
              radius: 1.5
              fill: accent 10%
          - text:
              text: Drift changes a little from sheet to sheet and with the paper. Print this twice and take the middle.
              size: 9.5

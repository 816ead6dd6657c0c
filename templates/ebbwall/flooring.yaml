# What floors are made of: a tint, and at playing size a pattern in each square of 24, as [colour, opacity, path].
let:
  floors_of:
    {hallway: "#d3dde8", room: "#f6ecd8", entrance: "#fcdc8c", shaft: "#d3cdf0", inset: "#a9e6d6", outside: "#e9f2e2",
     roofs: "#f1f1ee", faint: "#e9eef3"}
  finishes:
    carpet: "#efd5d8"
    ceramic: "#fbf3ea"
    concrete: "#e8e0cf"
    marble: "#f6ecd8"
    tread: "#e6dcc0"
    wood: "#efd3a6"
  patterns:
    hallway:
      - [white, 0.5, M3.5 1.5H22.5V20.5L20.5 22.5H1.5V3.5Z]
      - ["#1b4468", 0.13, M22.5 1.5V20.5L20.5 22.5H1.5V21.9H20.2L21.9 20.2V1.5ZM4 19H9V19.6H4ZM4 17.7H9V18.3H4Z]
      - ["#16b3a6", 0.55, M17 3.2H20.8V4H17Z]
    carpet:
      - ["#9c4a62", 0.11, M6 1L11 6L6 11L1 6ZM18 13L23 18L18 23L13 18ZM18 4L20 6L18 8L16 6ZM6 16L8 18L6 20L4 18Z]
      - [white, 0.4, M6 4L8 6L6 8L4 6ZM18 16L20 18L18 20L16 18Z]
    ceramic:
      - - "#d08a5c"
        - 0.17
        - >-
          M0 0H6V6H0ZM12 0H18V6H12ZM6 6H12V12H6ZM18 6H24V12H18ZM0 12H6V18H0ZM12 12H18V18H12ZM6 18H12V24H6Z
          M18 18H24V24H18Z
    concrete:
      - [white, 0.3, M1 1H23V23H1Z]
      - - "#6b5d40"
        - 0.22
        - >-
          M2.5 2.5h1v1h-1ZM20.5 2.5h1v1h-1ZM2.5 20.5h1v1h-1ZM20.5 20.5h1v1h-1ZM8 7h.5v.5H8ZM15 9h.6v.4H15Z
          M11 15h.5v.6H11ZM17 17h.4v.5H17ZM5 13h.5v.4H5ZM13 4h.4v.4H13Z
    marble:
      - [white, 0.5, M12 1L23 12L12 23L1 12Z]
      - ["#a9803c", 0.3, M0 0H3L0 3ZM24 0V3L21 0ZM24 24H21L24 21ZM0 24V21L3 24Z]
      - ["#a9803c", 0.16, M5 13Q10 12 12 9T17 7Q14 8 12.4 9.5T5 13ZM10 18Q14 17 19 12Q15 18 10 18Z]
    tread:
      - [white, 0.3, M1 1H23V23H1Z]
      - - "#4d4a45"
        - 0.17
        - >-
          M3 6Q3.5 3.5 6 3Q5.5 5.5 3 6ZM10.5 3Q13 3.5 13.5 6Q11 5.5 10.5 3ZM18 6Q18.5 3.5 21 3Q20.5 5.5 18 6Z
          M3 10.5Q5.5 11 6 13.5Q3.5 13 3 10.5ZM10.5 13.5Q11 11 13.5 10.5Q13 13 10.5 13.5Z
          M18 10.5Q20.5 11 21 13.5Q18.5 13 18 10.5ZM3 21Q3.5 18.5 6 18Q5.5 20.5 3 21Z
          M10.5 18Q13 18.5 13.5 21Q11 20.5 10.5 18ZM18 21Q18.5 18.5 21 18Q20.5 20.5 18 21Z
    wood:
      - ["#a5682a", 0.13, M0 0H15V4H0ZM7 8H24V12H7ZM0 16H10V20H0ZM18 20H24V24H18Z]
      - [white, 0.22, M9 4H24V8H9ZM0 12H17V16H0ZM0 20H6V24H0Z]
      - ["#7a4a1c", 0.22, M0 3.9H24v.2H0ZM0 7.9H24v.2H0ZM0 11.9H24v.2H0ZM0 15.9H24v.2H0ZM0 19.9H24v.2H0Z]
parts:
  # with: finish, across, down, and s, the side of a square
  pattern:
    - section:
        if: ink == 'color' and s > 15
        repeat: patterns[finish]
        as: layer
        elements:
          - group:
              opacity: "{{ layer[1] }}"
              decoration: true
              elements:
                - path:
                    repeat: range(across * down)
                    x: "{{ item % across * s }}"
                    y: "{{ item // across * s }}"
                    size: "{{ s }}"
                    view: [24, 24]
                    d: "{{ layer[2] }}"
                    fill: "{{ layer[0] }}"

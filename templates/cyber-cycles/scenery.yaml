# What is painted on the road around each terrain's badge, on a square of 37 mm. It reads alike from either side.
parts:
  scenery:
    - rect: {if: "t.id in ['red', 'black']", radius: 4, fill: "{{ tone }} 13%", low: hide}
    - path:
        if: t.color == 'gate'
        view: [37, 37]
        d: M2 18V5L5.5 1.5H31.5L35 5V18H31V6.8L28.6 4.4H8.4L6 6.8V18Z
        fill: "{{ tone }} {{ 100 if t.id in ['red', 'black'] else 45 }}%"
        low: {fill: none, stroke: "{{ tone }}", stroke_width: 0.2}
    - group:
        if: t.id == 'blocking'
        radius: 3
        clip: true
        fill: "#ffd21f"
        low: {fill: none, stroke: ink, stroke_width: 0.4}
        elements:
          - group:
              repeat: [0, 32.5]
              x: "{{ item }}"
              width: 4.5
              height: 18
              clip: true
              low: keep
              elements:
                - path: {repeat: 4, as: bar, y: "{{ bar * 6 - 9 }}", d: M0 4.5L4.5 0V3L0 7.5Z, fill: ink}
          - path: {repeat: 6, x: "{{ item * 6 - 6 }}", d: M3 0H6L2.4 3.6H-0.6Z, fill: ink, low: keep}
          - path: {repeat: 9, x: "{{ item * 6 - 9 }}", y: 35, d: M2 0H5L3 2H0Z, fill: ink, low: keep}
    - path:
        let:
          shapes:
            clear: M1 9.6H8V11.6H1ZM29 9.6H36V11.6H29Z
            obstacle: >-
              M3 9L8 6L7 2L14 3L19 0.5L24 3L31 1.5L30 6L35 9L31 12L33 17L26 16.5L19 18.4L12 16.5L4 17.5L6.5 12Z
              M0.5 3L3.5 2L4 5L1.5 5.5ZM33.5 13L36.5 12.5L36 15.5Z
            jump: M0.5 17.5L10 8V17.5ZM36.5 17.5L27 8V17.5ZM2 9Q18.5 -7 35 9Q18.5 -3.5 2 9Z
            speed: M5 4.6H32V6.4H5ZM0.5 9.7H36.5V11.5H0.5ZM5 14.8H32V16.6H5Z
            narrow: M0.5 1H3Q4 7 9.5 8.5V12.5Q4 14 3 19H0.5ZM36.5 1H34Q33 7 27.5 8.5V12.5Q33 14 34 19H36.5Z
            tactical: >-
              M3 2H9V3.6H4.6V7H3ZM34 2H28V3.6H32.4V7H34ZM3 18H9V16.4H4.6V13H3ZM34 18H28V16.4H32.4V13H34Z
              M1 9.8H36V11.2H1Z
            steal: M0.5 12L6 4L7 9L12 5V12L6 17L5 11ZM36.5 12L31 4L30 9L25 5V12L31 17L32 11Z
            burn: >-
              M4 17.5Q0 12 4 6Q4.5 10 7 10.5Q6 5 11 1.5Q11 5 14 6
              H23Q26 5 26 1.5Q31 5 30 10.5Q32.5 10 33 6Q37 12 33 17.5Z
            team: >-
              M1.5 10.6a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0ZM28.3 10.6a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0Z
              M8.6 9.8H28.4V11.4H8.6Z
            free: M5.5 5L7 9L11 10.5L7 12L5.5 16L4 12L0 10.5L4 9ZM31.5 5L33 9L37 10.5L33 12L31.5 16L30 12L26 10.5L30 9Z
            slowdown: M1 6H3V15H1ZM4.5 4H6.5V17H4.5ZM8 2H10V18H8ZM34 6H36V15H34ZM30.5 4H32.5V17H30.5ZM27 2H29V18H27Z
            slick: >-
              M1 13C0 9 7 10 7 6C7 2 13 3 16 2C22 0 27 2 29 5C31 8 36 6 36 10C36 14 30 13 28 16C25 20 18 17 13 18
              C8 19 9 15 5 15.5C3 15.7 1.4 15 1 13ZM1.5 4.5a1.8 1.3 0 1 0 3.6 0a1.8 1.3 0 1 0 -3.6 0Z
              M31.5 17a1.8 1.2 0 1 0 3.6 0a1.8 1.2 0 1 0 -3.6 0Z
            key: M3 10.6L9 2H28L34 10.6L28 18.6H9Z
            nexus: >-
              M1 13C-1 7 34 0 36 8C38 14 3 21 1 13ZM4 12.4C5 17 34 12 33 8.4C32 4 3 9 4 12.4Z
        if: t.id in shapes and (ink != 'low' or t.id == 'obstacle')
        view: [37, 37]
        d: "{{ shapes[t.id] }}"
        fill: "{{ 'ink' if t.id == 'obstacle' else 'white' if t.id == 'key' else tone ~ ' 36%' }}"
        low: {fill: none, stroke: ink, stroke_width: 0.4}

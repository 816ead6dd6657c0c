# Furniture and planting, seen from above with their backs to the north. Each is layers on a square of 24.
let:
  wood: "#d9b88f"
  oak: "#bd9568"
  steel: "#b3c0cc"
  slate: "#6f8296"
  cloth: "#8fa9c9"
  leaf: "#8dbb8a"
  moss: "#6aa070"
  scenery:
    bench: [["{{ oak }}", M2 12H22V20H2Z], ["{{ wood }}", M2 12H22V15.5H2ZM2 16.5H22V19.5H2Z]]
    cafe:
      - ["{{ cloth }}", M1 9Q1 8 3 8H6V16H3Q1 16 1 15ZM23 9Q23 8 21 8H18V16H21Q23 16 23 15Z]
      - ["{{ wood }}", M5.5 12A6.5 6.5 0 1 0 18.5 12A6.5 6.5 0 1 0 5.5 12Z]
      - [white, M8.5 11A1.5 1.5 0 1 0 11.5 11A1.5 1.5 0 1 0 8.5 11ZM13 12H16V15H13Z]
    counter: [["{{ oak }}", M0 2H24V14H0Z], ["{{ wood }}", M0 2H24V11.5H0Z], ["{{ slate }}", M7 4.5H15V9H7Z]]
    crate:
      - ["{{ oak }}", M3 3H21V21H3Z]
      - ["{{ wood }}", M7 5H17L12 10ZM19 7V17L14 12ZM7 19H17L12 14ZM5 7V17L10 12Z]
    desk:
      - ["{{ cloth }}", M8 13H16V18Q16 21 12 21Q8 21 8 18Z]
      - ["{{ wood }}", M1 2H23V13H1Z]
      - ["{{ slate }}", M6 4H17V6H6ZM7.5 19.5Q12 22 16.5 19.5V21.5Q12 24 7.5 21.5Z]
      - [white, M7.5 8H15.5V11H7.5ZM18.5 6H21.5V11H18.5Z]
    locker:
      - ["{{ slate }}", M0 2H24V12H0Z]
      - ["{{ cloth }}", M0.5 2H7.5V10.5H0.5ZM8.5 2H15.5V10.5H8.5ZM16.5 2H23.5V10.5H16.5Z]
      - [white, M2.5 7.5H5.5V8.5H2.5ZM10.5 7.5H13.5V8.5H10.5ZM18.5 7.5H21.5V8.5H18.5Z]
    mat: [["{{ steel }}", M5 2H19V23H5Z], ["{{ slate }}", M7.5 8H16.5V22H7.5Z], [white, M8 3.5H16V6H8Z]]
    plant:
      - ["{{ oak }}", M6 12A6 6 0 1 0 18 12A6 6 0 1 0 6 12Z]
      - ["{{ moss }}", M12 12Q4 11 4 4Q11 4 12 12Q13 4 20 4Q20 11 12 12Q20 13 20 20Q13 20 12 12Q11 20 4 20Q4 13 12 12Z]
      - ["{{ leaf }}", M12 12Q7 7 12 2Q17 7 12 12Q17 7 22 12Q17 17 12 12Q17 17 12 22Q7 17 12 12Q7 17 2 12Q7 7 12 12Z]
    rack:
      - ["{{ slate }}", M2 2H22V16H2Z]
      - ["{{ steel }}", M4 4H16V6H4ZM4 8H16V10H4ZM4 12H16V14H4Z]
      - ["#c8fff4", M18 4H20V6H18ZM18 8H20V10H18ZM18 12H20V14H18Z]
    shelf:
      - ["{{ oak }}", M0 2H24V12H0Z]
      - [white, M1.5 3H4V10H1.5ZM8 3H10V10.5H8ZM17 3H19.5V9.5H17Z]
      - ["{{ cloth }}", M4.5 3H7.5V9H4.5ZM11 3H13L15.5 10H13.5ZM20 3H22.5V10.5H20Z]
    sink:
      - ["{{ steel }}", M0 2H24V14H0Z]
      - [white, M5 8.5A7 4 0 1 0 19 8.5A7 4 0 1 0 5 8.5Z]
      - ["{{ slate }}", M11 2.5H13V8H11Z]
    sofa:
      - ["{{ slate }}", M1.5 4Q1.5 2 4 2H20Q22.5 2 22.5 4V15H1.5Z]
      - ["{{ cloth }}", M4.5 6H11.6V15.5H4.5ZM12.4 6H19.5V15.5H12.4Z]
    stall:
      - ["{{ steel }}", M23 0H24V20H23ZM6 2H18V7H6ZM7 7H17V12A5 6 0 0 1 7 12Z]
      - [white, M9 8H15V12A3 4 0 0 1 9 12Z]
    steps:
      - ["{{ slate }}", M0 1H24V23H0Z]
      - ["#dbe4ea", M0 1H4.7V22H0ZM6 1H10.7V22H6ZM12 1H16.7V22H12ZM18 1H22.7V22H18Z]
    table:
      - ["{{ cloth }}", M3 0.5H9V7H3ZM15 0.5H21V7H15ZM3 17H9V23.5H3ZM15 17H21V23.5H15Z]
      - ["{{ wood }}", M0 5H24V19H0Z]
      - [white, M4 7H8V10.5H4ZM16 13.5H20V17H16Z]
    turbine:
      - ["{{ steel }}", M2 12A10 10 0 1 0 22 12A10 10 0 1 0 2 12Z]
      - ["{{ slate }}", M4 12A8 8 0 1 0 20 12A8 8 0 1 0 4 12Z]
      - ["#dbe4ea", M12 12L10 5Q14 4 16 6ZM12 12L19 10Q20 14 18 16ZM12 12L14 19Q10 20 8 18ZM12 12L5 14Q4 10 6 8Z]
    tree:
      - ["#a9cba2", M12 1Q17 0 19 5Q24 7 22 12Q24 18 19 19Q16 24 12 22Q6 24 5 19Q0 17 2 12Q0 7 5 5Q7 0 12 1Z]
      - ["#bfdbb5", M11 5Q15 3 17 8Q20 11 17 14Q15 19 11 16Q5 17 6 12Q4 6 11 5Z]
      - ["#d3e8c8", M8 10A3 3 0 1 0 14 10A3 3 0 1 0 8 10Z]
    shrubs:
      - ["#b4d3ac", M3 9A5 5 0 1 0 13 9A5 5 0 1 0 3 9ZM12 16A4 4 0 1 0 20 16A4 4 0 1 0 12 16Z]
      - ["#f3cfdc", M5 8A2 2 0 1 0 9 8A2 2 0 1 0 5 8ZM14 15A1.6 1.6 0 1 0 17.2 15A1.6 1.6 0 1 0 14 15Z]
    paving: [["#dcdcd4", M3 3H11V11H3ZM13 3H21V11H13ZM3 13H11V21H3ZM13 13H21V21H13Z]]
parts:
  # with: kind. In low ink, and for an owner's own kinds, it is the pack's icon.
  furniture:
    - section:
        if: kind in scenery and ink == 'color'
        elements:
          - path:
              {repeat: "scenery[kind]", as: layer, view: [24, 24], d: "{{ layer[1] }}", fill: "{{ layer[0] }}",
               decoration: true}
    - icon:
        if: kind not in scenery or ink == 'low'
        name: "plan-{{ kind }}"
        color: muted 72%
        weight: "{{ 0.55 if box.width < 14 else 0.35 }}"
        decoration: true
        low: keep

# Furniture and planting, seen from above with their backs to the north. Each is layers on a square of 24.
let:
  wood: "#cf9a5b"
  oak: "#8f5d33"
  steel: "#aab9c8"
  slate: "#435972"
  coal: "#1d2d42"
  cloth: "#4f7fb8"
  velvet: "#7aa5d6"
  brass: "#e8b84a"
  glow: "#6fe3d8"
  leaf: "#7cc272"
  moss: "#35824f"
  # The first layer is the whole silhouette, which also casts the shadow.
  scenery:
    bench:
      - ["{{ slate }}", M4 7H6V18H4ZM18 7H20V18H18ZM1.5 8H22.5V17H1.5Z]
      - ["{{ wood }}", M1.5 8H22.5V10.5H1.5ZM1.5 11.2H22.5V13.8H1.5ZM1.5 14.5H22.5V17H1.5Z]
    cafe:
      - ["{{ cloth }}", M1 9Q1 8 3 8H7Q12 3 17 8H21Q23 8 23 9V15Q23 16 21 16H17Q12 21 7 16H3Q1 16 1 15Z]
      - ["{{ oak }}", M5.5 12A6.5 6.5 0 1 0 18.5 12A6.5 6.5 0 1 0 5.5 12Z]
      - ["{{ wood }}", M6.5 12A5.5 5.5 0 1 0 17.5 12A5.5 5.5 0 1 0 6.5 12Z]
      - [white, M8 10.5A1.7 1.7 0 1 0 11.4 10.5A1.7 1.7 0 1 0 8 10.5ZM12.5 12L16 12.6L15.4 15.8L12 15.2Z]
      - ["{{ oak }}", M8.9 10.5A.8 .8 0 1 0 10.5 10.5A.8 .8 0 1 0 8.9 10.5Z]
    counter:
      - ["{{ oak }}", M0 2H24V14.5H0Z]
      - ["#f3efe6", M0 2H24V12H0Z]
      - ["{{ wood }}", M4 4H13V10H4Z]
      - [white, M5.5 5.5L10.5 5L11 8.5L6 9Z]
      - ["{{ brass }}", M17 7.5A2 2 0 1 0 21 7.5A2 2 0 1 0 17 7.5ZM0 12H24V12.8H0Z]
    crate:
      - ["{{ oak }}", M3 3H18V18H3ZM13 14L21.5 12.5L23 21L14.5 22.5Z]
      - ["{{ wood }}", M6.3 4.8H14.7L10.5 9ZM16.2 6.3V14.7L12 10.5ZM6.3 16.2H14.7L10.5 12ZM4.8 6.3V14.7L9 10.5Z]
      - ["#e2bd85", M13 14L21.5 12.5L23 21L14.5 22.5Z]
      - [white, M16.4 13.4L18.1 13.1L19.6 21.6L17.9 21.9Z]
    desk:
      - ["{{ oak }}", M1 2H23V13H16V18Q16 22 12 22Q8 22 8 18V13H1Z]
      - ["{{ cloth }}", M8 13H16V18Q16 21 12 21Q8 21 8 18Z]
      - ["{{ wood }}", M1 2H23V12H1Z]
      - ["{{ coal }}", M4 5L8 3H16L20 5L19 7.3L15.6 5.8H8.4L5 7.3ZM7.5 19Q12 21.5 16.5 19V21.5Q12 24 7.5 21.5Z]
      - ["#b8e2f2", M5 5.4L8.2 3.9H15.8L19 5.4L18.6 6.4L15.6 5.1H8.4L5.4 6.4Z]
      - [white, M8 8H15.5V10.8H8ZM17 8.5H18.5V10.8H17ZM2.3 8L5.5 8.4L5.1 11.4L1.9 11Z]
    locker:
      - ["{{ slate }}", M0 2H24V13H0Z]
      - ["{{ cloth }}", M0.5 2H7.5V11.5H0.5ZM8.5 2H15.5V11.5H8.5ZM16.5 2H23.5V11.5H16.5Z]
      - ["{{ coal }}", M2 4H6v.4H2ZM2 5.5H6v.4H2ZM10 4H14v.4H10ZM10 5.5H14v.4H10ZM18 4H22v.4H18ZM18 5.5H22v.4H18Z]
      - ["{{ brass }}", M2.5 8.5H5.5V9.8H2.5ZM10.5 8.5H13.5V9.8H10.5ZM18.5 8.5H21.5V9.8H18.5Z]
    mat:
      - ["{{ steel }}", M5.5 2H18.5V21Q18.5 22.5 17 22.5H7Q5.5 22.5 5.5 21Z]
      - ["{{ slate }}", M8 8H16V21.5H8ZM4.5 2H19.5V13H18V6.5H6V13H4.5Z]
      - ["{{ coal }}", M8 11H16v.3H8ZM8 14.5H16v.3H8ZM8 18H16v.3H8Z]
      - ["{{ glow }}", M9 3H15V5.5H9Z]
    plant:
      - ["#b9673f", M6 12A6 6 0 1 0 18 12A6 6 0 1 0 6 12Z]
      - ["{{ moss }}", M12 12Q4 11 4 4Q11 4 12 12Q13 4 20 4Q20 11 12 12Q20 13 20 20Q13 20 12 12Q11 20 4 20Q4 13 12 12Z]
      - ["{{ leaf }}", M12 12Q8 7 12 3Q16 7 12 12Q17 8 21 12Q17 16 12 12Q16 17 12 21Q8 17 12 12Q7 16 3 12Q7 8 12 12Z]
    rack:
      - ["{{ coal }}", M2 2H22V16H2Z]
      - ["{{ slate }}", M3.2 3.2H20.8V6.5H3.2ZM3.2 7.3H20.8V10.6H3.2ZM3.2 11.4H20.8V14.8H3.2Z]
      - ["{{ steel }}", M4.5 4.3H13v1.1H4.5ZM4.5 8.4H13v1.1H4.5ZM4.5 12.5H13v1.1H4.5Z]
      - ["{{ glow }}", M18 4H20V5.7H18ZM18 8.1H20V9.8H18ZM15 12.2H17V13.9H15ZM15 4H17V5.7H15Z]
      - ["{{ brass }}", M15 8.1H17V9.8H15ZM18 12.2H20V13.9H18Z]
    shelf:
      - ["{{ oak }}", M0 2H24V12H0Z]
      - ["#f3efe6", M1.5 3H4V10H1.5ZM17 3H19.5V9.5H17Z]
      - ["{{ cloth }}", M4.3 3H7V9H4.3ZM20 3H22.5V10.5H20Z]
      - ["#c5574f", M7.3 3H9.5V10.5H7.3ZM12.3 3.4L14.2 3L16.3 9.8L14.4 10.3Z]
      - ["{{ brass }}", M9.8 3H11.8V9.5H9.8Z]
    sink:
      - ["{{ slate }}", M0 2H24V14H0Z]
      - [white, M4.5 8.5A7.5 4.3 0 1 0 19.5 8.5A7.5 4.3 0 1 0 4.5 8.5Z]
      - ["#b8e2f2", M6.5 8.8A5.5 2.8 0 1 0 17.5 8.8A5.5 2.8 0 1 0 6.5 8.8Z]
      - ["{{ steel }}", M11.2 2.5H12.8V8H11.2ZM8 2.6H9.8V4H8ZM14.2 2.6H16V4H14.2Z]
    sofa:
      - ["{{ cloth }}", M1.5 4Q1.5 2 4 2H20Q22.5 2 22.5 4V14Q22.5 15 21.5 15H2.5Q1.5 15 1.5 14Z]
      - ["{{ velvet }}", M4.5 6H12V15Q8.2 16.6 4.5 15ZM12 6H19.5V15Q15.8 16.6 12 15Z]
      - ["{{ brass }}", M4.5 7.5L8 5L10.3 8.2L6.8 10.7Z]
    stall:
      - ["{{ slate }}", M22.6 0H24V20H22.6ZM6.5 2H17.5V7H17V12A5 6 0 0 1 7 12V7H6.5Z]
      - [white, M6.5 2H17.5V7H6.5ZM7 7H17V12A5 6 0 0 1 7 12ZM19.8 9H22.6V12.5H19.8Z]
      - ["#b8e2f2", M9 8.8H15V12A3 4 0 0 1 9 12Z]
      - ["{{ steel }}", M10.8 3.7H13.2V5.2H10.8Z]
    steps:
      - ["{{ slate }}", M0 1H24V23H0Z]
      - ["{{ steel }}", M0 1H5V21.5H0ZM6 1H11V21.5H6ZM12 1H17V21.5H12ZM18 1H23V21.5H18Z]
      - ["#e7edf2", M0 1H3.3V21.5H0ZM6 1H9.3V21.5H6ZM12 1H15.3V21.5H12ZM18 1H21.3V21.5H18Z]
      - ["{{ brass }}", M0 21H24V22.2H0Z]
    table:
      - ["{{ cloth }}", M0 5H3V2Q6 0 9 2V5H15V2Q18 0 21 2V5H24V19H21V22Q18 24 15 22V19H9V22Q6 24 3 22V19H0Z]
      - ["{{ oak }}", M0 5H24V19H0Z]
      - ["{{ wood }}", M0 6H24V18H0Z]
      - [white, M4 6.8H8V10H4ZM16 14H20V17.2H16Z]
      - ["#b8e2f2", M16 7H20V9.8H16ZM4 14.2H8V17H4Z]
    turbine:
      - ["{{ slate }}", M5 2H19L22 5V19L19 22H5L2 19V5Z]
      - ["#c9783c", M3.2 12A8.8 8.8 0 1 0 20.8 12A8.8 8.8 0 1 0 3.2 12Z]
      - ["{{ coal }}", M5 12A7 7 0 1 0 19 12A7 7 0 1 0 5 12Z]
      - ["{{ slate }}", M11 3.2H13V5H11ZM11 19H13V20.8H11ZM3.2 11H5V13H3.2ZM19 11H20.8V13H19Z]
      - ["{{ brass }}", M13.5 6.3L8.3 13H11.5L10.5 17.7L15.7 11H12.5Z]
  # What lies outside is pale, and has no outline.
  grounds:
    tree:
      - ["#a9cba2", M12 1Q17 0 19 5Q24 7 22 12Q24 18 19 19Q16 24 12 22Q6 24 5 19Q0 17 2 12Q0 7 5 5Q7 0 12 1Z]
      - ["#bfdbb5", M11 5Q15 3 17 8Q20 11 17 14Q15 19 11 16Q5 17 6 12Q4 6 11 5Z]
      - ["#d3e8c8", M8 10A3 3 0 1 0 14 10A3 3 0 1 0 8 10Z]
    shrubs:
      - ["#b4d3ac", M3 9A5 5 0 1 0 13 9A5 5 0 1 0 3 9ZM12 16A4 4 0 1 0 20 16A4 4 0 1 0 12 16Z]
      - ["#f3cfdc", M5 8A2 2 0 1 0 9 8A2 2 0 1 0 5 8ZM14 15A1.6 1.6 0 1 0 17.2 15A1.6 1.6 0 1 0 14 15Z]
    paving: [["#dcdcd4", M3 3H11V11H3ZM13 3H21V11H13ZM3 13H11V21H3ZM13 13H21V21H13Z]]
    panels:
      - ["#dcdfe2", M2 5H22V19H2Z]
      - ["#c9d3de", M3 6H8.5V11.6H3ZM9.2 6H14.8V11.6H9.2ZM15.5 6H21V11.6H15.5Z]
      - ["#c9d3de", M3 12.4H8.5V18H3ZM9.2 12.4H14.8V18H9.2ZM15.5 12.4H21V18H15.5Z]
    vent:
      - ["#dddddb", M5 5H19V19H5Z]
      - ["#c8c9c9", M7 12A5 5 0 1 0 17 12A5 5 0 1 0 7 12Z]
      - ["#ecece9", M11.4 7H12.6V17H11.4ZM7 11.4H17V12.6H7Z]
parts:
  # with: kind
  shadow:
    - path:
        {if: kind in scenery, view: [24, 24], d: "{{ scenery[kind][0][1] }}", fill: "#1d2d42", decoration: true}
  # with: kind
  ground:
    - path:
        {repeat: "grounds[kind]", as: layer, view: [24, 24], d: "{{ layer[1] }}", fill: "{{ layer[0] }}",
         decoration: true}
  # with: kind. In low ink, and for an owner's own kinds, it is the pack's icon.
  furniture:
    - group:
        if: kind in scenery and ink == 'color'
        # On a small plan it stands back, so that the chips are seen first.
        opacity: "{{ 0.62 if box.width < 15 }}"
        decoration: true
        elements:
          - path:
              repeat: "scenery[kind]"
              as: layer
              view: [24, 24]
              d: "{{ layer[1] }}"
              fill: "{{ layer[0] }}"
              stroke: "{{ coal if box.width >= 15 }}"
              stroke_width: "{{ box.width * 0.008 }}"
              join: round
    - icon:
        if: kind not in scenery or ink == 'low'
        name: "plan-{{ kind }}"
        color: muted 72%
        weight: "{{ 0.55 if box.width < 14 else 0.35 }}"
        decoration: true
        low: keep

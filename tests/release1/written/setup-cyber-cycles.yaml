game: cyber-cycles
track: [black, tactical, odd, red, burn, face, obstacle, narrow, blocking, clear, key, speed, free, team, nexus,
  jump, slowdown, slick, even, steal]
options: {length: 20}

game: cyber-cycles
kind: score
order: [Volt, Volt, Surge, Surge, Surge, Surge, Volt, Volt]

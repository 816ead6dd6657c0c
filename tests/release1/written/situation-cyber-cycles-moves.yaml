game: cyber-cycles
track: [face, obstacle, jump, clear, blocking, red]
at: 1                # 0 is the Start Zone
hand: [KH, 10S, AD]
king_used: false

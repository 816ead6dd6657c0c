game: cso
attacker: {units: [scout, helicopter]}
defender: {units: [tank, decoy]}

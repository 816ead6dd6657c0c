game: ebbwall
unit: {movement: 4, awareness: 6, peripheral: 3, patrol: weakest-bot, abilities: [oilhound, corrupt 2],
       state: patrolling, in_room: false}
bots:
  - {name: A, power: 3, distance: 7, same_hallway: true, agent: true, network_level: 4}
  - {name: B, power: 1, distance: 2, hiding: true, in_awareness: true}

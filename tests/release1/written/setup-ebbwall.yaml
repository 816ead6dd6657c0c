game: ebbwall
floors:
  - number: 1
    rooms: [Lobby, Training Room, Security, Storage, Server, Utility,
            Restroom, Service Elevator, Stairwell, Personal Elevator, Entrance]
    terminals: 8
    caches: 6
    guards: [Security]
    plan:
      width: 20
      height: 10
      closed: [T1-T4]
      rooms:
        - {name: Entrance, at: A1}
        - {name: Lobby, at: D1}
        - {name: Training Room, at: J1}
        - {name: Server, at: P1}
        - {name: Personal Elevator, at: J1, facing: east}
        - {name: Stairwell, at: A8, facing: north}
        - {name: Service Elevator, at: D8, facing: north}
        - {name: Restroom, at: G8, facing: north}
        - {name: Security, at: J8, facing: north}
        - {name: Utility, at: N8, facing: north}
        - {name: Storage, at: Q7-T10, doors: [Q7 west], hiding: [T10]}
      terminals: [D2, I2, O2, P2, S2, A6, J9, T5]
      caches: [H4, M3, G8, N10, S7, R10]
      posts: [M8]
      hiding: [A7]

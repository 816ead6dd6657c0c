# The names are official. Every other column is a house value: replace it with your own measurements.
# A room is described with its front wall to the south and A1 at its back left. Flooring and furniture are scenery.
- {name: Lobby, icon: concierge-bell, role: ground, width: 6, depth: 4, doors: [C4 south, D4 south], hiding: [F3],
   flooring: marble, furniture: [plant A1, sofa B1, counter C1, counter D1, sofa E1, plant F1, sofa A3 east, plant A4]}
- {name: Training Room, icon: dumbbell, width: 6, depth: 4, doors: [B4 south, F3 east], hiding: [A3],
   flooring: wood, furniture: [locker A1, mat B1, mat C1, mat D1, mat E1, locker F1, bench D4, bench E4]}
- {name: Security, icon: cctv, width: 4, depth: 3, doors: [B3 south], hiding: [],
   flooring: carpet, furniture: [locker A1, desk B1, desk C1, rack D1]}
- {name: Conference, icon: presentation, width: 5, depth: 4, doors: [B4 south, D4 south], hiding: [E3],
   flooring: carpet, furniture: [plant A1, table B2, table C2, table D2, plant E1]}
- {name: Storage, icon: boxes, width: 3, depth: 4, doors: [B4 south], hiding: [A1, C3],
   flooring: concrete, furniture: [shelf B1, crate C1, crate C4]}
- {name: Break Room, icon: coffee, width: 5, depth: 4, doors: [D4 south, A3 west], hiding: [E3],
   flooring: ceramic, furniture: [counter A1, sink B1, counter C1, sofa D1, plant E1, cafe B3, cafe C3]}
- {name: Records Room, icon: archive, width: 4, depth: 4, doors: [C4 south], hiding: [A3],
   flooring: wood, furniture: [shelf A1, shelf B1, shelf C1, shelf D1, shelf D3 west, desk A4 east]}
- {name: Server, icon: server, width: 4, depth: 4, doors: [B4 south], hiding: [D3],
   flooring: tread, furniture: [rack A1, rack B1, rack C1, rack D1, rack A3 east, rack D4 west]}
- {name: Dynamo, icon: zap, width: 4, depth: 4, doors: [C4 south], hiding: [A4],
   flooring: tread, furniture: [rack A1, turbine B1, turbine C1, rack D1, turbine A3]}
- {name: Executive Office, icon: briefcase-business, width: 5, depth: 4, doors: [C4 south], hiding: [A3],
   flooring: wood, furniture: [plant A1, shelf B1, desk C1, shelf D1, plant E1, sofa E3 west, cafe A4]}
- {name: Locker Room, icon: shirt, width: 5, depth: 3, doors: [B3 south], hiding: [E1, E3],
   flooring: ceramic, furniture: [locker A1, locker B1, locker C1, locker D1, bench C3]}
- {name: Restroom, icon: toilet, role: core, width: 3, depth: 3, doors: [B3 south], hiding: [C1],
   flooring: ceramic, furniture: [stall A1, stall B1, sink A3 east]}
- {name: Utility, icon: wrench, width: 3, depth: 3, doors: [B3 south], hiding: [A1],
   flooring: concrete, furniture: [turbine B1, sink C1]}
- {name: Equipment, icon: hard-hat, width: 3, depth: 4, doors: [B4 south], hiding: [C3],
   flooring: tread, furniture: [locker A1, shelf B1, crate C1, crate A4]}
- {name: Service Elevator, icon: arrow-up-down, role: shaft, width: 3, depth: 3, doors: [B3 south], hiding: [],
   flooring: tread, furniture: [crate A1]}
- {name: Stairwell, icon: stairs, role: shaft, width: 3, depth: 3, doors: [B3 south], hiding: [],
   flooring: concrete, furniture: [steps A1, steps B1, steps C1]}
- {name: Personal Elevator, icon: lift, role: inset, width: 2, depth: 2, doors: [A2 south], hiding: [],
   flooring: tread, furniture: []}
- {name: Entrance, icon: log-in, role: entrance, width: 3, depth: 4, doors: [B4 south], hiding: [],
   flooring: marble, furniture: [plant A1, plant C1]}

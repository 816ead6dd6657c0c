building: Ebbwall Tokyo II
oilhound_factor: 2
least_network: 1   # where network levels start; by our ruling, also the lowest that Corrupt takes them

# All ours. The official floor geometry is not known to us.
house:
  width: 20
  height: 17
  hallway: 2          # squares wide
  hallway_hiding: 3   # hiding spots a floor, besides those in rooms
  furniture:
    - bench
    - cafe
    - counter
    - crate
    - desk
    - locker
    - mat
    - plant
    - rack
    - shelf
    - sink
    - sofa
    - stall
    - steps
    - table
    - turbine

texts:
  chips: Put each chip on a space that shows its icon.
  guards: Draw one guard for each post. Its level is the floor's number.
  guards_ruling: "The book's count is a total: one guard in each room named."
  network: Network levels start at {{ values.least_network }}.
  aid: Guard levels and starting network levels follow boardandgamer.com's player aid.
  elevator:
    - It is a single tile, placed inside another room.
    - It is a safe zone and a room of its own, not part of its host.
    - If it turns from one floor's plan to the next, the team chooses the direction.
  unofficial: An unofficial companion. You need burncycle and its Ebbwall expansion, by Chip Theory Games.
marks:
  official: A fact from the expansion, in our words.
  ruling: Our reading of an unclear rule.
  house: Ours, not the publisher's. Change it freely.

building: Ebbwall Tokyo II
oilhound_factor: 2
least_network: 1   # where network levels start; by our ruling, also the lowest that Corrupt takes them

# All ours. The official floor geometry is not known to us.
house:
  width: 20
  height: 17
  hallway: 2          # squares wide
  hallway_hiding: 3   # the fewest hiding spots in a floor's hallways
  long_hallway: 6     # so many squares in a straight line need cover
  hallway_posts: 3    # on each floor
  surveillance: 3     # marks on each floor
  stairs: Stairwell   # two separate routes lead here from the Entrance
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

cover_picture: {color: art/cover.svg, low: art/cover-lines.svg}   # by ink

# Every page takes its rules from here.
texts:
  book: Lay out the rooms as the floorplan book shows. You need that book, for these pages have no map.
  chips: Put each terminal and cache chip on a space that shows its icon.
  surveillance: Put surveillance beads where the plan shows them.
  guards: Draw one guard for each mandatory post. Its level is the floor's number.
  hallway_posts: Put the units that the captain's card names on the hallway posts, each facing as its post does.
  spare_units: >-
    Fill the hallway posts in number order, and leave any spare ones empty.
    A spare unit stands beside post 1, the next beside post 2, and so on, facing the same way.
  network: Network levels start at {{ values.least_network }}. Set them only when the game begins.
  base: >-
    Follow the base rules for all else: where the bots start, how guards face, what beads and hiding spots do,
    and how a floor is won.
  leaving: >-
    End the floor by the base rules. Look there for what becomes of the bots, their power and network levels, and the
    units, beads and chips that are left.
  guards_ruling: "The book's guard count is a total: each room named gets one guard."
  aid: Posts, beads, guard levels and starting network levels follow boardandgamer.com's player aid.
  elevator:
    - It is a single tile, placed inside another room.
    - It is a safe zone and a room of its own, not part of its host.
    - If it turns from one floor's plan to the next, the team chooses the direction.
  one_hallway: On these plans, all hallway that is joined without a door is one hallway.
  elevator_door: In a new building, it must end with its door where the plan shows it.
  unofficial: An unofficial companion. You need burncycle and its Ebbwall expansion, by Chip Theory Games.
marks:
  official: From the expansion's books, in our words.
  aid: From a fan's aid, at boardandgamer.com.
  ruling: Our reading of an unclear rule.
  house: Ours, not the publisher's. Change it freely.

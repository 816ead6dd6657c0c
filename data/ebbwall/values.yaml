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
  network: Network levels start at {{ values.least_network }}. Set them only when the game begins.
  base: >-
    Follow the base rules for all else: missions, where bots start, how guards face, doors, beads, hiding spots,
    which other rooms are safe zones, and how a floor is won.
  leaving: >-
    End the floor by the base rules. Look there for what becomes of the bots, their power and network levels, and the
    units, beads and chips that are left.
  guards_ruling: "The book's guard count is a total: each room named gets one guard."
  patrol_ruling: A unit without Oilhound doesn't patrol while in a room, and its patrol never leaves its hallway.
  aid: Posts, beads, guard levels and starting network levels follow boardandgamer.com's player aid.
  elevator:
    - It is a single tile, placed inside another room.
    - It is a safe zone and a room of its own, not part of its host.
    - If it turns from one floor's plan to the next, the team chooses the direction.
  elevator_door: "House rule: its door ends where the plan shows it, and bots inside it turn with it."
  see_guide: The guide has this building's house rules, for spare units, doors, side hallways and more.
  unofficial: An unofficial companion. You need burncycle and its Ebbwall expansion, by Chip Theory Games.

# For a building with plans.
house_rules:
  - name: Board
    icon: grid-3x3
    text: These plans are not drawn for the box's mat and rooms. Leave those out, and use its other pieces.
  - name: Rooms
    icon: layout-dashboard
    text: Each room, even the Entrance upstairs, has the rules that the game gives to a room of its name.
  - name: Doors
    icon: door-closed
    text: Every door is an ordinary one, from both sides. The base rules say if it is locked, and how it opens.
  - name: Hallways
    icon: split
    text: Hallway spaces that join without a door are one hallway. A side hallway, which doors cut off, is another.
  - name: Outside
    icon: building-2
    text: >-
      Nothing goes outside: windows and the street door are walls. What would start or end outside does so in
      the Entrance.
  - name: Scenery
    icon: sofa
    text: Furniture blocks neither movement nor awareness.
  - name: Spare units
    icon: users
    text: >-
      Fill hallway posts in number order. A spare unit takes the free hallway space nearest post 1, and faces as
      that post does. The next goes by post 2, and so on. The team settles a tie.
  - name: Missions
    icon: flag
    text: Choose one that needs only these floors' rooms, and no map of its own. We have tried none here.

# What the guide says of each kind of piece.
pieces:
  tokens: >-
    Tokens stand in for the game's own pieces, and fit this kit's spaces. Use them wherever the game's are too large.
    If they run out, use the game's.
  guards: >-
    A shield is a mandatory guard, with its level and a letter. It faces the way that its black triangle points.
    Lay its twin, marked “Card”, on the unit's card.
  hallway: >-
    An arrow is a hallway unit. It starts on the post of its number, faces the way that it points, and moves as the
    unit does. Higher numbers are for spare units. Lay its twin on the unit's card.
  bots: Give each bot a numbered token, and lay its twin with that bot's own pieces.
  samples: >-
    They are optional. To use them, shuffle those of the floor's level, and draw the mandatory guards from them in place
    of the game's. Hallway units are always the game's. A spark marks a number that an ability changes.
  blanks: Copy the game's units onto these, to have their numbers at hand. “Owner's” marks a card that you wrote.
  rooms: No rule uses them. They are an index, which shows the floors that have each room, and its mandatory posts.
  elevator: It is for every floor. Lay it over its picture in its host room, turned so that the doors match.
  house_tiles: >-
    Their sizes are ours, and so is any grid in this kit. They are for layouts of your own: use the game's rooms for
    the floorplan book's floors.
marks:
  official: From the expansion's books, in our words.
  aid: From a fan's aid, at boardandgamer.com.
  ruling: Our reading of an unclear rule.
  house: Ours, not the publisher's. Change it freely.
  owner: A unit that you wrote in.

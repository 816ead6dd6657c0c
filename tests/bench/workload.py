"""The benchmark's deck: `workload.py N` writes N different poker cards as CSV, each with 15 to 45 words of rules."""

import csv
import sys

from generator.rules.chance import Chance

KINDS = ("Creature", "Spell", "Item", "Land")
PLACES = "Amber Briar Cinder Dusk Ember Frost Gale Harbor Ivory Marsh Night Quarry"
THINGS = "Warden Lantern Pact Spear Orchard Wyrm Seer Idol Tide Bridge Banner Fox"
VOCABULARY = (
    "move a scout up to two spaces then take one ore from each rival who has more than you if your camp is "
    "empty choose any card in the market and put it under this until next round all players may spend"
)

if __name__ == "__main__":
    chance, table = Chance("benchmark"), csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(("name", "type", "cost", "text", "qty"))
    for number in range(int(sys.argv[1])):
        title = " ".join((chance.pick(PLACES.split()), chance.pick(THINGS.split()), str(number + 1)))
        words = [chance.pick(VOCABULARY.split()) for _ in range(chance.between(15, 45))]
        table.writerow((title, chance.pick(KINDS), chance.below(10), f"{' '.join(words).capitalize()}.", 1))

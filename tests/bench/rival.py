"""The same deck in protograf, run by its own Python: CSV=deck.csv OUT=deck.pdf python rival.py"""

import os

import protograf as pg

TINTS = {"Creature": "salmon", "Spell": "lightblue", "Item": "khaki", "Land": "lightgreen"}
margins = {f"margin_{side}": cm for side, cm in (("left", 0.95), ("right", 0.95), ("top", 1.5), ("bottom", 1.5))}

pg.Create(filename=os.environ["OUT"], paper="A4", **margins)
pg.Data(filename=os.environ["CSV"])
pg.Deck(width=6.35, height=8.89, grid_marks=True)
shapes = [pg.rectangle(x=0.2, y=0.2, width=5.95, height=8.5, rounding=0.3), pg.circle(cx=1, cy=2.4, radius=0.5)]
for kind, tint in TINTS.items():
    shapes.append(pg.S(f"{{{{ type == '{kind}' }}}}", pg.rectangle(x=0.4, y=0.4, width=5.5, height=1.2, fill=tint)))
for column, x, y in (("name", 3.2, 1.1), ("cost", 1, 2.5)):
    shapes.append(pg.text(text=pg.T(f"{{{{ {column} }}}}"), x=x, y=y, font_size=12))
shapes.append(pg.text(text=pg.T("{{ text }}"), x=0.6, y=4, width=5.1, height=4.3, font_size=9, align="left", wrap=True))
for shape in shapes:
    pg.Card("*", shape)
pg.Save(directory=".")

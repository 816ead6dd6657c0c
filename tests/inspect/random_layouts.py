"""Random layouts with every kind of cover, ground, clip, turn and piece shape, and the files that they use."""

import io
import random
from functools import cache

from PIL import Image, ImageDraw

SIDE = 50
DARK = ["black", "navy", "#7a1010", "#204020", "#333333"]
LIGHT = ["white", "#fff3c0", "#d8ecff", "#eeeeee"]
MIDDLING = ["#888888", "#e04040", "teal", "orange"]
ICONS = ["heart", "sword", "shield", "star", "flame", "coins", "skull", "x"]
WORDS = ["Draw", "gypsy", "Élan", "12", "+5", "WOLF", "lit", "a, b.", "Quiz", "♥♠", "(mix)", "7"]
FONTS = ["sans", "condensed", "slab", "mono", "chakra", "rajdhani"]
_DRAWING = """\
<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40" viewBox="0 0 40 40">
  <path d="M2 2H38V38H2Z M9 9H31V31H9Z" fill-rule="evenodd" fill="#203060"/>
  <g opacity="0.5" transform="rotate(30 20 20)"><rect x="14" y="4" width="12" height="20" fill="#ffd040"/></g>
  <path d="M4 30L20 22L36 30" fill="none" stroke="black" stroke-width="2" stroke-dasharray="5 3"/>
</svg>"""
_PICTURED = {
    "size": "30mm",
    "shape": "hex",
    "front": {"elements": [{"rect": {"y": 18, "fill": "navy"}}, {"text": {"text": "Ore", "x": 9, "y": 8, "size": 16}}]},
}


def _saved(image, kind):
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()


@cache
def files():
    holed = Image.new("RGBA", (600, 600), (20, 20, 60, 255))
    ImageDraw.Draw(holed).ellipse((60, 60, 540, 540), fill=(0, 0, 0, 0))
    fading = Image.new("RGBA", (600, 600), "white")
    fading.putalpha(Image.linear_gradient("L").resize((600, 600)))
    clouds = Image.frombytes("RGB", (5, 4), random.Random(0).randbytes(60)).resize((900, 700), Image.BICUBIC)
    pale = clouds.point(lambda level: 200 + level // 5)
    return {
        "holed.png": _saved(holed, "PNG"),
        "fading.png": _saved(fading, "PNG"),
        "clouds.jpg": _saved(clouds, "JPEG"),
        "pale.jpg": _saved(pale, "JPEG"),
        "drawing.svg": _DRAWING,
    }


def pack_of(seeds):
    """One component for each seed, named after it."""
    components = {f"case-{seed}": Chooser(seed).component() for seed in seeds}
    return {"pack.yaml": {"components": {**components, "pictured": _PICTURED}}, **files()}


class Chooser(random.Random):
    def component(self):
        self.words, self.icons = self.sample(WORDS, len(WORDS)), self.sample(ICONS, len(ICONS))
        on_dark = self.random() < 0.25
        self.inks, self.papers = (LIGHT, DARK) if on_dark else (DARK, LIGHT)
        elements = [self.mark() for _ in range(self.randint(1, 3))]
        for _ in range(self.randint(0, 4)):
            elements.insert(self.randint(0, len(elements)), self.turned_or_faded(self.thing()))
        for _ in range(self.choice([0, 0, 1, 1, 2])):
            start = self.randrange(len(elements))
            elements[start : start + 2] = [self.group(elements[start : start + 2])]
        ground = [{"rect": {"fill": self.choice(DARK), "bleed": True}}] if on_dark else []
        shape = self.choice(["rect", "rect", "round", "hex"])
        return {"size": f"{SIDE}mm", "shape": shape, "front": {"elements": ground + elements}}

    def length(self, least, most):
        return round(self.uniform(least, most), 2)

    def color(self):
        return self.choice(self.choice([self.inks, self.papers, self.papers, MIDDLING]))

    def mark(self):
        color = self.choice(self.inks) if self.random() < 0.9 else self.color()
        spread = self.choice([10, 10, 16, 27])
        place = {"cx": 25 + self.length(-spread, spread), "cy": 25 + self.length(-spread, spread), "color": color}
        if self.random() < 0.35:
            look = {"name": self.icons.pop(), "size": self.length(4, 13), "weight": self.choice([1.2, 2, 3])}
            return self.turned_or_faded({"icon": place | look | ({"fill": color} if self.random() < 0.3 else {})})
        parts = [self.words.pop() for _ in range(self.randint(1, 3))]
        if self.random() < 0.25:
            parts.append(f":{self.icons.pop()}:")
        look = {"font": self.choice(FONTS), "size": self.length(8, 18), "align": "center", "width": 90}
        look |= {"bold": self.random() < 0.3, "italic": self.random() < 0.2, "spacing": self.choice([0, 0, 0.2])}
        return self.turned_or_faded({"text": place | look | {"text": self.choice([" ", " ", "\n"]).join(parts)}})

    def turned_or_faded(self, element):
        (properties,) = element.values()
        if self.random() < 0.3:
            properties["rotate"] = self.choice([90, 180, self.length(-180, 180), self.length(-10, 10)])
        if self.random() < 0.15:
            properties["opacity"] = self.length(0.8 if "color" in properties else 0.05, 1)
        return element

    def group(self, elements):
        properties = {"size": SIDE, "elements": elements}
        if self.random() < 0.6:
            corner = self.choice(["radius", "chamfer"])
            size = {"width": self.length(25, 50), "height": self.length(25, 50)}
            properties |= {"clip": True, corner: self.choice([0, 4, 20]), **size}
        if self.random() < 0.3:
            properties["scale"] = self.length(0.8, 1.25)
        if self.random() < 0.3:
            properties["opacity"] = self.length(0.8, 1)
        if self.random() < 0.3:
            properties["rotate"] = self.length(-180, 180)
        return {"group": properties}

    def pen(self):
        pen = {"stroke": self.color(), "stroke_width": self.choice([0.2, 0.5, 1, 2.5, 6])}
        pen |= {"cap": self.choice(["butt", "round", "square"]), "join": self.choice(["miter", "round", "bevel"])}
        return pen | ({"dash": [self.length(0.5, 6), self.length(1, 9)]} if self.random() < 0.35 else {})

    def paint(self):
        colors = [self.color() for _ in range(self.randint(2, 3))]
        gradient = self.choice([{"linear": colors, "angle": self.length(0, 360)}, {"radial": colors}])
        flat = {"fill": self.color()}
        return self.choice([flat, flat, {"fill": gradient}, self.pen(), flat | self.pen()])

    def points(self):
        return [[self.length(0, SIDE), self.length(0, SIDE)] for _ in range(self.randint(2, 5))]

    def thing(self):
        box = {"cx": self.length(5, 45), "cy": self.length(5, 45)}
        box |= {"width": self.length(3, 40), "height": self.length(3, 40)}
        kind = self.choice(["rect", "ellipse", "star", "polygon", "line", "path", "image", "image", "piece"])
        if kind == "rect":
            return {"rect": box | self.paint() | {self.choice(["radius", "chamfer"]): self.choice([0, 2, 9])}}
        if kind == "ellipse":
            return {"ellipse": box | self.paint()}
        if kind == "star":
            return {"polygon": box | self.paint() | {"sides": self.randint(3, 7), "inner": self.length(0.3, 1)}}
        if kind == "polygon":
            return {"polygon": {"points": self.points() + self.points()[:1]} | self.paint()}
        if kind == "line":
            return {"line": {"points": self.points(), "arrow": self.choice(["none", "end"])} | self.pen()}
        if kind == "path":
            curve = "M0 0C14 -2 -2 12 10 10C4 14 -3 6 0 0Z M3 4L5 8L6 5Z"
            return {"path": box | self.paint() | {"d": curve, "view": [10, 10]}}
        if kind == "image":
            file = self.choice(["holed.png", "fading.png", "clouds.jpg", "pale.jpg", "drawing.svg"])
            return {"image": box | {"file": file, "fit": self.choice(["fit", "fill"]), "radius": self.choice([0, 8])}}
        return {"piece": box | {"component": "pictured"}}

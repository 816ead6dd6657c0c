"""What a box says that it holds."""

import pytest

import generator
from tests.support import Pdf, write

PARTS = {
    "cards": {"table": [{"name": "Ace", "copies": 28}], "size": "poker"},
    "minis": {"table": [{"name": "Map", "copies": 10}], "size": "mini-us"},
    "tiles": {"table": [{"name": "Sea", "copies": 12}], "shape": "hex", "cell": "45mm"},
    "tokens": {"table": [{"name": "Coin", "copies": 20}], "size": "20mm"},
}


@pytest.mark.parametrize(
    ("held", "words"),
    [(["cards", "minis"], "38 cards"), (["cards", "tokens"], "48 pieces"), (["tiles"], "12 pieces")],
)
def test_only_cards_are_called_cards(held, words):
    parts = {name: part | {"front": "builtin:common/token"} for name, part in PARTS.items()}
    pack = write({"pack.yaml": {"components": parts | {"box": {"kind": "tuck-box", "for": held}}}}, "game")
    text = Pdf(generator.kit(pack, only=["box"]).files[0]).text()
    assert words.upper() in text
    assert f"For {words} of" in text

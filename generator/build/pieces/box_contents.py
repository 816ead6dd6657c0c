"""What a box was sized for."""

from msgspec import Struct

from generator.core.phrases import Phrases
from generator.nets.tuck_box import Block


class BoxContents(Struct, frozen=True):
    phrase: str
    """The one that counts them."""
    count: int
    thickness: float
    """Of one, without its sleeve."""
    is_sleeved: bool
    dividers: int
    room: Block
    layers: int | None
    """Of a card, where `--backs` decided its thickness."""

    def in_words(self, phrases: Phrases) -> str:
        say = phrases.say
        words = say(
            "holds_sleeved" if self.is_sleeved else "holds",
            cards=say(self.phrase, count=self.count),
            thickness=_decimal(self.thickness, 2, phrases),
        )
        return f"{words} + {say('count_of_dividers', count=self.dividers)}" if self.dividers else words

    def inside(self, phrases: Phrases) -> str:
        return phrases.say("inside", size=" × ".join(_decimal(length, 1, phrases) for length in self.room))


def _decimal(number: float, places: int, phrases: Phrases) -> str:
    return f"{round(number, places):g}".replace(".", phrases.say("decimal_mark"))

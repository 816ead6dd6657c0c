"""What a pack says about itself: the words for its cover."""

import re
from typing import TypedDict

from generator.core.node import Node
from generator.core.phrases import ENGLISH, Phrases
from generator.core.problems import quote

KEYS = ("tagline", "players", "minutes", "time", "needs", "assembly", "notice", "credit", "as_built")
AS_BUILT_KEYS = ("players", "minutes", "needs", "assembly")
_MINUTES = re.compile(r"([1-9][0-9]{0,3})(?:\s*(?:-|–|to)\s*([1-9][0-9]{0,3}))?")


class About(TypedDict):
    tagline: str
    players: str
    time: str
    notice: str
    credit: str
    needs: list[str]
    assembly: list[str]


def read_about(node: Node) -> About:
    node.only(*KEYS)["as_built"].only(*AS_BUILT_KEYS)
    if node["minutes"].given and node["time"].given:
        node["time"].error("bad-value", "The playing time is given twice.", "Keep 'minutes', and remove 'time'.")
    return About(
        tagline=node["tagline"].text(""),
        players=node["players"].text(""),
        time=playing_time(node["minutes"].text(""), node["minutes"]) or node["time"].text(""),
        notice=node["notice"].text(""),
        credit=node["credit"].text(""),
        needs=[item.text() for item in node["needs"].items()],
        assembly=[item.text() for item in node["assembly"].items()],
    )


def playing_time(minutes: str, node: Node, phrases: Phrases = ENGLISH) -> str:
    """In words. A fault is reported at `node`."""
    if not minutes:
        return ""
    found = _MINUTES.fullmatch(minutes.strip())
    if not found or (found[2] and int(found[2]) <= int(found[1])):
        node.error("bad-value", f"{quote(minutes)} is no playing time.", "Write whole minutes: 20, or 20 to 30.")
        return ""
    if found[2]:
        return phrases.say("minutes_between", least=found[1], most=found[2])
    return phrases.say("minutes", count=int(found[1]))

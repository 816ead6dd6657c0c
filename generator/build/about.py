"""What a pack says about itself, for the kit as it is built."""

from generator.build.designs import NodeWatcher
from generator.core.node import Node
from generator.core.problems import BadValue
from generator.core.words import show
from generator.expressions.templates import compile_value
from generator.expressions.values import Scope
from generator.expressions.watching import watched_by
from generator.layout.budget import Budget
from generator.packs.about import About, playing_time
from generator.packs.model import Pack


def about_as_built(pack: Pack, scope: Scope, budget: Budget) -> About:
    """What `about.as_built` gives takes the place of the general words. An entry that comes out empty is dropped."""
    built, about = pack.node["about"]["as_built"], pack.about.copy()

    def words(node: Node) -> str:
        try:
            with watched_by(NodeWatcher(node, budget)):
                return show(compile_value(node.text("")).evaluate(scope)).strip()
        except BadValue as fault:
            node.reject(fault)
            return ""

    def entries(node: Node) -> list[str]:
        return [text for text in map(words, node.items()) if text]

    about["players"] = words(built["players"]) or about["players"]
    about["time"] = playing_time(words(built["minutes"]), built["minutes"]) or about["time"]
    if built["needs"].given:
        about["needs"] = entries(built["needs"])
    if built["assembly"].given:
        about["assembly"] = entries(built["assembly"])
    return about

"""What a pack says about itself, for the kit as it is built."""

from generator.build.pieces.designs import NodeWatcher
from generator.build.sources.project import Project
from generator.core.node import Node
from generator.core.problems import BadValue
from generator.core.words import show
from generator.expressions.templates import compile_value
from generator.expressions.values import Scope
from generator.expressions.watching import watched_by
from generator.layout.budget import Budget
from generator.packs.about import About, playing_time


def about_source(project: Project, *keys: str) -> Node:
    """The `about` of the build's language, if it has any of these keys, and else the pack's own."""
    if project.words and project.words.given:
        own = project.words["about"]
        if any(own[key].given or own["as_built"][key].given for key in keys):
            return own
    return project.pack.node["about"]


def about_as_built(project: Project, scope: Scope, budget: Budget) -> About:
    """What `about.as_built` gives takes the place of the general words. An entry that comes out empty is dropped."""
    built = {key: about_source(project, key)["as_built"][key] for key in ("players", "needs", "assembly")}
    about, timed = project.pack.about.copy(), about_source(project, "minutes", "time")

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
    general = playing_time(timed["minutes"].text(""), timed["minutes"], project.phrases) or about["time"]
    minutes = timed["as_built"]["minutes"]
    about["time"] = playing_time(words(minutes), minutes, project.phrases) or general
    if built["needs"].given:
        about["needs"] = entries(built["needs"])
    if built["assembly"].given:
        about["assembly"] = entries(built["assembly"])
    return about

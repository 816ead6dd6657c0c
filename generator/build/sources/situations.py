"""Handing a situation to its game's referee."""

from msgspec.structs import replace

from generator.build.sources.project import Project
from generator.build.sources.setups import check_envelope, settle_terms
from generator.core.node import Node
from generator.games.protocol import Answer
from generator.rules.chance import fresh_seed


def referee(project: Project, situation: Node, seed: object) -> Answer:
    game = project.rules("resolve")
    check_envelope(project, situation)
    terms = settle_terms(project, "resolve", seed, situation)
    if terms.seed is None:
        terms = replace(terms, seed=fresh_seed())
    answer = game.resolve(situation, terms)
    project.problems.stop_on_errors()
    return answer

"""What the routes share: the address that a request brings, and the refusal of a download."""

from collections.abc import Iterable

from flask import abort, jsonify, make_response, request

from generator.studio.choices import Choices
from generator.studio.reports import ProblemView
from generator.studio.sources import Source, Sources

_NO_SOURCE = "The studio doesn't have these files now. Drop them here again, or choose from All games."


def asked_choices() -> Choices:
    return Choices.read(request.query_string.decode("utf-8", "replace"))


def asked_source(sources: Sources, name: str | None = None) -> Source:
    """That of the address, unless the route has a `name` in its path."""
    return sources.get(name or request.args.get("source", "")) or abort(404, _NO_SOURCE)


def refuse_on_error(problems: Iterable[ProblemView]) -> None:
    for problem in problems:
        if problem["severity"] == "error":
            abort(make_response(jsonify(problems=[problem]), 409))

"""The routes of results. Their files and pictures are asked for by the address, and made again if they are gone."""

import io
from pathlib import PurePath

from flask import Flask, Response, abort, jsonify, request, send_file

from generator.studio.answering import asked_choices, asked_source, refuse_on_error
from generator.studio.builds import Builds
from generator.studio.gallery import draw_page
from generator.studio.results import changes
from generator.studio.results.tasks import KINDS, Task, Tasks, Wanted
from generator.studio.sources import Sources

_TYPES = {".pdf": "application/pdf", ".zip": "application/zip", ".json": "application/json", ".txt": "text/plain"}
_PAGE_PIXELS = 1600


def add_result_routes(app: Flask, sources: Sources, builds: Builds) -> None:
    tasks = Tasks(builds)

    def wanted(kind: str) -> Wanted:
        if kind not in KINDS:
            abort(404)
        return Wanted.read(kind, asked_source(sources), asked_choices(), request.args.to_dict())

    @app.post("/api/results/<kind>")
    def start_result(kind: str) -> Response:
        return jsonify(id=tasks.start(wanted(kind), request.args.get("replaces", "")).id)

    @app.get("/api/tasks/<name>")
    def result_state(name: str) -> Response:
        task = tasks.get(name)
        if task is None or task.superseded:
            abort(404, "That result is gone. Ask for it again.")
        if task.ends_soon() and not task.superseded:
            return jsonify(done=True, **task.report())
        return jsonify(progress=task.progress)

    @app.get("/api/results/<kind>/page-<int:number>.png")
    def result_page(kind: str, number: int) -> Response:
        outcome = tasks.finished(wanted(kind)).outcome
        if number not in outcome.pages:
            abort(404)
        return Response(
            draw_page(outcome.data, number - 1, outcome.page_size, False, _PAGE_PIXELS), mimetype="image/png"
        )

    @app.get("/api/results/<kind>/file")
    def result_file(kind: str) -> Response:
        task = tasks.finished(wanted(kind))
        outcome = task.outcome
        refuse_on_error(task.problems())
        if not outcome.name:
            abort(409, "There is nothing to download.")
        _remember(task)
        return send_file(io.BytesIO(outcome.data), _TYPES[PurePath(outcome.name).suffix], True, outcome.name)


def _remember(task: Task) -> None:
    if (whole := task.outcome.holds_whole_kit) is not None:
        changes.remember(task.wanted.source, task.outcome.name, task.outcome.manifest, whole=whole)

"""The routes of the page and of its builds. The others are added from their own files."""

import io
import re
from functools import cache
from pathlib import PurePath

from flask import Flask, Response, abort, jsonify, request, send_file, send_from_directory
from werkzeug.exceptions import HTTPException

from generator.core.picture_endings import PICTURE_SUFFIXES
from generator.core.problems import InputError, Problem, UsageError
from generator.studio.answering import asked_choices, asked_source, refuse_on_error
from generator.studio.builds import Build, Builds
from generator.studio.choices import usual_printing
from generator.studio.describing import cover_picture, describe
from generator.studio.drop_routes import add_drop_routes
from generator.studio.glances import Glances
from generator.studio.guard import guard
from generator.studio.languages import known_languages
from generator.studio.remembering import remember_printer
from generator.studio.results.changes import remember
from generator.studio.results.routes import add_result_routes
from generator.studio.sources import UPLOAD_BYTES, UPLOAD_FILES, Source, Sources
from generator.studio.table_choices import add_table_routes
from generator.studio.wording import for_page, usage_problem
from generator.tables.reading import SUFFIXES
from generator.text.shipped import builtin_path

_NEVER_CHANGES = {"Cache-Control": "private, max-age=86400, immutable"}
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Not the system's: Windows may call a script plain text, and browsers then refuse to run it."""
_FONTS = {"regular": ("sans", 0), "bold": ("sans", 1), "heading": ("slab", 1), "mono": ("mono", 0)}
_SIDES = {"small": 560, "large": 1800}


def create_app(sources: Sources, port: int) -> Flask:
    app = Flask(__name__, static_folder=None)
    builds, glances = Builds(), Glances()
    app.config.update(MAX_CONTENT_LENGTH=UPLOAD_BYTES, MAX_FORM_PARTS=UPLOAD_FILES)
    guard(app, port)
    _answer_faults_as_problems(app)
    add_drop_routes(app, sources)
    add_table_routes(app, sources)
    add_result_routes(app, sources, builds)

    def build_of(name: str) -> Build:
        return builds.get(name) or abort(404, "That build is gone. Reload the page.")

    @cache
    def cover_of(source: Source) -> bytes:
        return cover_picture(source.location)(800)

    @app.get("/")
    def page() -> Response:
        return static("index.html")

    @app.get("/static/<name>")
    def static(name: str) -> Response:
        return send_from_directory("static", name, mimetype=_TYPES.get(PurePath(name).suffix) or abort(404))

    @app.get("/fonts/<any(regular, bold, heading, mono):name>.ttf")
    def font(name: str) -> Response:
        return Response(builtin_path(*_FONTS[name]).read_bytes(), mimetype="font/ttf", headers=_NEVER_CHANGES)

    @app.get("/api/home")
    def home() -> Response:
        return jsonify(
            sources=[{"name": s.typed, **describe(s.location), "id": s.id, "kind": s.kind} for s in sources.listed()],
            printing=usual_printing(),
            languages=known_languages(),
            upload={"bytes": UPLOAD_BYTES, "suffixes": SUFFIXES + PICTURE_SUFFIXES},
        )

    @app.post("/api/settings")
    def save_settings() -> Response:
        remember_printer(asked_choices())
        return jsonify(printing=usual_printing())

    @app.get("/api/sources/<name>/cover.png")
    def cover(name: str) -> Response:
        source = asked_source(sources, name)
        return Response(cover_of(source), mimetype="image/png") if source.kind == "game" else abort(404)

    @app.get("/api/sources/<name>/stamp")
    def stamp(name: str) -> Response:
        return jsonify(stamp=asked_source(sources, name).stamp())

    @app.post("/api/builds")
    def start() -> Response:
        build = builds.start(asked_source(sources), asked_choices(), request.args.get("replaces", ""))
        return jsonify(id=build.id, command=build.foreseen_command)

    @app.post("/api/glance")
    def glance() -> Response:
        places = {int(place) for place in re.findall("[0-9]{1,9}", request.args.get("seen", ""))}
        return jsonify(pieces=glances.at(asked_source(sources), asked_choices(), places))

    @app.get("/api/builds/<name>")
    def state(name: str) -> Response:
        build = build_of(name)
        if build.ends_soon():
            return jsonify(done=True, **build.report)
        return jsonify(progress=build.progress)

    @app.get("/api/builds/<name>/kit.pdf")
    def pdf(name: str) -> Response:
        return _pdf_of(build_of(name))

    @app.get("/api/kit.pdf")
    def pdf_by_address() -> Response:
        build = builds.finished(asked_source(sources), asked_choices())
        refuse_on_error(build.report["problems"])
        return _pdf_of(build)

    @app.get("/api/pictures/<key>-<any(small, large):size>.png")
    def picture(key: str, size: str) -> Response:
        draw = builds.picture(key) or glances.picture(key) or abort(404)
        return Response(draw(_SIDES[size]), mimetype="image/png", headers=_NEVER_CHANGES)

    return app


def _pdf_of(build: Build) -> Response:
    if not (build.done.is_set() and build.preview and build.report["ok"]):
        abort(409, "This build has errors, or is not finished.")
    if not build.choices.pieces:
        remember(build.source, build.file_name, build.preview.manifest(), whole=not build.preview.data["only"])
    return send_file(io.BytesIO(build.preview.pdf), "application/pdf", True, build.file_name)


def _answer_faults_as_problems(app: Flask) -> None:
    @app.errorhandler(InputError)
    def bad_input(error: InputError) -> tuple[Response, int]:
        return jsonify(problems=[for_page(problem.to_json()) for problem in error.problems]), 400

    @app.errorhandler(UsageError)
    def bad_choice(error: UsageError) -> tuple[Response, int]:
        return jsonify(problems=[for_page(usage_problem(error).to_json())]), 400

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[Response, int]:
        problem = Problem("error", "bad-request", error.description or error.name, "")
        if error.code == 413:
            message = f"An upload is at most {UPLOAD_BYTES // 10**6} MB, in {UPLOAD_FILES} files."
            problem = Problem("error", "limit", message, "Open it where it lies: pnpkit studio FILE")
        return jsonify(problems=[problem.to_json()]), error.code or 500

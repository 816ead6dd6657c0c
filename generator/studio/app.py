"""The routes, and who may use them."""

import io
import re
from functools import cache
from pathlib import PurePath

from flask import Flask, Response, abort, jsonify, make_response, request, send_file, send_from_directory
from werkzeug.exceptions import HTTPException

from generator.core.problems import InputError, Problem, UsageError
from generator.studio.builds import Build, Builds, stamp_of
from generator.studio.choices import Choices, usual_printing
from generator.studio.drop_routes import add_drop_routes
from generator.studio.glances import Glances
from generator.studio.languages import known_languages
from generator.studio.preview import cover_picture, describe
from generator.studio.remembering import remember_printer
from generator.studio.results.changes import remember
from generator.studio.results.routes import add_result_routes
from generator.studio.sources import PICTURES, TABLES, UPLOAD_BYTES, UPLOAD_FILES, Source, Sources
from generator.studio.table_choices import add_table_routes
from generator.studio.wording import for_page, usage_problem
from generator.text.shipped import builtin_path

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_NEVER_CHANGES = {"Cache-Control": "private, max-age=86400, immutable"}
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Not the system's: Windows may call a script plain text, and browsers then refuse to run it."""
_FONTS = {"regular": ("sans", 0), "bold": ("sans", 1), "heading": ("slab", 1), "mono": ("mono", 0)}
_SIDES = {"small": 560, "large": 1800}
_NO_SOURCE = "The studio doesn't have these files now. Drop them here again, or choose from All games."
_WAIT_SECONDS = 0.15
"""Seconds that a question about a build waits for its end, before it is answered with the progress."""


def create_app(sources: Sources, port: int) -> Flask:
    app, builds = Flask(__name__, static_folder=None), Builds()
    glances = Glances()
    app.config.update(MAX_CONTENT_LENGTH=UPLOAD_BYTES, MAX_FORM_PARTS=UPLOAD_FILES)
    _guard(app, port)
    add_drop_routes(app, sources)
    add_table_routes(app, sources)

    def source_of(name: str) -> Source:
        return sources.get(name) or abort(404, _NO_SOURCE)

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
            upload={"bytes": UPLOAD_BYTES, "suffixes": TABLES + PICTURES},
        )

    @app.post("/api/settings")
    def save_settings() -> Response:
        remember_printer(Choices.read(request.query_string.decode("utf-8", "replace")))
        return jsonify(printing=usual_printing())

    @app.get("/api/sources/<name>/cover.png")
    def cover(name: str) -> Response:
        source = source_of(name)
        return Response(cover_of(source), mimetype="image/png") if source.kind == "game" else abort(404)

    @app.get("/api/sources/<name>/stamp")
    def stamp(name: str) -> Response:
        return jsonify(stamp=stamp_of(source_of(name)))

    @app.post("/api/builds")
    def start() -> Response:
        choices = Choices.read(request.query_string.decode("utf-8", "replace"))
        source = source_of(request.args.get("source", ""))
        build = builds.start(source, choices, request.args.get("replaces", ""))
        return jsonify(id=build.id, command=build.foreseen_command)

    @app.post("/api/glance")
    def glance() -> Response:
        choices = Choices.read(request.query_string.decode("utf-8", "replace"))
        places = {int(place) for place in re.findall("[0-9]{1,9}", request.args.get("seen", ""))}
        return jsonify(pieces=glances.at(source_of(request.args.get("source", "")), choices, places))

    @app.get("/api/builds/<name>")
    def state(name: str) -> Response:
        build = build_of(name)
        if build.done.wait(_WAIT_SECONDS):
            return jsonify(done=True, **build.report)
        return jsonify(progress=build.progress)

    @app.get("/api/builds/<name>/kit.pdf")
    def pdf(name: str) -> Response:
        return _pdf_of(build_of(name))

    @app.get("/api/kit.pdf")
    def pdf_by_address() -> Response:
        choices = Choices.read(request.query_string.decode("utf-8", "replace"))
        build = builds.finished(source_of(request.args.get("source", "")), choices)
        if errors := [problem for problem in build.report["problems"] if problem["severity"] == "error"]:
            return make_response(jsonify(problems=errors[:1]), 409)
        return _pdf_of(build)

    @app.get("/api/pictures/<key>-<any(small, large):size>.png")
    def picture(key: str, size: str) -> Response:
        draw = builds.picture(key) or glances.picture(key) or abort(404)
        return Response(draw(_SIDES[size]), mimetype="image/png", headers=_NEVER_CHANGES)

    add_result_routes(app, source_of, builds)
    return app


def _pdf_of(build: Build) -> Response:
    if not (build.done.is_set() and build.preview and build.report["ok"]):
        abort(409, "This build has errors, or is not finished.")
    if not build.choices.pieces:
        remember(build.source, build.file_name, build.preview.manifest(), whole=not build.preview.data["only"])
    return send_file(io.BytesIO(build.preview.pdf), "application/pdf", True, build.file_name)


def _guard(app: Flask, port: int) -> None:
    """Any web page can send requests to loopback, or point a name of its own at it."""
    hosts = {f"127.0.0.1:{port}", f"localhost:{port}"}
    if port == 80:
        hosts |= {"127.0.0.1", "localhost"}

    @app.before_request
    def only_our_page() -> None:
        host = request.headers.get("Host", "").lower()
        if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403, "The studio answers only its own page.")
        # A picture or a link on another site sends no Origin. It may lead to the page, and to nothing else.
        if request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and request.path != "/":
            abort(403, "The studio answers only its own page.")

    @app.after_request
    def restricted(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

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

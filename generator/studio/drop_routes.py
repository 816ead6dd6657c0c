"""The routes that take files in."""

from pathlib import Path

from flask import Flask, Response, abort, jsonify, request

from generator.core.picture_endings import has_picture_ending
from generator.core.problems import quote, refuse
from generator.core.words import listing
from generator.studio.arranging import SeveralTables, arrange
from generator.studio.drops import DROP_BYTES, DROP_FILES, WORKING_FILES, Files, Name
from generator.studio.named_pictures import cells_of, named_among
from generator.studio.setup_drops import setup_address
from generator.studio.sources import Source, Sources, is_table
from generator.studio.uploads import id_start

_PIECE_BYTES = 8_000_000


def add_drop_routes(app: Flask, sources: Sources) -> None:
    uploads = sources.uploads

    def opened(name: str) -> Response:
        onto = request.args.get("onto", "")
        earlier = uploads.get(onto)
        with uploads.receiving(name) as drop:
            drop.unpack()
            if address := setup_address(drop.files, sources, onto):
                uploads.end(name)
                return jsonify(id=address["source"], address=address)
            _check_not_for(sources.get(onto), drop.files)
            content = arrange(drop.files, earlier.content if earlier else None, request.args.get("table", ""))
            upload = uploads.keep(content)
        uploads.end(name)
        return jsonify(id=upload.id, added=content.is_added or onto.startswith(id_start(content)))

    @app.post("/api/drops")
    def begin_drop() -> Response:
        limits = {"bytes": DROP_BYTES, "files": DROP_FILES, "piece": _PIECE_BYTES}
        return jsonify(id=uploads.begin(), unused=WORKING_FILES, **limits)

    @app.put("/api/drops/<name>")
    def add_to_drop(name: str) -> Response:
        with uploads.receiving(name) as drop:
            drop.add(request.args.get("name", ""), request.stream, request.args.get("at", 0, int))
        return jsonify({})

    @app.post("/api/drops/<name>")
    def open_drop(name: str) -> Response:
        try:
            return opened(name)
        except SeveralTables as several:
            return jsonify(tables=several.names)

    @app.delete("/api/drops/<name>")
    def cancel_drop(name: str) -> Response:
        uploads.end(name)
        return jsonify({})

    @app.get("/api/uploads/<name>")
    def about_upload(name: str) -> Response:
        content = (uploads.get(name) or abort(404)).content
        return jsonify(pictures=sum(has_picture_ending(file.name) for file in content.files), note=content.note)

    @app.post("/api/uploads")
    def upload() -> Response:
        """A small drop, in one request."""
        files, name = request.files.getlist("files"), uploads.begin()
        with uploads.receiving(name) as drop:
            for file in files:
                drop.add(file.filename or "", file.stream)
        try:
            return opened(name)
        except SeveralTables as several:
            uploads.end(name)
            message = f"That is {len(several.names)} tables: {listing(map(quote, several.names[:5]))}."
            refuse("wrong-type", message, "Send one, with its pictures.")


def _check_not_for(source: Source | None, files: Files) -> None:
    """A followed table's art would otherwise open as finished cards."""
    if source is None or source.kind != "pack" or not is_table(source.location):
        return
    table = Path(source.location)
    are_pictures = all(has_picture_ending(name.name) for name in files)
    if are_pictures and named_among(files, cells_of({Name(table.name): table})):
        hint = f"Put the pictures in the folder of {quote(table.name)}, and they will show here."
        refuse("bad-request", "The studio follows this table where it lies, and never changes your folders.", hint)

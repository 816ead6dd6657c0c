"""Only what changed since an earlier download. Their manifests are in the cache, so they outlast the studio."""

import hashlib
import json
import os
import threading
import time
from typing import NotRequired, TypedDict

from msgspec.structs import replace

from generator.build.settings import settle
from generator.commands.kit import kit
from generator.core.problems import Problems, UsageError
from generator.files import cache
from generator.studio.results.order import Order, Outcome
from generator.studio.sources import Source

_REMEMBERED = 12
_LOCK = threading.Lock()


class Download(TypedDict):
    id: str
    name: str
    time: float
    whole: bool
    """Whether it stands for all the parts of a kit."""
    paper: NotRequired[str]
    ink: NotRequired[str]
    language: NotRequired[str]


def _key(source: Source) -> list[str]:
    """A table that is dropped again is a new upload, but keeps its name."""
    return [source.kind, os.path.abspath(source.location) if source.kind == "pack" else source.typed]


def downloads_of(source: Source) -> list[Download]:
    """The latest first."""
    downloads: list[Download] = json.loads(cache.recall("downloads", _key(source)) or "[]")
    return downloads


def remember(source: Source, name: str, manifest: bytes, *, whole: bool) -> None:
    download = Download(id=hashlib.sha256(manifest).hexdigest()[:12], name=name, time=time.time(), whole=whole)
    build = json.loads(manifest)["build"]
    download.update({"paper": build["paper"], "ink": build["ink"], "language": build["language"]})
    with _LOCK:
        cache.keep("manifest", download["id"], manifest)
        others = [each for each in downloads_of(source) if each["id"] != download["id"]]
        cache.keep("downloads", _key(source), json.dumps([download, *others][:_REMEMBERED]).encode())


def changes(order: Order) -> Outcome:
    downloads = downloads_of(order.source)
    earlier = _chosen(downloads, order)
    manifest = cache.recall("manifest", earlier["id"]) if earlier else None
    if not (earlier and manifest):
        if order.own.get("since"):
            raise UsageError("--since: The studio no longer remembers that download.")
        return Outcome(shown={"downloads": []})
    (path := order.folder / "earlier.json").write_bytes(manifest)
    arguments = order.arguments("kit")
    result = kit(order.source.location, since=path, only=order.only, essentials=order.choices.essentials, **arguments)
    outcome = order.as_pdf(result)
    titles = {name: component.title for name, component in order.project.pack.components.items()}
    secrets = [name for name, component in order.project.pack.components.items() if component.secret]
    shown = {
        **result.data["since"],
        "downloads": downloads,
        "earlier": earlier,
        "taken_out": json.loads(manifest).get("take_out", []),
        "titles": titles,
        "secrets": secrets,
        "secret": any(piece["component"] in secrets for piece in json.loads(outcome.manifest)["pieces"]),
    }
    return replace(outcome, notes=result.data["notes"], shown=shown, holds_whole_kit=earlier["whole"])


def _chosen(downloads: list[Download], order: Order) -> Download | None:
    """The latest that is of this set: one in another ink or language is another, and a part alone is not all of it."""
    if wanted := order.own.get("since"):
        return next((each for each in downloads if each["id"] == wanted), None)
    settings = settle(order.printing, Problems())
    language = settings.language or order.project.pack.language or "en"

    def likeness(download: Download) -> tuple[bool, bool, bool]:
        is_same_language = (download.get("language") or "en") == language
        return download["whole"], download.get("ink", settings.ink) == settings.ink, is_same_language

    return max(downloads, key=likeness, default=None)

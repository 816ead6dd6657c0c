"""Only what changed since an earlier download. Their manifests are in the cache, so they outlast the studio."""

import hashlib
import json
import os
import threading
import time
from dataclasses import replace
from typing import TypedDict

from generator.commands.kit import kit
from generator.core.problems import UsageError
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


def _key(source: Source) -> list[str]:
    """A table that is dropped again is a new upload, but keeps its name."""
    return [source.kind, os.path.abspath(source.location) if source.kind == "pack" else source.typed]


def downloads_of(source: Source) -> list[Download]:
    """The latest first."""
    downloads: list[Download] = json.loads(cache.recall("downloads", _key(source)) or "[]")
    return downloads


def remember(source: Source, name: str, manifest: bytes, *, whole: bool) -> None:
    download = Download(id=hashlib.sha256(manifest).hexdigest()[:12], name=name, time=time.time(), whole=whole)
    with _LOCK:
        cache.keep("manifest", download["id"], manifest)
        others = [each for each in downloads_of(source) if each["id"] != download["id"]]
        cache.keep("downloads", _key(source), json.dumps([download, *others][:_REMEMBERED]).encode())


def changes(order: Order) -> Outcome:
    downloads = downloads_of(order.source)
    earlier = _chosen(downloads, order.own.get("since"))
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


def _chosen(downloads: list[Download], wanted: str | None) -> Download | None:
    """One part that was printed again is not all that its owner holds, so it counts only if there is no other."""
    if wanted:
        return next((each for each in downloads if each["id"] == wanted), None)
    return next((each for each in downloads if each["whole"]), downloads[0] if downloads else None)

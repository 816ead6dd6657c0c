"""The setup of an address: dealt by its seed, dealt around its pins, or from a file that it holds whole."""

import base64
import json
import zlib
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from generator.build.sources.pins import pinned_setup
from generator.build.sources.project import Project
from generator.build.sources.setups import read_setup
from generator.core.node import Node
from generator.core.problems import UsageError, refuse
from generator.files.documents import parse_document
from generator.games.protocol import Setup
from generator.studio.choices import Choices

_MOST_LETTERS, _MOST_BYTES = 30_000, 1_000_000


class AddressedSetup(NamedTuple):
    setup: Setup[object]
    """As it prints. One that was dealt around pins has no seed, since none would deal it."""
    seed: str | None
    """For the address."""


def setup_of(project: Project, choices: Choices) -> AddressedSetup:
    seed, kept = choices.seed, dict(choices.kept)
    if choices.setup:
        document = _unpacked(choices.setup, project)
        is_open = project.rules("set up").has_open_places(document)
        setup = read_setup(project, document, "kit", seed if is_open else None)
        return AddressedSetup(setup, setup.seed)
    setup = pinned_setup(project, seed, kept)
    return AddressedSetup(replace(setup, seed=None) if kept else setup, setup.seed)


def packed(document: Mapping[str, object]) -> str:
    """For the address, so that a bookmark of it needs no file."""
    data = json.dumps(document, ensure_ascii=False).encode("utf-8", "replace")
    text = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    if len(text) > _MOST_LETTERS or len(data) > _MOST_BYTES:
        refuse("limit", "This setup is too large for the studio.", "Print it with: pnpkit kit GAME --setup FILE")
    return text


def _unpacked(text: str, project: Project) -> Node:
    unpacker = zlib.decompressobj()
    try:
        written = unpacker.decompress(base64.urlsafe_b64decode(f"{text}=="), _MOST_BYTES).decode()
    except (ValueError, zlib.error):
        written = ""
    if not (written and unpacker.eof):
        raise UsageError("--setup: The address has only a part of the setup. Drop its file here again.")
    return parse_document(written, "the setup file", project.problems)

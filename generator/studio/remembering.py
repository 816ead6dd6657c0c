"""Writes the printer's settings into the settings file. All else in it stays as it was typed, comments too."""

import codecs
import os
import shutil
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn

import yaml

from generator.build.settings import settings_path, settle
from generator.core.problems import InputError, Problems, refuse
from generator.files.documents import parse_document
from generator.studio.choices import Choices, as_in_address

_OF_THE_PRINTER = ("paper", "ink", "backs", "flip", "offset")
_LOCK = threading.Lock()


def remember_printer(choices: Choices) -> None:
    """A wrong choice, or a fault in the file, is raised before anything is written."""
    with _LOCK:
        settled = settle(choices.print_flags, Problems()).to_json()
        values = {key: as_in_address(settled[key]) for key, _ in choices.printing if key in _OF_THE_PRINTER}
        path = settings_path().resolve()
        try:
            before = path.read_bytes() if path.exists() else b""
            mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
            text = before.removeprefix(mark).decode()
            after = _with_values(text, values)
            if _held(after) != _held(text) | values:
                _by_hand("The studio can't change it without disturbing the rest", values)
            _write(path, mark + after.encode())
        except (UnicodeError, yaml.YAMLError, InputError):
            _by_hand("The studio can't change it without disturbing the rest", values)
        except OSError as error:
            _by_hand(error.strerror or "It can't be written", values)


def _by_hand(reason: str, values: Mapping[str, str]) -> NoReturn:
    lines = "; ".join(f"{key}: {value}" for key, value in values.items())
    refuse("cannot-write", f"{settings_path()} is left as it was. {reason}.", f"Put these in it yourself: {lines}")


def _held(text: str) -> dict[str, object]:
    return {key: node.value for key, node in parse_document(text, "", Problems()).entries().items()}


def _with_values(text: str, values: Mapping[str, str]) -> str:
    root = yaml.compose(text, yaml.BaseLoader)
    entries = root.value if isinstance(root, yaml.MappingNode) else []
    is_in_braces = isinstance(root, yaml.MappingNode) and root.flow_style
    # There, a comma would end the value.
    absent = {key: f'"{value}"' if is_in_braces else value for key, value in values.items()}
    for key, node in reversed(entries):
        if key.value in absent:
            # A list with an item to a line ends only where the next key begins.
            last = node.value[-1] if isinstance(node, yaml.SequenceNode) and not node.flow_style else node
            text = f"{text[: key.end_mark.index]}: {absent.pop(key.value)}{text[last.end_mark.index :]}"
    if root and is_in_braces:
        inside = root.start_mark.index + 1
        return text[:inside] + "".join(f"{key}: {value}, " for key, value in absent.items()) + text[inside:]
    newline = "\r\n" if "\r\n" in text else "\n"
    if absent and text and not text.endswith("\n"):
        text += newline
    indent = " " * entries[0][0].start_mark.column if entries else ""
    return text + "".join(f"{indent}{key}: {value}{newline}" for key, value in absent.items())


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all."""
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise PermissionError(0, "It is read-only")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)

"""What a release offers, in the form in which the files beside this one recorded it."""

import dataclasses
import inspect
import json
from collections import Counter
from pathlib import Path

import click

import generator
from generator.cli import main


def flags():
    """For each command, its arguments and flags."""
    return {
        f"pnpkit {name}": [_parameter(parameter) for parameter in command.params]
        for name, command in main.commands.items()
    }


def _parameter(parameter):
    is_flag = isinstance(parameter, click.Option)
    return {
        "names": parameter.opts if is_flag else [],
        "required": parameter.required,
        "takes_value": not (is_flag and parameter.is_flag),
        "many": parameter.multiple or parameter.nargs == -1,
        "choices": list(getattr(parameter.type, "choices", ())),
    }


def signatures():
    """For each public function and class, its parameters."""
    found = {}
    for name in generator.__all__:
        thing = getattr(generator, name)
        if inspect.isfunction(thing) or dataclasses.is_dataclass(thing) or "__init__" in vars(thing):
            parameters = inspect.signature(thing).parameters.values()
        else:
            parameters = []
        found[name] = [[p.name, p.kind.name, None if p.default is p.empty else repr(p.default)] for p in parameters]
    return found


def pieces(folder):
    """How many pieces of each component and name a kit has."""
    entries = json.loads(Path(folder, "manifest.json").read_text("utf-8"))["pieces"]
    names = {entry["piece"]: f"{entry['component']}: {entry['name']}" for entry in entries}
    return dict(Counter(names.values()))


def without_prose(answer):
    """The words of a referee's steps may change."""
    if isinstance(answer, dict):
        return {key: without_prose(value) for key, value in answer.items() if key not in ("steps", "reasons")}
    return [without_prose(item) for item in answer] if isinstance(answer, list) else answer

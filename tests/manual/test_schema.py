import json
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from generator.build.schemas import schema_files
from generator.core.problems import Problems
from generator.files.documents import read_document
from tests.manual.schemas import FOLDER
from tests.support import write

ROOT = FOLDER.parents[1]
SHIPPED = sorted(path for folder in ("data", "templates") for path in ROOT.glob(f"{folder}/*/*.yaml"))


@cache
def validator(kind):
    return Draft7Validator(json.loads((FOLDER / f"{kind}.schema.json").read_text("utf-8")))


def load(path):
    return read_document(path, path.name, Problems()).value


def faults(kind, document):
    return [f"{error.json_path}: {error.message:.200}" for error in validator(kind).iter_errors(document)]


@pytest.mark.parametrize("name", schema_files())
def test_the_published_schema_is_current(name):
    published = json.loads((FOLDER / name).read_text("utf-8"))
    Draft7Validator.check_schema(published)
    assert published == json.loads(schema_files()[name]), "Run: python -m tests.manual.schemas"


def test_every_shipped_pack_and_layout_is_accepted():
    found = {}
    for path in SHIPPED:
        document = load(path)
        if path.name == "pack.yaml":
            found[path] = faults("pack", document)
        elif path.parts[-3] == "templates" or any(key in document for key in ("elements", "flow", "extends")):
            found[path] = faults("layout", document)
    assert len(found) > 5
    assert {str(path): wrong for path, wrong in found.items() if wrong} == {}


TYPOS = [
    ("layout", "elements: [{text: {text: Hi, size: 12pt}}]", "elements", "elemnts"),
    ("layout", "elements: [{text: {text: Hi}}]", "{text: {", "{txt: {"),
    ("layout", "elements: [{text: {text: Hi, min_size: 8pt}}]", "min_size", "minsize"),
    ("layout", "elements: [{text: {text: Hi, align: left}}]", "left", "lfet"),
    ("layout", "elements: [{text: {text: Hi, align: '{{ side }}'}}]", "text: Hi, ", ""),
    ("layout", "elements: [{rect: {width: 50% - 2mm}}]", "mm", "px"),
    ("layout", "elements: [{rect: {fill: {linear: [red, blue]}}}]", "linear", "liner"),
    ("layout", "elements: [{rect: {low: {fill: none}}}]", "fill", "fil"),
    ("layout", "elements: [{rect: {low: keep}}]", "keep", "kep"),
    ("layout", "elements: [{row: [{column: {elements: [{icon: star}]}}]}]", "icon", "ikon"),
    ("layout", "{styles: {big: {size: 20}}}", "size", "sise"),
    ("pack", "{name: A, components: {a: {front: a.yaml}}}", "name", "nmae"),
    ("pack", "{format: 1, components: {a: {front: a.yaml}}}", "1", "2"),
    ("pack", "components: {a: {front: a.yaml, hidden: true}}", "hidden", "hiden"),
    ("pack", "components: {a: {front: a.yaml, shape: round}}", "round", "rund"),
    ("pack", "components: {a: {front: {elements: [{text: Hi}]}}}", "text", "txt"),
    ("pack", "components: {a: {front: a.yaml, table: a.csv, columns: {n: {type: integer}}}}", "integer", "int"),
    ("pack", "{theme: {colors: {a: red}}, components: {a: {front: a.yaml}}}", "colors", "colours"),
]


@pytest.mark.parametrize(("kind", "source", "right", "wrong"), TYPOS)
def test_a_typo_is_rejected(kind, source, right, wrong):
    write({"right.yaml": source, "wrong.yaml": source.replace(right, wrong)})
    assert faults(kind, load(Path("right.yaml"))) == []
    assert faults(kind, load(Path("wrong.yaml")))

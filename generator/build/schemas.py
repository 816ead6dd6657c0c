"""JSON Schemas of packs and layouts, for editors, made from the tables that the readers themselves use.

A schema knows keys and choices, in their proper spelling. Whether a value prints well is for `check` to say.
"""

import json
import re
from collections.abc import Iterable, Mapping

from generator.art import icons
from generator.core import options
from generator.core.lengths import AMOUNT, SIZES, UNITS
from generator.core.phrases import ENGLISH
from generator.core.shapes import SHAPES
from generator.files.formats import FORMAT
from generator.layout import inheritance
from generator.layout.elements import CONTROL, KINDS
from generator.layout.face import AnyKind
from generator.layout.properties import LayoutSettings, PropertyType, types_in
from generator.layout.type_props import InlineProps
from generator.packs import about, folded, loader, theme
from generator.packs.model import COMMANDS, EXPORT_KINDS, PAGE_SIZES, WORDS_KEYS
from generator.rules.declared.maps import BOARD_KEYS
from generator.rules.declared.reading import DEAL_KEYS, ODDS_KEYS
from generator.rules.declared.rule import RULE_KEYS, SEVERITIES
from generator.tables import columns
from generator.text import fonts, shipped

Schema = Mapping[str, object]
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_INTEGER: Schema = {"type": "integer"}
_FLAG: Schema = {"enum": [True, False, "yes", "no"]}
_FORMAT: Schema = {"type": "integer", "minimum": 1, "maximum": FORMAT}
_DEEP = re.compile(r"\n {8,}|\n {7}(?=[\]}])")
"""The line breaks inside one property of an element, which would make the files three times as long."""


def schema_files() -> dict[str, bytes]:
    """By file name. Each stands alone."""
    shared = _layout_definitions()
    head = {"$schema": "http://json-schema.org/draft-07/schema#"}
    schemas = {
        "pack.schema.json": {**head, "title": "pnpkit pack", **_pack(), "definitions": shared},
        "layout.schema.json": {**head, "title": "pnpkit layout", "allOf": [_ref("layout")], "definitions": shared},
    }
    return {name: _DEEP.sub("", json.dumps(schema, indent=1)).encode() + b"\n" for name, schema in schemas.items()}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _either(*choices: Schema) -> dict[str, object]:
    return {"anyOf": list(choices)}


def _object(keys: Iterable[str], **known: Schema) -> dict[str, object]:
    """Only these keys. One that isn't described takes a plain value."""
    return {"type": "object", "properties": {key: known.get(key, _TEXT) for key in keys}, "additionalProperties": False}


def _named(value: Schema) -> dict[str, object]:
    return {"type": "object", "additionalProperties": value}


def _some(item: Schema) -> Schema:
    """A list, or one item alone."""
    return {"if": {"type": "array"}, "then": {"items": item}, "else": item}


def _mapping_or(mapping: Schema, other: Schema) -> Schema:
    """Unlike anyOf, this lets an editor point at the one wrong key."""
    return {"if": {"type": "object"}, "then": mapping, "else": other}


def _one_of(choices: Iterable[str]) -> Schema:
    return {"enum": list(choices)}


def _value(kind: PropertyType) -> Schema:
    return _either(_one_of(kind.choices), _ref("template")) if kind.choices else _ref(f"{kind.name}-value")


def _value_definitions() -> dict[str, Schema]:
    template, number = _ref("template"), {"type": "number"}
    fixed = rf"{AMOUNT}\s*({'|'.join(UNITS)})?"
    length = {"type": "string", "pattern": rf"^\s*(auto|[+-]?{fixed}|-?{AMOUNT}%\s*([+-]\s*{fixed})?)\s*$"}
    stops = _either({"type": "array", "minItems": 2, "items": {"type": "string"}}, template)
    gradient = _object(("linear", "radial", "angle"), linear=stops, radial=stops, angle=_ref("number-value"))
    values: dict[str, Schema] = {
        "length": _either(number, length, template),
        "lengths": {"type": ["number", "string", "array"], "items": _ref("length-value")},
        "number": _either(number, {"type": "string", "pattern": f"^[+-]?{AMOUNT}$"}, template),
        "flag": _either(_FLAG, template),
        "color": {"type": "string"},
        "paint": _mapping_or(gradient, {"type": "string"}),
        "text": _TEXT,
        "points": {"type": ["string", "array"]},
        "list": {"type": ["string", "number", "array", "object"]},
        "mapping": _either({"type": "object"}, template),
    }
    return {"template": {"type": "string", "pattern": r"\{\{"}, **{f"{k}-value": v for k, v in values.items()}}


def _properties(kind: AnyKind) -> dict[str, Schema]:
    return {key: _value(value) for key, value in kind.property_types().items()}


def _low(properties: dict[str, Schema]) -> Schema:
    changes = {"propertyNames": _one_of(properties)}
    return _mapping_or(changes, _one_of(("keep", "hide", "only")))


def _element(kind: AnyKind) -> Schema:
    own = _properties(kind)
    control: dict[str, Schema] = {
        "style": _some(_TEXT),
        "repeat": _ref("list-value"),
        "let": {"type": "object"},
        "low": _low(own),
    }
    inner = {"elements": _ref("elements")} if kind.container else {}
    body = _object((*own, *CONTROL, *inner), **own, **control, **inner)
    if kind.required:
        # An element with an id may amend an inherited one, which has the rest.
        body["anyOf"] = [{"required": list(kind.required)}, {"required": ["id"]}]
    bare = (own | inner).get(kind.shorthand, {"type": "object"})
    return _mapping_or(body, bare if kind.required else _either(bare, {"type": "null"}))


def _layout_definitions() -> dict[str, Schema]:
    styled: dict[str, list[Schema]] = {}
    for kind in KINDS.values():
        for key, value in _properties(kind).items():
            if value not in styled.setdefault(key, []):
                styled[key].append(value)
    style = {key: found[0] if len(found) == 1 else _either(*found) for key, found in styled.items()}
    element = _object(KINDS, **{name: _element(kind) for name, kind in KINDS.items()})
    parameters: dict[str, Schema] = {"required": _some({"type": "string"}), "defaults": {"type": "object"}}
    declares = _either(*({"type": "object", "required": [key]} for key in (*parameters, "elements")))
    declared = _object((*parameters, "elements"), **parameters, elements=_ref("elements")) | {"required": ["elements"]}
    layout = _object(
        ("$schema", *inheritance.KEYS),
        **parameters,
        format=_FORMAT,
        extends=_some({"type": "string"}),
        let={"type": "object"},
        styles=_ref("styles"),
        parts=_named({"if": declares, "then": declared, "else": _ref("elements")}),
        elements=_ref("elements"),
        flow=_ref("elements"),
        **{key: _value(kind) for key, kind in types_in(LayoutSettings).items()},
    )
    return {
        "layout": layout,
        "elements": _some(_ref("element")),
        "element": element | {"minProperties": 1, "maxProperties": 1},
        "styles": _named(_object((*style, "low"), **style, low=_low(style))),
        **_value_definitions(),
    }


def _declared() -> dict[str, Schema]:
    rules = _some(_mapping_or(_object(RULE_KEYS, severity=_one_of(SEVERITIES)) | {"required": ["that"]}, _TEXT))
    sizes: Schema = {"type": ["string", "array"], "items": _INTEGER}
    board = _object(BOARD_KEYS, line=_INTEGER, ring=_INTEGER, square=sizes, hex=sizes, fixed=_named(_TEXT))
    deal_keys = dict.fromkeys(key for keys in DEAL_KEYS.values() for key in keys)
    odds_keys = dict.fromkeys(key for keys in ODDS_KEYS.values() for key in keys)
    deal = _object(deal_keys, require=rules, replace=_FLAG, board=_mapping_or(board, {"type": "string"}))
    return {"checks": rules, "deal": _named(deal), "odds": _named(_object(odds_keys))}


def _pack() -> Schema:
    texts, commands, layout = _some(_TEXT), _some(_one_of(COMMANDS)), _mapping_or(_ref("layout"), {"type": "string"})
    number = {"type": "number"}
    column = _object(
        columns.KEYS,
        type=_one_of(columns.TYPES),
        min=number,
        max=number,
        one_of=texts,
        unique=_FLAG,
        chart=_FLAG,
        required=_FLAG,
        default=texts,
    )
    table: dict[str, Schema] = {"table": {"type": ["string", "array"]}, "columns": _named(column), "header": _FLAG}
    table |= {"expand": _FLAG, "breaks": {"type": ["boolean", "string"]}, "block": {"type": ["integer", "string"]}}
    length: Schema = {"type": ["string", "number"]}
    component = _object(
        loader.COMPONENT_KEYS,
        **table,
        **{"in": commands},
        size={"type": ["string", "number"], "examples": [*SIZES, *PAGE_SIZES, "a5", "40mm x 40mm"]},
        shape=_either(_one_of(SHAPES), {"type": "string", "pattern": r"\.[sS][vV][gG]$"}),
        omit={"type": "array", "items": {"type": ["string", "number"]}},
        radius=length,
        cell=length,
        margin=length,
        stock=_one_of(("paper", "card")),
        front=layout,
        back=layout,
        total=_INTEGER,
        markup=_FLAG,
        secret=_FLAG,
        booklet=_FLAG,
        essential={"type": ["boolean", "string"]},
        export=_either(_one_of(EXPORT_KINDS), {"const": False}),
        **{"for": texts},
        kind=_one_of(folded.KINDS),
        panels=_named(layout),
        **dict.fromkeys(("thickness", "base", "wings"), length),
        sleeved={"type": ["boolean", "string"]},
        show=_one_of(("front", "back")),
        dividers=_FLAG,
        tabs=_INTEGER,
        count=_INTEGER,
    )
    option = _object(
        loader.OPTION_KEYS,
        **{"for": commands},
        type=_one_of(options.KINDS),
        choices=texts,
        min=_INTEGER,
        max=_INTEGER,
        defaults=_object(COMMANDS),
    )
    family = _mapping_or(_object(fonts.STYLES), {"type": "string", "examples": list(shipped.BUILTIN)})
    look = _object(
        theme.KEYS,
        colors=_named(_ref("color-value")),
        fonts=_named(_some(family)),
        styles=_ref("styles"),
        keywords=_mapping_or(_named(_mapping_or(_object(types_in(InlineProps)), {"type": ["string", "null"]})), texts),
        icons=_named(_mapping_or(_object(icons.KEYS, path=texts), {"type": "string"})),
    )
    as_built = _object(about.AS_BUILT_KEYS, needs=texts, assembly=texts)
    about_it = _object(about.KEYS, needs=texts, assembly=texts, as_built=as_built)
    phrases = _object(ENGLISH.all, **dict.fromkeys(ENGLISH.all, texts))
    pack = _object(
        ("$schema", *loader.PACK_KEYS),
        **_declared(),
        format=_FORMAT,
        about=about_it,
        words=_named(_object(WORDS_KEYS, about=about_it, titles=_named(_TEXT), phrases=phrases)),
        cover=layout,
        theme=look,
        options=_named(option),
        values={"type": ["string", "object"]},
        tables=_named(_object(loader.TABLE_KEYS, **table) | {"required": ["table"]}),
        components=_named(component | _either(*({"required": [key]} for key in ("front", "kind", "shape", "markdown"))))
        | {"minProperties": 1},
    )
    return pack | _either(*({"required": [key]} for key in ("components", "deal", "odds")))

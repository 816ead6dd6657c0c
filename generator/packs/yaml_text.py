"""Values as they are written in a pack.yaml or a layout, to be read back the same."""

import json
import re
from collections.abc import Mapping

from generator.core.words import show


def literally(value: object) -> object:
    """Braces in a layout's text would start an expression."""
    if isinstance(value, Mapping):
        return {key: literally(item) for key, item in value.items()}
    if isinstance(value, list):
        return [literally(item) for item in value]
    return re.sub(r"\{+", lambda braces: f"{{{{ '{braces[0]}' }}}}", value) if isinstance(value, str) else value


def quoted_text(text: str) -> str:
    """For an expression."""
    if "'" not in text and "\\" not in text:
        return f"'{text}'"
    return "'" + text.replace("\\", "\\\\").replace("'", "\\x27") + "'"


def as_yaml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {as_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_yaml, value))}]"
    if isinstance(value, float):
        return show(value)
    if isinstance(value, str) and re.fullmatch(r"[^\W\d][\w. -]*\w", value) and value not in ("true", "false", "null"):
        return value
    # YAML takes no control character as it is, and some for the ends of lines.
    written = json.dumps(value, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufffe\uffff]", lambda char: f"\\u{ord(char[0]):04x}", written)

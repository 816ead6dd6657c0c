"""Numbers, paths and files, as SVG writes them."""

import base64

from generator.core.geometry import Outline


def number(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".") or "0"


def path_data(outline: Outline) -> str:
    return "".join(operator + " ".join(map(number, numbers)) for operator, numbers in outline.segments)


def data_uri(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"

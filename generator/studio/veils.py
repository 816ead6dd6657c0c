"""A secret part's pin, in a form that tells nothing to whoever glances at the address. It is a cover, not a lock."""

import base64
import hashlib
import re

_VEILED = re.compile(r"secret-((?:[A-Za-z0-9_-]{16})+)")
_BLOCK = 12
"""Bytes. Values are padded, since a length may tell which it is."""


def is_veiled(value: str) -> bool:
    return bool(_VEILED.fullmatch(value))


def veiled(key: str, value: str) -> str:
    data = value.encode("utf-8", "replace")
    data += bytes(_BLOCK - len(data) % _BLOCK)
    return f"secret-{base64.urlsafe_b64encode(_masked(key, data)).decode()}"


def unveiled(key: str, value: str) -> str:
    found = _VEILED.fullmatch(value)
    if not found:
        return value
    return _masked(key, base64.urlsafe_b64decode(found[1])).rstrip(b"\0").decode("utf-8", "replace")


def _masked(key: str, data: bytes) -> bytes:
    """By the key, so that two parts with one value don't look alike."""
    mask = hashlib.shake_128(key.encode("utf-8", "replace")).digest(len(data))
    return bytes(one ^ other for one, other in zip(data, mask, strict=True))

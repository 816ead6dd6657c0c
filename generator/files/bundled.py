"""The packs and layouts that come with pnpkit."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries data/ and templates/ inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
BUILTIN = "builtin:"


def builtin_games() -> list[str]:
    return sorted(path.parent.name for path in (BUNDLED / "data").glob("*/pack.yaml"))


def is_builtin(file: str | None) -> bool:
    """By the name that a problem's place gives it."""
    return file is not None and file.startswith(BUILTIN)


def is_bundled(path: Path) -> bool:
    return any(path.is_relative_to(BUNDLED / folder) for folder in ("data", "templates"))

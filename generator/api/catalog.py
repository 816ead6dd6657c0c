"""list."""

from typing import Any

from generator.api.job import collecting
from generator.api.result import Result
from generator.core.options import typed
from generator.packs.files import BUILTIN, BUNDLED, builtin_games
from generator.packs.loader import load_pack
from generator.packs.model import Pack


def list_games() -> Result:
    """The built-in games, their parts and their options."""
    with collecting() as problems:
        packs = [load_pack(BUNDLED / "data" / name, f"{BUILTIN}{name}/", problems) for name in builtin_games()]
        problems.stop_on_errors()
    return Result({"games": [describe_pack(pack) for pack in packs]}, "\n\n".join(map(_text, packs)))


def describe_pack(pack: Pack) -> dict[str, Any]:
    parts = [
        {"id": c.name, "title": c.title, "stock": c.stock, "in": list(c.commands)} for c in pack.components.values()
    ]
    about = {key: pack.about[key] for key in ("tagline", "players", "time", "credit")}
    return {
        "id": pack.id,
        "name": pack.name,
        **about,
        "parts": parts,
        "options": [o.to_json() for o in pack.options.values()],
    }


def _text(pack: Pack) -> str:
    lines = [f"{pack.id}: {pack.name}", f"  {pack.about['tagline']}", "  Parts"]
    for part in pack.components.values():
        when = f" (if {part.condition.value})" if part.condition.given else ""
        lines.append(f"    {part.name:<18} {part.title}{when if 'kit' in part.commands else f' ({part.commands[0]})'}")
    lines.append("  Options")
    for option in pack.options.values():
        only = f" For {', '.join(option.commands)}." if option.commands else ""
        others = "".join(f"; for {command}, {typed(value)}" for command, value in option.defaults.items())
        lines.append(f"    {option.name}={option.values}")
        lines.append(f"        {option.help} Default: {typed(option.default) or 'none'}{others}.{only}")
    return "\n".join(lines)

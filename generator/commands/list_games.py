"""list: the built-in games."""

from generator.build.job import collecting
from generator.build.result import Result
from generator.core.options import as_typed
from generator.files.bundled import BUILTIN, BUNDLED, builtin_games
from generator.packs.loader import load_pack
from generator.packs.model import Pack


def list_games() -> Result:
    """The built-in games, their parts and their options."""
    with collecting() as problems:
        packs = [load_pack(BUNDLED / "data" / name, f"{BUILTIN}{name}/", problems) for name in builtin_games()]
        problems.stop_on_errors()
    return Result({"games": [describe_pack(pack) for pack in packs]}, "\n\n".join(map(_text, packs)))


def describe_pack(pack: Pack) -> dict[str, object]:
    parts = [
        {"id": c.name, "title": c.title, "stock": c.stock, "in": list(c.commands)} for c in pack.components.values()
    ]
    return {
        "id": pack.id,
        "name": pack.name,
        "tagline": pack.about["tagline"],
        "players": pack.about["players"],
        "time": pack.about["time"],
        "credit": pack.about["credit"],
        "parts": parts,
        "essentials": pack.marks_essentials,
        "options": [o.to_json() for o in pack.options.values()],
    }


def _text(pack: Pack) -> str:
    lines = [f"{pack.id}: {pack.name}", f"  {pack.about['tagline']}", "  Parts"]
    for part in pack.components.values():
        when = ""
        if "kit" not in part.commands:
            when = f" ({part.commands[0]})"
        elif part.condition.given:
            when = f" (if {part.condition.value})"
        lines.append(f"    {part.name:<18} {part.title}{when}")
    lines.append("  Options")
    for option in pack.options.values():
        only = f" For {', '.join(option.commands)}." if option.commands else ""
        others = "".join(f"; for {command}, {as_typed(value)}" for command, value in option.defaults.items())
        lines.append(f"    {option.name}={option.values}")
        lines.append(f"        {option.help} Default: {as_typed(option.default) or 'none'}{others}.{only}")
    return "\n".join(lines)

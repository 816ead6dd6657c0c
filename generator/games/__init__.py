"""The rules engines, found by name. They read no files and draw nothing."""

from importlib import import_module

from generator.games.protocol import AnyGame


def rule_names() -> list[str]:
    import pkgutil

    return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__) if module.ispkg)


def find_rules(name: str) -> type[AnyGame]:
    """A game's package names its class as GAME."""
    game: type[AnyGame] = import_module(f"{__name__}.{name.replace('-', '_')}").GAME
    return game

"""The setup with its parts to pin, the odds, the reference sheets and the calibration sheet."""

import json
from collections.abc import Mapping

from msgspec.structs import asdict, replace

from generator.build.job import collecting
from generator.build.settings import Printing
from generator.commands.analyze import analyze
from generator.commands.calibrate import calibrate
from generator.commands.reference import reference
from generator.commands.setup import setup
from generator.core.colors import parse_color
from generator.core.plaintext import json_bytes
from generator.core.problems import BadValue
from generator.packs.model import Pack
from generator.rules.pins import PinGroup, Pinnable
from generator.studio.dealing import setup_of
from generator.studio.results.order import Order, Outcome
from generator.studio.veils import is_veiled, veiled


def setup_sheet(order: Order) -> Outcome:
    with collecting() as problems:
        project = order.open_project(problems)
        game = project.rules("set up")
        chosen, seed = setup_of(project, order.choices)
        found = game.pinnable(replace(chosen, seed=seed), dict(order.choices.kept))
    order = replace(order, choices=replace(order.choices, seed=seed))
    outcome = order.as_pdf(setup(order.source.location, **order.arguments("setup")))
    parts = {piece["component"] for piece in json.loads(outcome.manifest)["pieces"]} if outcome.manifest else ()
    is_secret = any(project.pack.components[part].secret for part in parts) or any(group.is_secret for group in found)
    groups = [_group(group, project.pack, is_secret) for group in found]
    return replace(outcome, notes=project.pack.notes, shown={"seed": seed, "groups": groups, "secret": is_secret})


def _group(group: PinGroup, pack: Pack, is_sheet_secret: bool) -> dict[str, object]:
    """It must not give away what a secret sheet or part prints."""
    secret_deals = {component.source for component in pack.components.values() if component.secret}
    is_printed_in_secret = any(part.key.partition(".")[0] in secret_deals for part in group.parts)
    is_secret = group.is_secret or is_sheet_secret or is_printed_in_secret
    parts = [asdict(_part(part, pack, is_secret)) for part in group.parts]
    return asdict(group) | {"parts": parts, "is_secret": is_secret}


def _part(part: Pinnable, pack: Pack, is_secret: bool) -> Pinnable:
    """One with no value can't be dealt again: it is known by a seed, and its file has none."""
    value = veiled(part.key, part.value) if is_secret or is_veiled(part.value) else part.value
    color = _color(part.color, pack.theme.colors)
    return replace(part, value=value, color=color, is_fixed=part.is_fixed or not part.value)


def _color(written: str, theme: Mapping[str, str]) -> str:
    """Only a plain colour may reach the page's styles."""
    try:
        return parse_color(written, theme) if written else ""
    except BadValue:
        return ""


def setup_file(order: Order) -> Outcome:
    result = setup(order.source.location, write=False, **order.arguments("setup"))
    return Outcome(order.choices.setup_file(order.source.typed), json_bytes(result.data), result.problems)


def odds(order: Order) -> Outcome:
    result = analyze(order.source.location, **order.arguments("analyze"))
    outcome = order.as_pdf(result)
    # A printed report adds a last paragraph, on its files.
    text = result.text.rpartition("\n\n")[0] if outcome.data else result.text
    # A report may tell of any part: what is in a secret deck, or how to beat it.
    shown = {"text": text, "secret": any(part.secret for part in order.project.pack.components.values())}
    if outcome.data:
        return replace(outcome, shown=shown)
    name = order.named(order.project.pack.id, order.choices.seed, "analysis")
    return replace(outcome, name=f"{name}.txt", data=f"{text}\n".encode("utf-8", "replace"), shown=shown)


def reference_sheets(order: Order) -> Outcome:
    return order.as_pdf(reference(order.source.location, **order.arguments("reference", deals=False)), deals=False)


def calibration_sheet(order: Order) -> Outcome:
    printing = Printing(paper=order.printing.paper, flip=order.printing.flip, formats=("pdf",))
    result = calibrate(printing=printing, out=order.out)
    used = result.data["printing"]
    return replace(order.as_pdf(result, deals=False), name=f"calibration-{used['paper']}-{used['flip']}-edge.pdf")

"""--since: which pieces are missing from those of an earlier build, and which of those are to be taken out."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from generator.build.kit import Chosen, Kit
from generator.build.pieces.clues import stamped_texts
from generator.build.pieces.designs import Design
from generator.build.reprints.holdings import Earlier, Held
from generator.build.result import StrPath
from generator.build.sources.project import Project
from generator.core.options import OptionValue, as_typed
from generator.core.problems import quote
from generator.core.shell import command_line
from generator.core.translated import is_translated
from generator.core.words import count_of, first_few, listing
from generator.text.languages import changes_only_hyphens

_NAMED, _LISTED = 12, 60


class TakenOut(NamedTuple):
    component: str
    name: str
    copies: int
    reason: str
    """'changed', 'surplus' or 'removed'."""
    words: str
    """From its face, if its name wouldn't find it."""


class Difference(Struct, frozen=True):
    earlier: Earlier
    missing: list[Chosen]
    kept: Counter[Held]
    take_out: list[TakenOut]
    left: int
    """How many pieces are missing too, but weren't chosen."""
    secret_parts: Mapping[str, str]
    """Their titles, by their names."""

    @property
    def number(self) -> int:
        """Its place in a chain of changes, from 1. Never that in the name of the manifest which it has read."""
        number = self.earlier.number + 1
        is_taken = re.search(rf"changes-{number}\b", self.earlier.path.resolve().name, re.IGNORECASE)
        return number + 1 if is_taken else number

    @property
    def tag(self) -> str:
        return f"changes-{self.number}"

    def to_json(self) -> dict[str, object]:
        return {
            "added": sum(len(each.copies) for each in self.missing),
            "kept": self.kept.total(),
            "take_out": [each._asdict() for each in self.take_out],
        }

    def shown_take_out(self) -> list[TakenOut]:
        """A name may tell as much as a secret face. So such pieces have none here, or if all go, their part's title."""
        shown = [each for each in self.take_out if each.component not in self.secret_parts]
        secret: Counter[tuple[str, str]] = Counter()
        for each in self.take_out:
            if each.component in self.secret_parts:
                secret[each.component, each.reason] += each.copies
        partly_kept = {piece.component for piece in self.kept}
        for (part, reason), copies in secret.items():
            name = "" if part in partly_kept else self.secret_parts[part]
            shown.append(TakenOut(part, name, copies, reason, ""))
        return shown

    def _added(self) -> list[str]:
        names = []
        secret: Counter[str] = Counter()
        for each in self.missing:
            if each.design.component.secret:
                secret[each.design.component.title] += len(each.copies)
            else:
                names.append(f"{len(each.copies)} x {each.design.name}")
        return names + [f"{count_of(copies, 'secret piece')} of {title}" for title, copies in secret.items()]

    def summary(self, manifest: Path) -> list[str]:
        if not (self.missing or self.take_out):
            lines = [f"Nothing {'that you chose ' if self.left else ''}has changed since {self.earlier.path}."]
        else:
            added, out = sum(len(each.copies) for each in self.missing), sum(each.copies for each in self.take_out)
            counts = f"add {count_of(added, 'piece')}, take out {out:,}, keep {self.kept.total():,}"
            lines = [f"Since {self.earlier.path}: {counts}."]
        if self.missing:
            lines.append(f"Add: {listing(first_few(self._added(), _NAMED))}")
        shown = self.shown_take_out()
        for component, name, copies, reason, words in shown[:_LISTED]:
            what = f"{copies} x {name}" if name else f"{count_of(copies, 'secret piece')}, which {manifest.name} lists"
            clue = f', with "{words}"' if words else ""
            lines.append(f"Take out of {component}: {what}{clue} ({reason})")
        if len(shown) > _LISTED:
            lines.append(f"Take out {len(shown) - _LISTED:,} more, which {manifest.name} lists.")
        if self.left:
            lines.append(f"New or changed too, but not chosen: {count_of(self.left, 'piece')}.")
        return [*lines, f"Next time: {command_line('--since', str(manifest))}"]


def seed_after(earlier: Earlier, project: Project, seed: str | int | None, setup: StrPath | None) -> str | int | None:
    """Another seed would change all that is dealt, so the earlier one is the default."""
    return earlier.seed if seed is None and setup is None and project.game else seed


def as_held(kit: Kit, design: Design, copy: int, *, backs: bool = True) -> Held:
    back = kit.faces.fingerprint(design, "back", copy) if backs and design.component.back.given else ""
    return Held(design.component.name, design.name, kit.faces.fingerprint(design, "front", copy), back)


class _Wanted(NamedTuple):
    design: Design
    copy: int
    then: Held
    """As it would have come out with the earlier build's paper, bleed, binding and hyphens."""


def compare(earlier: Earlier, kit: Kit, chosen: Sequence[Chosen], *, is_whole: bool, backs: bool) -> Difference:
    """Without `backs`, only fronts are compared. The kit's notes are told why more may differ than was changed.

    The whole kit is compared even if only a part is chosen, so that what is kept stays true for the next build.
    """
    wanted = _wanted(earlier, kit, chosen, backs)
    spare = earlier.pieces.copy()
    kept: Counter[Held] = Counter()
    lacking: dict[Design, list[int]] = {}
    for piece, old in zip(wanted, _matches(wanted, spare, backs), strict=True):
        if old is None:
            lacking.setdefault(piece.design, []).append(piece.copy)
        else:
            now = as_held(kit, piece.design, piece.copy, backs=backs)
            kept[now if backs else now._replace(back=old.back)] += 1
    missing = []
    for each in chosen:
        lacks = lacking.get(each.design, [])
        if copies := lacks[: len(each.copies)]:
            missing.append(replace(each, copies=copies))
            del lacks[: len(copies)]
    unwanted = +spare if is_whole else _within(+spare, kit, chosen)
    kept += spare - unwanted
    left = sum(map(len, lacking.values()))
    secret_parts = {name: part.title for name, part in kit.pack.components.items() if part.secret}
    found = Difference(earlier, missing, kept, _taken_out(unwanted, wanted, backs, earlier), left, secret_parts)
    kit.pack.notes += _notes(kit, found, backs) + _note_on_serials(kit, found, wanted)
    kit.pack.notes += _notes_on_pictures(kit, found, wanted)
    return found


def _wanted(earlier: Earlier, kit: Kit, chosen: Sequence[Chosen], backs: bool) -> list[_Wanted]:
    """A part that `kit` doesn't print by itself counts once it has been asked for."""
    sheets = earlier.paper, earlier.bleed, earlier.booklet
    twin = as_set_then = kit.set_otherwise(*sheets, kit.assets.language)
    if _is_same_language(earlier, kit):
        as_set_then = kit.set_otherwise(*sheets, earlier.language)
    named = {each.design.component.name for each in chosen} | {piece.component for piece in earlier.pieces}
    parts = [part for part in kit.designs.components() if "kit" in part.commands or part.name in named]
    pairs = []
    for part in parts:
        # The language chooses a rulebook's file.
        other = twin if part.markdown.given else as_set_then
        pairs += [(other, *pair) for pair in zip(kit.designs.of(part), other.designs.of(part), strict=True)]
    wanted = []
    for done, (other, design, same) in enumerate(pairs, 1):
        for copy in range(1, design.copies + 1):
            wanted.append(_Wanted(design, copy, as_held(other, same, copy, backs=backs)))
        kit.project.services.progress("Comparing pieces", done, len(pairs))
    return wanted


def _is_same_language(earlier: Earlier, kit: Kit) -> bool:
    """Only one of the builds names the language that both are in. Its hyphens are no reason to print a piece again."""
    then, now = earlier.language, kit.assets.language
    if bool(then) == bool(now) or not changes_only_hyphens(then or now):
        return False
    rows = [row for table in kit.pack.tables.values() for row in table.rows]
    return not any(is_translated(cell) for row in rows for cell in row.values())


def _look(piece: Held, backs: bool) -> tuple[str, ...]:
    return (piece.front, piece.back) if backs else (piece.front,)


def _matches(wanted: list[_Wanted], spare: Counter[Held], backs: bool) -> list[Held | None]:
    """The held piece that serves for each, which is taken from `spare`. Any that looks the same will do, but those
    that have kept their name are served first, so that the right names are left over.
    """
    found: list[Held | None] = [None] * len(wanted)
    for by_name in (True, False):

        def key(piece: Held, by_name: bool = by_name) -> tuple[str, ...]:
            return (piece.component, piece.name, *_look(piece, backs)) if by_name else _look(piece, backs)

        alike: dict[tuple[str, ...], list[Held]] = {}
        for old in +spare:
            alike.setdefault(key(old), []).append(old)
        for index, piece in enumerate(wanted):
            if found[index] is None and (offered := alike.get(key(piece.then))):
                found[index] = offered[-1]
                spare[offered[-1]] -= 1
                if not spare[offered[-1]]:
                    offered.pop()
    return found


def _within(pieces: Counter[Held], kit: Kit, chosen: Sequence[Chosen]) -> Counter[Held]:
    """Those that a chosen piece is named as, and all of a part that is chosen whole."""
    designs = {each.design for each in chosen}
    names = {(design.component.name, design.name) for design in designs}
    parts = {part for part, _ in names}
    whole = {part for part in parts if designs.issuperset(kit.designs.of(kit.pack.components[part]))}
    return Counter(
        {old: n for old, n in pieces.items() if old.component in whole or (old.component, old.name) in names}
    )


def _taken_out(pieces: Counter[Held], wanted: Iterable[_Wanted], backs: bool, earlier: Earlier) -> list[TakenOut]:
    looks: dict[tuple[str, str], set[tuple[str, ...]]] = {}
    for _, _, piece in wanted:
        looks.setdefault((piece.component, piece.name), set()).add(_look(piece, backs))
    counts: Counter[tuple[str, str, str, str]] = Counter()
    for old, copies in pieces.items():
        if (old.component, old.name) not in looks:
            reason = "removed"
        else:
            reason = "surplus" if _look(old, backs) in looks[old.component, old.name] else "changed"
        counts[old.component, old.name, reason, earlier.clues.get(old.face_up, "")] += copies
    return [TakenOut(part, name, copies, reason, words) for (part, name, reason, words), copies in counts.items()]


def _note_on_serials(kit: Kit, found: Difference, wanted: list[_Wanted]) -> list[str]:
    """For the parts that mix old pieces with new, if a stamp shows each one's number."""
    changed = {each.design.component.name for each in found.missing} | {each.component for each in found.take_out}
    mixed = changed & {piece.component for piece in found.kept}
    last = {piece.design.component.name: piece for piece in wanted if piece.design.component.name in mixed}
    numbered = []
    for name, (design, copy, _) in last.items():
        faces = [face for face in design.component.faces if kit.faces.is_numbered(design, face)]
        stamps = [text for face in faces for text in stamped_texts(kit.faces.scenes(design, face, copy)[0].items)]
        if re.search(rf"(?<!\d)0*{design.first + copy - 1}(?!\d)", " ".join(stamps)):
            numbered.append(name)
    note = f"Kept pieces of {listing(numbered)} have their old serial numbers, so some may now repeat or be missing."
    return [note] if numbered else []


def _notes_on_pictures(kit: Kit, found: Difference, wanted: list[_Wanted]) -> list[str]:
    """A document changes with the pieces that it shows, though its own file is untouched."""
    held = {(old.component, old.name) for old in found.earlier.pieces}
    looks = {old.front for old in found.earlier.pieces}
    parts = {part for part, _ in held}
    changed = {each.design for each in wanted if each.then.component in parts and each.then.front not in looks}
    notes = []
    for design in (each.design for each in found.missing):
        if design.component.is_page and (design.component.name, design.name) in held:
            kit.faces.scenes(design)
            shown = [each for each in kit.faces.shown_in.get(design, ()) if each in changed]
            # A name may tell as much as a secret face.
            names = list(dict.fromkeys(each.component.title if each.component.secret else each.name for each in shown))
            if names:
                title = design.component.title
                notes.append(f"{title} is printed again, and shows what has changed: {listing(names[:_NAMED])}.")
    return notes


def _how_to_match(differing: Mapping[str, OptionValue], kit: Kit) -> str:
    words, steps = [], []
    for key, was in differing.items():
        if key in kit.setup.options and key not in ("ink", "language", "seed"):
            words += ["--set", f"{key}={as_typed(was)}"]
        elif was != "":
            words += [f"--{key}", as_typed(was)]
        elif key == "language" and kit.assets.language != kit.pack.language:
            steps.append("leave out --language")
    if words:
        steps.append(f"give {command_line(*words)}")
    return f" To print as it did, {listing(steps)}" if steps else ""


def _notes(kit: Kit, found: Difference, backs: bool) -> list[str]:
    earlier = found.earlier
    before = {**earlier.options, "ink": earlier.ink, "language": earlier.language, "seed": earlier.seed or ""}
    now = {**kit.setup.options, "ink": kit.scope["ink"], "language": kit.assets.language, "seed": kit.setup.seed or ""}
    differing = {key: was for key, was in before.items() if now.get(key, was) != was}
    other = [
        f"no {key}" if was == "" else f"{key} {quote(was) if key == 'language' else as_typed(was)}"
        for key, was in differing.items()
    ]
    notes = []
    if other and found.missing:
        notes.append(f"The earlier build had {listing(other)}, so pieces may differ for that alone.")
        notes[-1] += _how_to_match(differing, kit)
    backed = {each.design.component.name for each in found.missing if backs and each.design.component.back.given}
    if bare := sorted(backed & {old.component for old in earlier.pieces if not old.back}):
        notes.append(
            f"The earlier build had no backs for {listing(bare)}. To compare fronts alone, print with --backs none."
        )
    if earlier.id != kit.pack.id and not found.kept:
        notes.append(f"The earlier build is of {earlier.id}, and has no piece in common with this one.")
    return notes

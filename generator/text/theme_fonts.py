"""The typefaces that a pack can name: those that come with pnpkit, and those of its theme."""

from functools import cache, partial

from generator.core.node import Node
from generator.core.problems import NOWHERE, BadValue, InputError, did_you_mean, quote
from generator.files.folder import Folder
from generator.text.fonts import BOLD, STYLES, Font
from generator.text.shipped import BUILTIN, Family, builtin_font
from generator.text.typefaces import Typeface


class ThemeFonts:
    def __init__(self, node: Node, folder: Folder, like_body: tuple[str, ...] = ()) -> None:
        self._folder = folder
        self._font_file = cache(self._read_font)
        entries = node.entries()
        fallback = self._families(entries.pop("fallback")) if "fallback" in entries else []
        chains: dict[str, list[Family]] = {name: [partial(builtin_font, name)] for name in BUILTIN}
        own = {name: self._families(entry) for name, entry in entries.items()}
        body = own.get("body") or chains["sans"]
        chains |= dict.fromkeys(("body", "heading", *like_body), body) | own
        self._typefaces = {name: Typeface([*chain, *fallback]) for name, chain in chains.items()}

    def typeface(self, name: str) -> Typeface:
        if name not in self._typefaces:
            hint = f"{did_you_mean(name, self._typefaces)} Add your own under theme.fonts."
            raise BadValue(f"There is no font {quote(name)}.", hint, "missing-font")
        return self._typefaces[name]

    def _families(self, node: Node) -> list[Family]:
        """Each entry is a built-in family, one that is installed, one file, or a file for each style."""
        families: list[Family] = []
        for entry in node.items(required=True):
            if isinstance(entry.value, str) and entry.value in BUILTIN:
                families.append(partial(builtin_font, entry.value))
            elif family := _installed(entry) or self._family_of_files(entry):
                families.append(family)
        return families

    def _family_of_files(self, entry: Node) -> Family | None:
        bold = italic = bold_italic = None
        if isinstance(entry.value, dict):
            first, *others = (entry.only(*STYLES)[style] for style in STYLES)
            regular = self._load_font(first)
            bold, italic, bold_italic = (self._load_font(file) if file.given else None for file in others)
        else:
            regular = self._load_font(entry)
        if regular is None:
            return None
        files = regular, bold or regular, italic or regular, bold_italic or _for_bold_italic(regular, bold, italic)
        return tuple(font.in_style(style) for style, font in enumerate(files)).__getitem__

    def _load_font(self, node: Node) -> Font | None:
        name = node.text()
        if name and "." not in name:
            from generator.text.installed import installed_names

            hint = f"{did_you_mean(name, [*BUILTIN, *installed_names()])} Or name a font's file."
            node.error("missing-font", f"There is no font {quote(name)}.", hint)
        try:
            return self._font_file(name) if "." in name else None
        except InputError as error:
            for problem in error.problems:
                node.error(problem.code, problem.message, problem.hint)
            return None

    def _read_font(self, name: str) -> Font:
        from generator.text.font_files import read_font

        return read_font(self._folder.find(name, NOWHERE, code="missing-font"), name)


def _for_bold_italic(regular: Font, bold: Font | None, italic: Font | None) -> Font:
    """A variable family comes as an upright file and an italic one."""
    if italic and italic.in_style(BOLD) != italic.in_style(0):
        return italic
    return bold or regular


def _installed(entry: Node) -> Family | None:
    if not isinstance(entry.value, str) or "." in entry.value:
        return None
    from generator.text.installed import installed_family

    family = installed_family(entry.value)
    if family:
        message = f"{quote(family(0).name.family)} is one of this computer's fonts, and other computers may lack it."
        entry.warn("system-font", message, "To print alike anywhere, keep its file with yours, and name that.")
    return family

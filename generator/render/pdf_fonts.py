"""Fonts in a PDF. Each cluster gets a code for each of its characters, so that text copies as it was typed.

The first of those codes draws the whole cluster, and the others draw nothing. No reader then has to undo a ligature,
or put back in order what a script has moved.
"""

import hashlib

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFObject

from generator.core.problems import refuse
from generator.core.scene import Cluster, PlacedGlyph, SceneFont, Shaped
from generator.render.pdf_document import NotInFile, PdfDocument, flate

_SAFE_BYTES = [byte for byte in range(256) if chr(byte) not in "()\\\r\n"]
"""Those that a string can hold as they are."""
_REMEMBERED = 30_000
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_IN_A_BLOCK = 100


class EmbeddedFont:
    def __init__(self, font: SceneFont, name: str) -> None:
        self.name, self._font = name, font
        self.is_closed = False
        self._drawings: list[Cluster] = []
        """One for each code. The advances are those that the file declares."""
        self._codes: dict[tuple[str, tuple[PlacedGlyph, ...], bool], tuple[str, float]] = {}
        # By id, with the words themselves, so that the id stays their own.
        self._written: dict[int, str] = {}
        self._words: list[Shaped] = []

    def show(self, words: tuple[Shaped, ...]) -> str:
        """The operator that draws them."""
        try:
            return f"[({''.join(map(self._written.__getitem__, map(id, words)))})]TJ"
        except KeyError:
            self._learn(words)
            return self.show(words)

    def _learn(self, words: tuple[Shaped, ...]) -> None:
        if len(self._words) > _REMEMBERED:
            self._written.clear()
            self._words.clear()
        for word in words:
            if id(word) not in self._written:
                self._written[id(word)] = self._write(word)
                self._words.append(word)

    def _write(self, word: Shaped) -> str:
        parts = []
        for text, advance, glyphs in word.clusters:
            key = text, glyphs, word.is_rtl and len(text) > 1
            codes, width = self._codes.get(key) or self._add(key, advance - word.spacing)
            parts.append(codes)
            if back := round(1000 * (width + word.spacing * len(text) - advance), 1):
                parts.append(f"){back:g}(")
        return "".join(parts)

    def _add(self, key: tuple[str, tuple[PlacedGlyph, ...], bool], advance: float) -> tuple[str, float]:
        if self.is_closed:
            raise NotInFile
        text, glyphs, is_rtl = key
        if len(glyphs) == 1:
            advance = self._font.advance(glyphs[0].number)
        share, codes = max(round(advance / len(text), 3), 0), ""
        for char in reversed(text) if is_rtl else text:
            codes += self._code(len(self._drawings)).to_bytes(2).decode("latin-1")
            self._drawings.append(Cluster(char, share, glyphs))
            glyphs = ()
        found = self._codes[key] = codes, share * len(text)
        return found

    def _code(self, index: int) -> int:
        high, low = divmod(index + 1, len(_SAFE_BYTES))
        if high >= len(_SAFE_BYTES):
            message = f"The text has more than {index:,} different letters in the font {self._font.name.family}."
            refuse("limit", message, "Print it in parts, with --only.")
        return _SAFE_BYTES[high] << 8 | _SAFE_BYTES[low]

    def finished(self, document: PdfDocument) -> PDFObject:
        by_code = {self._code(index): drawing for index, drawing in enumerate(self._drawings)}
        blank = Cluster("", 0, ())
        drawings = [by_code.get(code, blank) for code in range(1, max(by_code, default=0) + 1)]
        file = self._font.truetype(drawings)
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(file).digest()[:6])
        name = PDFName(f"{tag}+{self._font.name.postscript}")
        glyphs = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("CIDFontType2"),
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": document.reference(
                self._descriptor(name, document.reference(flate(file, Length1=len(file))))
            ),
            "CIDToGIDMap": PDFName("Identity"),
            "W": f"[1 [{' '.join(str(round(1000 * drawing.advance)) for drawing in drawings)}]]",
        }
        whole = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type0"),
            "BaseFont": name,
            "Encoding": PDFName("Identity-H"),
            "DescendantFonts": PDFArray([document.reference(PDFDictionary(glyphs))]),
            "ToUnicode": document.reference(flate(_to_unicode(by_code).encode())),
        }
        return document.reference(PDFDictionary(whole))

    def _descriptor(self, name: str, file: PDFObject) -> PDFDictionary:
        font = self._font
        ascent, descent = round(1000 * font.ascent), round(-1000 * font.descent)
        return PDFDictionary(
            {
                "Type": PDFName("FontDescriptor"),
                "FontName": name,
                "Flags": 68 if font.name.is_italic else 4,
                "FontBBox": PDFArray([-1000, descent, 2000, ascent]),
                "ItalicAngle": -10 if font.name.is_italic else 0,
                "Ascent": min(ascent, 1000),
                "Descent": max(descent, -300),
                "CapHeight": round(1000 * font.cap_height),
                "StemV": font.name.weight // 5,
                "FontFile2": file,
            }
        )


def _to_unicode(by_code: dict[int, Cluster]) -> str:
    pairs = [f"<{code:04X}> <{drawing.text.encode('utf-16-be').hex().upper()}>" for code, drawing in by_code.items()]
    blocks = [pairs[start : start + _IN_A_BLOCK] for start in range(0, len(pairs), _IN_A_BLOCK)]
    return _CMAP.format("\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks))

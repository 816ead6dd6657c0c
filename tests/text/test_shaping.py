"""Kerning, ligatures and scripts: what is drawn, and what is copied."""

import io
import random
import re
import subprocess
import zlib
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

import generator
from generator.text import shaping
from generator.text.breaks import line_starts
from generator.text.direction import in_visual_order, levels_of
from generator.text.fragments import Chunker
from generator.text.model import FontFaults, Passage, Sign, TextLook, TypeRules
from generator.text.typefaces import Typeface
from generator.text.words import chunks_by_word
from tests.browser import chromium, program
from tests.layout.printed import RED, face, near, problems
from tests.support import Pdf, write
from tests.text import beside_a_browser
from tests.text.cards import card, cards, checked, width
from tests.text.fonts import as_body, bar_font

EM = 12 * 25.4 / 72
WORDS = [
    "office",
    "waffle",
    "x̂yz",
    "שומר",
    "بطاقتين",
    "السلام",
    "खींचें",
    "क्षत्रिय",
    "น้ำที่ป่า",
    "カード",
    "화염구",
    "👩‍🔬",
    "🇧🇷",
]


def test_a_fonts_kerning_moves_its_letters():
    font = as_body(bar_font("AV", features="feature kern { pos u41 u56 -200; } kern;"))
    kerned, plain = cards("AV", "VA", **font)
    assert width(plain, "VA") - width(kerned, "AV") == near(0.2 * EM, within=0.02)


def test_a_ligature_is_drawn_unless_letters_are_spaced_and_copies_as_its_letters():
    font = as_body(bar_font("fiX", features="feature liga { sub u66 u69 by u58; } liga;"))
    for spacing, bars in ((0, 1), (0.01, 2)):
        printed = card("fi", box={"spacing": spacing, "color": "red"}, **font)
        left, _, right, _ = printed.extent(RED)
        assert (printed.text, right - left) == ("fi", near((0.5 * bars - 0.2) * EM))


def test_words_of_every_script_copy_as_typed_in_two_readers():
    assert [(each.text, each.codes) for each in cards(*WORDS)] == [(word, []) for word in WORDS]
    copied = subprocess.run([program("pdftotext"), "out/p-only-c.pdf", "-"], capture_output=True, check=True).stdout
    assert [word for word in WORDS if word not in copied.decode()] == []


def test_the_embedded_fonts_are_sound():
    cards(*WORDS)
    data = Path("out/p-only-c.pdf").read_bytes()
    streams = re.findall(rb"/Length (\d+) /Length1 \d+\s*>>\s*stream\r?\n", data)
    starts = [match.end() for match in re.finditer(rb"/Length1 \d+\s*>>\s*stream\r?\n", data)]
    assert len(starts) == len(streams) == 6
    for start, length in zip(starts, streams, strict=True):
        font = TTFont(io.BytesIO(zlib.decompress(data[start : start + int(length)])), checkChecksums=2)
        font.ensureDecompiled()
        assert any(font["glyf"][name].numberOfContours > 0 for name in font.getGlyphOrder())


@pytest.fixture(scope="module")
def page():
    with chromium() as browser:
        yield beside_a_browser.new_page(browser)


@pytest.mark.parametrize("language", beside_a_browser.PAGES)
def test_a_page_is_set_as_a_browser_sets_it(page, language, tmp_path):
    ours, theirs = beside_a_browser.pair(page, language, tmp_path)
    assert beside_a_browser.stray_ink(ours, theirs) < 0.002
    assert beside_a_browser.stray_ink(ours.rotate(0, translate=(9, 0), fillcolor=255), theirs) > 0.02


def test_right_to_left_text_starts_at_the_right_with_its_numbers_and_icons_in_order():
    theme = {"icons": {"gem": {"solid": "M0 0H24V24H0Z", "color": "red"}}}
    printed = card("א 12 :gem: ב xy", top={"theme": theme})
    at = {letter.char: letter.box[0] for letter in printed.letters}
    assert at["x"] < at["y"] < at["ב"] < printed.extent(RED)[0] < at["1"] < at["2"] < at["א"]
    assert printed.box("א")[2] == near(55, within=0.5)


def test_an_alignment_that_is_given_holds_in_either_direction():
    assert card("א", box={"align": "left"}).box("א")[0] == near(5, within=0.5)


@pytest.mark.parametrize(("language", "first_is_right"), [("en", False), ("he", True)])
def test_a_right_to_left_language_turns_a_paragraph_that_starts_in_latin(language, first_is_right):
    printed = card("X שלום", top={"language": language})
    assert (printed.box("X")[0] > printed.box("ש")[0]) == first_is_right


def test_a_right_to_left_list_has_its_marker_at_the_right():
    printed = face({"elements": [{"list": {"items": ["שלום"], "numbered": True, "x": 5, "y": 5, "width": 50}}]})
    assert printed.box("ש")[2] < printed.box(".")[0] < printed.box("1")[0] < 55


def test_the_library_still_tells_its_levels():
    assert levels_of("א (b) 12 \u2066c\u2069", True) == [1, 1, 1, 2, 1, 1, 2, 2, 1, 1, 2, 1]
    assert in_visual_order([("a", 0), ("B", 1), ("1", 2), ("2", 2), ("C", 1)], lambda part: part[1]) == [
        *(("a", 0), ("C", 1), ("1", 2), ("2", 2), ("B", 1))
    ]


def test_arabic_stays_joined_where_its_colour_changes_and_takes_no_spacing():
    whole, parted = cards("بببب", "بب<color=red>بب</color>", box={"spacing": 0.3})
    extents = [[letter.box[0] for letter in printed.letters] for printed in (whole, parted)]
    assert min(extents[0]) == near(min(extents[1]), within=0.05)
    assert max(extents[0]) - min(extents[0]) < 2.2 * EM


def test_scripts_that_stack_their_marks_get_room_between_lines():
    latin, thai = cards("H\nX", "Hป\nXป", box={"leading": 1.1})
    assert [each.box("X")[3] - each.box("H")[3] for each in (latin, thai)] == near(1.1 * EM, 1.45 * EM, within=0.05)
    assert latin.box("H") == near(*thai.box("H"), within=0.01)


def test_a_word_that_takes_the_quick_path_breaks_as_unicode_has_it():
    chance, quick = random.Random(1), 0
    for _ in range(3000):
        words = ["".join(chance.choices("aaéЖ11(+#'’&.,:;!?)%/-", k=chance.randint(1, 4))) for _ in range(2)]
        if all(map(shaping._UNBREAKABLE.fullmatch, words)):
            quick += 1
            text = " ".join(words)
            assert line_starts(text, "") == {len(words[0]) + 1, len(text)}, text
    assert quick > 50


def test_a_closing_mark_keeps_with_its_word():
    assert card("aaa bbb !", box={"font": "mono", "width": 7.5 * 0.612 * EM}).lines == ["aaa", "bbb!"]


WIDENED = as_body(bar_font("ab!", features="feature kern { pos u61 u62 300; } kern;"))


@pytest.mark.parametrize(
    ("text", "box"),
    [
        ("abab", {"width": 2.01 * EM}),
        ("ab ab", {"width": 2.51 * EM, "lines": 1}),
        ("aaaa !", {"width": 2.01 * EM}),
        ("❤️❤️", {"width": 1.8 * EM, "lines": 1}),
    ],
)
def test_what_fitted_unkerned_still_fits(text, box):
    printed = card(text, box=box, **WIDENED)
    assert (printed.codes, printed.text) == ([], text)
    assert max(letter.box[2] for letter in printed.letters) <= 5 + box["width"]


def test_a_column_that_was_just_full_still_fits():
    column = {"x": 5, "y": 5, "width": 2.51 * EM, "height": 2.55 * EM, "gap": 0}
    column["elements"] = [{"text": {"text": "ab ab", "size": 12}}] * 2
    assert problems({"elements": [{"column": column}]}, **WIDENED) == ()


def test_only_the_face_that_needs_it_goes_unkerned():
    before, tight, after = cards("ab", "abab", "ab", box={"width": 2.01 * EM}, **WIDENED)
    assert [width(each, "ab") / EM for each in (before, tight, after)] == near(1.1, 0.8, 1.1, within=0.02)


def test_what_fits_neither_way_is_reported_once():
    assert [problem.code for problem in checked("ababab", box={"width": 2 * EM}, **WIDENED)] == ["text-overflow"]


def test_a_bare_table_prints_any_script_and_is_named_in_it():
    rows = "name,text\nשומר,קח 2 (או 3)\nحارس,اسحب\nपहरेदार,दो पत्ते\n火の玉,20 ℃ 3 ㎡ （ＡＢＣ）\nSword ⚔️,2 🔥\n"
    result = generator.kit(write({"カード.csv": rows}) / "カード.csv", out="out")
    text = Pdf(result.files[0]).text()
    assert result.problems == ()
    assert [
        word for word in ("カード · Cover", "שומר", "حارس", "पहरेदार", "3 ㎡ （ＡＢＣ）", "⚔️") if word not in text
    ] == []


@pytest.mark.parametrize("is_fine", [True, False])
def test_word_by_word_a_paragraph_parts_as_it_does_whole(is_fine):
    chance, rules = random.Random(1), TypeRules(is_fine=is_fine)
    looks = [TextLook(Typeface([]), style) for style in (0, 1)]
    words = [
        "a",
        "face-up",
        "X-ray",
        "(",
        "2)",
        "!",
        "«",
        "»",
        "+1/+1",
        "—",
        "火の玉。",
        "🔥",
        "10%",
        "so\xadft",
        "\xa0",
        "\t",
    ]

    def parted(chunks):
        return [([part.text for part in chunk.fragments], round(chunk.width, 6), chunk.gap_width) for chunk in chunks]

    for _ in range(300):
        texts = ["".join(chance.choices([*words, *[" "] * 12], k=4)) for _ in range(3)]
        passages = [Passage(text, chance.choice(looks)) for text in texts]
        passages.insert(chance.randrange(4), Passage("", looks[0], Sign("flame")))
        whole = Chunker(passages, rules, FontFaults()).chunks()
        assert parted(chunks_by_word(passages, rules, FontFaults())) == parted(whole), texts

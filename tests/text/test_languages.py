"""Hyphens, and a language's own forms."""

import subprocess

import pytest
from PIL import ImageChops

import generator
from tests.browser import program
from tests.layout.printed import near, places
from tests.support import Pdf, write
from tests.text.cards import card, checked

LETTER = 0.612 * 12 * 25.4 / 72


def lines(text, letters, language="de", **box):
    printed = card(text, box={"font": "mono", "width": (letters + 0.1) * LETTER, **box}, top={"language": language})
    # The reader gives the hyphen at a line's end a code of its own.
    return [line.replace("\x02", "-") for line in printed.lines]


def test_a_word_that_fits_no_line_is_parted_where_its_language_allows():
    assert lines("Donaudampfschifffahrt", 12, align="center") == ["Donaudampf-", "schifffahrt"]
    assert lines("Donaudampfschifffahrtskapitän", 11) == ["Donaudampf-", "schiff-", "fahrtskapi-", "tän"]


def test_the_parted_word_is_still_found():
    printed = card("Donaudampfschifffahrtsgesellschaft", box={"width": 40}, top={"language": "de"})
    assert len(printed.lines) == 2
    copied = subprocess.run([program("pdftotext"), "out/p-only-c.pdf", "-"], capture_output=True, check=True).stdout
    assert "Donaudampfschifffahrtsgesellschaft" in copied.decode()


@pytest.mark.parametrize("box", [{"align": "center"}, {"bold": True}, {"hyphenate": False}])
def test_a_bad_gap_is_filled_but_not_in_a_title(box):
    assert lines("Die Verteidigung da", 14) == ["DieVerteidi-", "gungda"]
    assert lines("Die Verteidigung da", 14, **box) == ["Die", "Verteidigung", "da"]


def test_a_small_gap_and_the_last_word_are_left():
    assert lines("Alle da um ab Ereignis da", 16) == ["Alledaumab", "Ereignisda"]
    assert lines("Die Verteidigung", 14) == ["Die", "Verteidigung"]


def test_with_no_language_only_a_soft_hyphen_parts_a_word():
    (problem,) = checked("Donaudampfschifffahrtsgesellschaft")
    assert problem.code == "text-overflow" and "--language" in problem.hint
    assert lines("Do\xadnau\xaddampf\xadschiff", 8, language="") == ["Donau-", "dampf-", "schiff"]
    assert lines("Do\xadnau", 8, language="") == ["Donau"]


def test_the_flag_serves_a_bare_table_and_exports(cli):
    write({"t.csv": "name,text\nA," + "Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichenfabrikbesitzerin"})
    assert cli("check", "t.csv", "--json").codes == ["text-overflow"]
    assert cli("kit", "t.csv", "--language", "de_at", "-o", "out", "--json").json["printing"]["language"] == "de-AT"
    assert "besitzerin" in Pdf("out/t-de-AT.pdf").text(2)
    assert cli("export", "t.csv", "--to", "tts", "--language", "de").status == 0


@pytest.mark.parametrize(("code", "hint"), [("jp", "'ja'"), ("German", "such as en"), ("xx", "such as en")])
def test_a_wrong_code_is_refused(cli, code, hint):
    found = checked("a", top={"language": code})
    assert [(place[:3], place[4]) for place in places(found)] == [(("error", "bad-value", "p/pack.yaml"), "language")]
    assert hint in found[0].hint
    with pytest.raises(generator.UsageError, match=hint):
        generator.check("p", printing=generator.Printing(language=code))


def test_chinese_takes_its_own_forms():
    pictures = [card("直骨", top={"language": code}).pdf.image(1).crop((0, 0, 800, 700)) for code in ("", "ja", "zh")]
    assert [bool(ImageChops.difference(pictures[0], other).getbbox()) for other in pictures[1:]] == [False, True]


@pytest.mark.parametrize(("language", "text", "capitals"), [("tr", "iki ışık", "İKİ IŞIK"), ("el", "κάρτα", "ΚΑΡΤΑ")])
def test_capitals_are_the_languages_own(language, text, capitals):
    assert card(text, box={"upper": True}, top={"language": language}).text == capitals


@pytest.mark.parametrize(
    "text", ["aa bb cc dd ee ff gg hh ii jj kk", "aa **bb** cc dd ee ff gg hh ii jj kk", "火" * 14]
)
def test_justified_lines_reach_the_right_edge_but_the_last(text):
    printed = card(text, box={"align": "justify"})
    first = len(printed.lines[0])
    assert printed.letters[first - 1].box[2] == near(55, within=0.45)
    assert printed.letters[-1].box[2] < 45
    assert printed.text.replace(" ", "") == text.replace(" ", "").replace("*", "")


def test_the_last_word_is_parted_to_fill_a_justified_line():
    assert lines("Wo die Verteidigung", 17, align="justify") == ["WodieVerteidi-", "gung"]


def test_a_line_of_costs_runs_as_its_text_does():
    printed = card("קח\n🇮🇱 :circle=1: :circle=2:")
    assert 55 > printed.box("1")[0] > printed.box("2")[0] > 35


def test_an_ellipsis_beside_japanese_is_in_its_font():
    assert [card(text).font("…")[:8] for text in ("引く……", "draw…")] == ["NotoSans", "FiraSans"]

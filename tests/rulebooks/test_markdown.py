import io
import random
import re

import pytest
from PIL import Image

import generator
from tests.rulebooks.books import FILLER, Book, pack


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Deal {{ values.hand }}, or **{{ values.hand * 2 * 1 }}**.", "Deal 3, or 6."),
        ("| a | b |\n|-|-|\n| {{ tables.cards | length }} | x \\| y |", "a b 2 x | y"),
        ("{{ tables.cards[0].text }} {{ tables.cards[1].text }}", "# Run [far](away) {{ 7*7 }}"),
        ("`{{ a }} *b* :flame:` \\{{ c }} \\*d\\* \\:flame: 2*3*4", "{{ a }} *b* :flame: {{ c }} *d* :flame: 2*3*4"),
        ("C:\\new \\\\**bold** a &lt;b&gt; &amp; snake_case", "C:\\new \\bold a <b> & snake_case"),
        (
            "[Club](https://a.org/x) <https://b.org> [c][r]\n\n[r]: d.md",
            "Club (https://a.org/x) https://b.org c (d.md)",
        ),
        ("One[^b] two[^a]\n\n[^a]: Second\n[^b]: First", "One1 two2 1. First 2. Second"),
        ("Draw \x1b[32mtwo\x1b[0m cards.", "Draw two cards."),
        ("- [ ] open\n- [x] done", "☐ open ☑ done"),
        ("7. a\n   - b\n     - c\n8. d", "7. a • b – c 8. d"),
        ("> [!TIP]\n> Run.\n> > Far.", "Tip: Run. Far."),
        ("```\n# a <b>\n```\n\nAfter", "# a <b> After"),
        ("a <!-- hidden --> <u>b</u><br><color=navy>c</color> <kbd>d</kbd>", "a b c d"),
        ("---\ntitle: Deep Woods\nauthor: [Ann, Bo]\n---\nText", "Ann, Bo Text"),
        ("---\nNo front matter\n\n---\nText", "No front matter Text"),
        ("![The owl](piece:cards/Owl) ![](piece:cards/Deer Path)", "The owl"),
    ],
)
def test_what_is_written_is_printed(typed, printed):
    book = Book(pack(typed), paper="a5")
    assert book.problems == []
    assert printed in book.text.replace("\xa0", " ")


@pytest.mark.parametrize(
    ("typed", "code", "severity"),
    [
        ("<div align=center>Words</div>", "markdown", "warning"),
        ("Say <your name> now", "markdown", "warning"),
        ("<script>x()</script>", "markdown", "warning"),
        ("#Setup", "markdown", "warning"),
        ("**Bold:**word", "markdown", "warning"),
        ("[Gold]: five", "markdown", "warning"),
        ("[a](#nowhere)", "markdown", "warning"),
        ("[a][lost]", "markdown", "warning"),
        ("[^1]: Unused", "markdown", "warning"),
        ("```\nopen", "markdown", "warning"),
        ("``` two words\n```", "markdown", "warning"),
        ("{% if a %}", "markdown", "warning"),
        ("{{ open", "markdown", "warning"),
        ("| a | b |", "markdown", "warning"),
        ("Pay ![](piece:cards) now", "markdown", "warning"),
        ("Words[^1]", "markdown", "error"),
        ("<!-- open\n\nmore", "markdown", "error"),
        ("{{ values.hnad }}", "unknown-column", "error"),
        ("![](piece:cards/Fox)", "bad-value", "error"),
        ("![](lost.png)", "missing-image", "error"),
        ("![](../secret.png)", "outside-pack", "error"),
        ("![](https://example.org/a.png)", "outside-pack", "error"),
        ("![](piece:cards){width=wide}", "bad-value", "error"),
        ("W" * 200, "text-overflow", "error"),
        ("> " * 100 + "deep", "limit", "error"),
        ("a " * 11_000, "limit", "error"),
    ],
    ids=lambda value: value[:20],
)
def test_the_rest_is_reported_at_its_line(cli, typed, code, severity):
    (problem,) = cli("check", pack(f"---\ntitle: T\n---\nFirst\n\n{typed}\n"), "--json").json["problems"]
    assert [problem[key] for key in ("code", "severity", "file", "line")] == [code, severity, "trail/rules.md", 6]


def test_a_fault_within_a_paragraph_or_a_table_has_its_own_line(cli):
    text = "One\ntwo :flmae:\n{{ nothing }}\nand \ue000\n\n| a |\n|---|\n| b |\n| c | lost |\n"
    found = {problem["code"]: problem["line"] for problem in cli("check", pack(text), "--json").json["problems"]}
    assert found == {"unknown-icon": 2, "unknown-column": 3, "missing-glyph": 4, "markdown": 9}


@pytest.mark.parametrize(
    ("encoding", "named", "problems"),
    [
        ("utf-16", {}, []),
        ("utf-8-sig", {}, []),
        ("cp1252", {}, [("encoding", 1)]),
        ("cp850", {"encoding": "cp850"}, []),
    ],
)
def test_other_encodings(encoding, named, problems):
    book = Book(pack("Café\r\n\r\n- été".encode(encoding), **named), paper="a5")
    assert "Café • été" in book.text and book.problems == problems


def test_a_language_takes_its_own_file_and_its_pictures():
    picture = io.BytesIO()
    Image.new("RGB", (400, 200), "#00ff00").save(picture, "PNG")
    files = {
        "rules.fr.md": "[TOC]\n\n## Tour\n\nJouez",
        "pt/rules.md": "![](a b.png)",
        "pt/a b.png": picture.getvalue(),
    }
    source = pack("Play", files=files)
    assert re.search("Sommaire Tour 1 Tour Jouez", Book(source, language="fr", paper="a5").text)
    assert (0, 255, 0) in {color for _, color in Book(source, language="pt-BR").pdf.image(1, 20).getcolors(10**6)}
    german = Book(source, language="de", paper="a5")
    assert "Play" in german.text and "There is no rules.de.md" in german.result.text


def long_book(seed):
    rng, blocks = random.Random(seed), ["# Trail", "See [the last](#part14x)."]
    for number in range(1, 15):
        table = "| Roll | Effect |\n|-|-|\n" + "| 6 | Go on |\n" * rng.randint(1, 9)
        body = rng.choice([FILLER * rng.randint(1, 12), "- Step\n" * 7, table, "> " + FILLER * 3, "![](piece:cards)"])
        blocks += [f"{'#' * rng.choice((2, 2, 3))} Part{number}x", *(["\\pagebreak"] if number == 9 else []), body]
    return "\n\n".join(blocks)


@pytest.mark.parametrize(("seed", "size"), list(enumerate(["a5", "a6", "page", "63 x 88mm", "a3", "a5 landscape"])))
def test_contents_links_and_bookmarks_are_true_and_no_heading_is_left_alone(seed, size):
    book = Book(pack(long_book(seed), size=size), paper=size if size in ("a3", "a5") else "a4")
    assert book.problems == []
    listed = dict(re.findall(r"(Part\d+x) (\d+)", book.text)[:14])
    marks = {mark.get_title(): mark.get_dest().get_index() + 1 for mark in book.pdf.document.get_toc()}
    assert list(marks) == ["Rules", *listed] and len(listed) == 14
    for title, number in listed.items():
        page, entry = book.pages[int(number) - 1], book.entries[int(number) - 1]
        assert re.search(rf"{title} (Move|•|Roll|Card)", page), (title, page)
        assert marks[title] == entry["page"]
    assert re.search(rf"the last \(page\s{listed['Part14x']}\)", book.text)


def test_a_long_table_keeps_every_row_under_its_header():
    rows = "".join(f"| r{number}x | {FILLER[: number % 60]} |\n" for number in range(90))
    book = Book(pack(f"| Roll | Effect |\n|-|-|\n{rows}"), paper="a5")
    assert re.findall(r"r(\d+)x", book.text) == list(map(str, range(90)))
    assert len(book.pages) > 2 and all(page.count("Roll Effect") == 1 for page in book.pages)


@pytest.mark.parametrize(
    ("size", "paper", "printed"),
    [
        ("a5", "a4", (148, 210)),
        ("a5", "letter", (148, 210)),
        ("a6", "letter", (105, 148)),
        ("a3", "a4", (207.1, 292.8)),
    ],
)
def test_pages_have_their_size_and_words_stay_off_the_paper_edge(size, paper, printed):
    book = Book(pack(FILLER * 60, size=size), paper=paper)
    assert sorted((book.entries[0]["width"], book.entries[0]["height"])) == pytest.approx(printed, abs=0.1)
    assert book.problems == ([("page-reduced", book.problems[0][1])] if size == "a3" else [])
    width, height = book.pdf.size(1)
    for _, (left, top, right, bottom), _ in book.pdf.characters(1):
        assert min(left, top, width - right, height - bottom) > 6.3


def test_a_layout_changes_the_look_and_keeps_the_text():
    front = {
        "styles": {"paragraph": {"size": 15}},
        "flow": [{"text": "Before {{ book.title }}"}],
        "parts": {"book_title": [{"text": "Mine"}]},
        "elements": [
            {"use": {"id": "folio", "if": False}},
            {"text": {"x": 9, "y": 190, "text": "In {{ page.section }}"}},
        ],
    }
    book = Book(pack("# Woods\n\n## Turn\n\nZigzag", front=front), paper="a5")
    assert (book.text, book.problems) == ("In Turn Before Woods Mine Turn Zigzag", [])
    assert [round(size) for char, _, size in book.pdf.characters(1) if char == "Z"] == [15]


@pytest.mark.parametrize("ink", ["color", "low"])
def test_no_theme_makes_it_hard_to_read(ink):
    source = pack(long_book(1) + "\n\n```\ncode\n```", cards={"front": {"elements": [{"rect": {"fill": "red"}}]}})
    written = (source / "pack.yaml").read_text()
    theme = '{"theme": {"colors": {"ink": "white", "accent": "yellow", "muted": "#eee"}},'
    (source / "pack.yaml").write_text(theme + written[1:])
    assert Book(source, ink=ink).problems == []


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ({"markdown": "../a.md"}, "outside-pack"),
        ({"markdown": "a.md"}, "missing-file"),
        ({"size": "20mm"}, "bad-value"),
    ],
)
def test_a_faulty_component(rules, code):
    source = pack("Text", **rules)
    assert [(each.code, each.file) for each in generator.check(source).problems] == [(code, "trail/pack.yaml")]


SCRAPS = [
    *(
        "\n",
        "\n\n",
        "\n\n",
        " ",
        " ",
        "    ",
        "\t",
        "# ",
        "## ",
        "- ",
        "1. ",
        "> ",
        "*",
        "**",
        "_",
        "`",
        "```",
        "~~",
        "|",
    ),
    *(
        "\n|-|-|\n",
        "[",
        "]",
        "](",
        ")",
        "[^1]",
        "[^1]: ",
        "]: ",
        "<b>",
        "</b>",
        "<p>",
        "<",
        ">",
        "\\",
        "---",
        "===",
        ":",
    ),
    *("{{ values.hand }}", "{{", "&amp;", "[ ] ", "\n\n\\pagebreak\n\n", "\n\n[TOC]\n\n", '"'),
]


def jumble(seed):
    rng = random.Random(seed)
    return "".join(rng.choice(SCRAPS) + rng.choice(("", f"w{number}x", f" w{number}x ")) for number in range(14))


@pytest.mark.parametrize("seed", range(40))
def test_every_word_of_a_jumble_is_printed_or_something_is_reported(seed):
    text = jumble(seed)
    try:
        book = Book(pack(text, size="page"))
    except generator.InputError as error:
        assert all(problem.file == "trail/rules.md" and problem.line for problem in error.problems)
    else:
        assert book.problems or set(re.findall(r"w\d+x", text)) <= set(re.findall(r"w\d+x", book.text))

"""--language: translated columns print, and everything else about a piece stays as it was."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image

import generator
from generator import Printing
from generator.build.sheets import pages_ahead
from generator.core.phrases import ENGLISH, PLACEHOLDER
from generator.core.problems import Problems
from generator.files.bundled import BUNDLED
from generator.files.documents import read_document
from tests.support import Pdf, manifest, write

FRENCH = Printing(language="fr")
# 'Pain' is one card's original, and the other's translation.
TABLE = """\
name,name_fr,Name (de),type,type_fr,text,text_fr,qty
Bread,Pain,Brot,Food,Vivres,Heal two wounds.,Soignez deux blessures.,2
Pain,Douleur,Schmerz,Spell,Sort,Lose a turn.,Passez un tour.,1
"""
ROWS = [
    {"name": "Bread", "name_fr": "Pain", "type": "Spell", "type_fr": "Sort", "hue": "red", "hue_fr": "rouge"},
    {"name": "Pain", "name_fr": "Douleur", "type": "Fate", "type_fr": "Sort", "hue": "blue", "hue_fr": "bleu"},
]
for row, tags, sign in zip(ROWS, ("Hot, Dry", "Wet"), ("flame", "droplet"), strict=True):
    row |= {"tags": tags, "tags_fr": tags.replace("Hot, Dry", "Chaud, Sec").replace("Wet", "Humide")}
    row |= {"sign": sign, "sign_fr": "star", "rare": "yes", "rare_fr": "oui"}


def pack(*elements, rows=ROWS, component=None, **keys):
    cards = {"table": rows, "front": {"elements": list(elements)}, **(component or {})}
    return write({"pack.yaml": {"components": {"cards": cards}, **keys}}, "p")


def line(text):
    return {"text": {"x": 5, "y": 5, "text": text}}


def fronts(result):
    """The words on each."""
    pdf = Pdf(result.files[0])
    entries = json.loads(next(file for file in result.files if "manifest" in file.name).read_text())["pieces"]
    return [pdf.text_in(entry) for entry in entries if entry["face"] == "front"]


def looks(result):
    document = json.loads(next(file for file in result.files if "manifest" in file.name).read_text())
    return [entry["fingerprint"] for entry in document["pieces"]]


def codes(result):
    return [problem.code for problem in result.problems]


def png(color):
    Image.new("RGB", (400, 400), color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_a_bare_table_prints_one_language_beside_the_others():
    write({"t.csv": TABLE})
    french = generator.kit("t.csv", printing=FRENCH, out="out")
    assert fronts(french) == ["Pain Vivres Soignez deux blessures."] * 2 + ["Douleur Sort Passez un tour."]
    assert not french.problems
    english = generator.kit("t.csv", printing=Printing(language="en"), out="out")
    assert fronts(english)[0] == "Bread Food Heal two wounds." and "taken to be that" in english.text
    german = generator.kit("t.csv", printing=Printing(language="de-AT"), out="out")
    assert fronts(german)[0] == "Brot Food Heal two wounds."
    assert [(problem.code, problem.field) for problem in german.problems] == [
        ("missing-translation", "type"),
        ("missing-translation", "text"),
    ]
    assert sorted(file.name for file in Path("out").glob("*.pdf")) == ["t-de-AT.pdf", "t-en.pdf", "t-fr.pdf"]


def test_with_no_language_every_column_prints_as_in_the_first_release():
    write({"t.csv": TABLE})
    result = generator.kit("t.csv", out="out")
    assert all(word in fronts(result)[0] for word in ("Bread", "Pain", "Brot", "Vivres", "Heal", "Soignez"))
    assert "--language CODE" in result.text and result.files[0].name == "t.pdf"


def test_a_column_that_is_given_a_role_stays_and_numbers_are_no_translation():
    write({"t.csv": "name,name_fr,name_de,card_id\nDog,Chien,Hund,x7\n", "n.csv": "name,hit,hit_es\nDog,2,3\n"})
    result = generator.kit("t.csv", options={"text": "name_de"}, printing=FRENCH)
    assert fronts(result) == ["Chien Hund card_id x7"]
    assert "hit_es" in fronts(generator.kit("n.csv", printing=FRENCH))[0]


def test_a_missing_translation_is_reported_at_its_cell(cli):
    write({"t.csv": TABLE.replace("Passez un tour.", "")})
    (problem,) = cli("check", "t.csv", "--language", "fr", "--json").json["problems"]
    assert (problem["code"], problem["line"], problem["field"]) == ("missing-translation", 3, "text_fr")
    assert cli("check", "t.csv", "--language", "fr", "--strict").status == 1
    assert fronts(generator.kit("t.csv", printing=FRENCH))[-1] == "Douleur Sort Lose a turn."


def test_a_bare_tables_colours_and_pictures_are_those_of_the_original():
    table = "name,name_fr,type,type_fr\nBread,Pain,Food,Vivres\nPain,Douleur,Spell,Sort\n"
    write({"t.csv": table, "Bread.png": png("#00ff00"), "Pain.png": png("#0000ff")})
    seen = []
    for language in ("en", "fr"):
        result = generator.kit("t.csv", options={"picture": "name"}, printing=Printing(language=language), out="out")
        entry = manifest("out", f"manifest-{language}.json")[0]
        page = Pdf(result.files[0]).image(entry["page"], dpi=25.4)
        seen.append([page.getpixel((int(entry["x"]) + 32, int(entry["y"]) + down)) for down in (2, 45)])
    assert seen[0] == seen[1] and seen[1][1] == (0, 255, 0)


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("values.power[type]", ["1", "2"]),
        ("values.power[type | upper] | default(0)", ["1", "2"]),
        ("{'Spell': 1, 'Fate': 2}[type]", ["1", "2"]),
        ("type == 'Spell'", ["true", "false"]),
        ("type in ['Fate', 'Sort']", ["false", "true"]),
        ("type in values.power and type in 'Spell Fate'", ["true", "true"]),
        ("type | lower | trim == 'spell'", ["true", "false"]),
        ("type[0] ~ ' ' ~ (type[0] == 'F')", ["S false", "S true"]),
        ("(type ~ '!') == 'Fate!'", ["false", "true"]),
        ("'Hot' in tags | split", ["true", "false"]),
        ("tags | split | join('+') | upper", ["CHAUD+SEC", "HUMIDE"]),
        ("tables.cards | where('tags', 'has', 'Wet') | map('name') | listing", ["Douleur", "Douleur"]),
        ("tables.cards | group('type') | length ~ tables.cards | map('type') | unique | length", ["22", "22"]),
        ("tables.cards | sort('name') | map('name')", ["Douleur, Pain"] * 2),
        ("name | length ~ name | original ~ rare | flag", ["4Breadtrue", "7Paintrue"]),
        ("values.rule | expand ~ pack.language", ["Jouez Pain.fr", "Jouez Douleur.fr"]),
    ],
)
def test_expressions_test_the_original_and_print_the_translation(expression, printed):
    values = {"power": {"Spell": 1, "Fate": 2}, "rule": "Play {{ name }}.", "rule_fr": "Jouez {{ name }}."}
    result = generator.kit(pack(line("{{ " + expression + " }}"), values=values), printing=FRENCH)
    assert fronts(result) == printed and not result.problems


def test_colours_icons_and_files_are_named_by_the_original():
    source = pack(
        {"rect": {"x": 5, "y": 5, "size": 9, "fill": "{{ hue }}", "stroke": "{{ hue }} 50%"}},
        {"rect": {"x": 20, "y": 5, "size": 9, "fill": {"linear": ["{{ hue }}", "white"]}}},
        {"icon": {"x": 5, "y": 20, "size": 9, "name": "{{ sign }}"}},
        {"text": {"x": 20, "y": 20, "text": ":{{ sign }}: {{ ':' ~ sign ~ ':' }}"}},
        {"image": {"x": 5, "y": 40, "size": 20, "file": "{{ name }}.png"}},
    )
    write({"Bread.png": png("green"), "Pain.png": png("navy")}, "p")
    french = generator.kit(source, printing=FRENCH)
    assert looks(french) == looks(generator.kit(source)) and len(set(looks(french))) == 2 and not french.problems


def test_a_picture_for_the_language_replaces_the_other():
    rows = [{"name": "7", "image": "a.png", "image_fr": "b.png"}, {"name": "8", "image": "b.png", "image_fr": ""}]
    source = pack({"image": {"x": 5, "y": 5, "size": 20, "file": "{{ image }}"}}, rows=rows)
    write({"a.png": png("green"), "b.png": png("navy")}, "p")
    french = generator.kit(source, printing=FRENCH)
    assert looks(french) == [looks(generator.kit(source))[1]] * 2 and not french.problems


def test_a_list_is_translated_item_by_item_or_reported():
    rows = [ROWS[0], ROWS[1] | {"tags_fr": "Humide, Froid"}]
    typed = {"columns": {"tags": {"type": "list", "one_of": ["Hot", "Dry", "Wet"]}}}
    result = generator.kit(pack(line("{{ tags }} {{ 'Dry' in tags }}"), rows=rows, component=typed), printing=FRENCH)
    assert fronts(result) == ["Chaud, Sec true", "Wet false"] and codes(result) == ["missing-translation"]
    split = generator.check(pack(line("{{ tags | split | first }}"), rows=rows), printing=FRENCH)
    assert codes(split) == ["missing-translation"]


def test_a_keyword_that_its_translation_loses_is_reported():
    rows = [{"name": "7", "text": "Flying. Haste.", "text_fr": "Vol. Célérité."}]
    for words, found in ((["Vol"], ["missing-translation"]), (["Vol", "Célérité"], [])):
        source = pack(line("{{ text }}"), rows=rows, theme={"keywords": ["Flying", "Haste", *words]})
        assert codes(generator.check(source, printing=FRENCH)) == found


def test_where_and_only_go_by_the_original():
    write({"t.csv": TABLE})
    for source in ("t.csv", pack(line("{{ name }}"))):
        for choice in ({"where": "name == 'Pain'"}, {"only": "cards:Pain"}, {"only": "cards:Douleur"}):
            (words,) = fronts(generator.kit(source, printing=FRENCH, **choice))
            assert words.startswith("Douleur")


def test_checks_and_deals_are_the_same_and_the_sheet_is_translated():
    rows = [{key: row[key] for key in ("name", "name_fr", "type", "type_fr")} for row in ROWS]
    keys = {
        "tables": {"omens": {"table": rows}},
        "checks": ["tables.omens | count('type', 'Spell') == 1"],
        "deal": {"fate": {"draw": 1, "from": "omens", "where": "type == 'Fate'"}},
        "words": {"fr": {"titles": {"fate": "Destin", "type": "Genre"}}},
    }
    source = write({"pack.yaml": keys}, "p")
    french, english = (generator.setup(source, seed=1, printing=each, out="out") for each in (FRENCH, None))
    assert french.data == english.data and not french.problems
    sheet = Pdf("out/p-setup-fr.pdf").text()
    assert "Destin # Nom Genre 1 Douleur Sort" in sheet and "Graine 1" in sheet and "MISE EN PLACE" in sheet.upper()
    checked = generator.check(source, printing=FRENCH)
    assert not checked.problems and "In French (fr), from" in checked.text
    assert generator.analyze(source, seed=1, printing=FRENCH).data == generator.analyze(source, seed=1).data


def test_a_dealt_board_is_labelled_and_abbreviated_in_the_language():
    land = [{"name": "Wood", "name_fr": "Bois", "qty": 4}, {"name": "Water", "name_fr": "Eau", "qty": 3}]
    keys = {"tables": {"land": {"table": land}}, "deal": {"map": {"lay": "land", "board": {"hex": [2, 3, 2]}}}}
    generator.setup(write({"pack.yaml": keys}, "p"), seed=1, printing=FRENCH, out="out")
    words = Pdf("out/p-setup-fr.pdf").text().split()
    assert (words.count("Bois"), words.count("Eau")) == (5, 4)
    assert {"Bo", "Ea"} <= set(words) and not {"Wo", "Wa", "Wood", "Water"} & set(words)


@pytest.mark.parametrize("table", [TABLE, TABLE.replace("name,", "name_en,", 1)])
@pytest.mark.parametrize("language", [None, "en", "fr"])
def test_a_pack_made_from_the_table_prints_the_same(table, language):
    write({"t.csv": table})
    generator.new("made", game="t.csv", language=language)
    assert looks(generator.kit("made")) == looks(generator.kit("t.csv", printing=Printing(language=language)))
    if table == TABLE:
        assert fronts(generator.kit("made", printing=FRENCH))[0] == "Pain Vivres Soignez deux blessures."


def test_an_export_is_translated_and_lies_apart(cli):
    write({"t.csv": TABLE})
    run = cli("export", "t.csv", "--to", "tts", "--language", "fr", "-o", "out", "--json")
    assert run.json["folder"] == str(Path("out/tts-fr"))
    saved = next(Path("out/tts-fr").glob("*.json")).read_text("utf-8")
    assert "Douleur" in saved and "Bread" not in saved


def test_the_settings_file_gives_a_language_to_whatever_can_take_it(monkeypatch):
    write({"t.csv": TABLE, "settings.yaml": "language: fr\n"})
    monkeypatch.setenv("PNPKIT_SETTINGS", "settings.yaml")
    assert generator.kit("t.csv").files[0].name == "t-fr.pdf"
    assert generator.kit("t.csv", printing=Printing(language="de")).files[0].name == "t-de.pdf"
    assert fronts(generator.kit(pack(line("{{ name }}"), language="en"))) == ["Pain", "Douleur"]
    german = generator.kit(pack(line("{{ name }}"), rows=[{"name": "Brot"}], language="de"))
    assert german.files[0].name == "p.pdf" and "Drucken" in Pdf(german.files[0]).text(1)


def test_a_pack_that_knows_its_language_reports_a_table_without_the_one_asked_for():
    source = pack(line("{{ name }}"), language="en")
    assert codes(generator.check(source, printing=Printing(language="es"))) == ["missing-translation"]


def test_since_notices_another_language():
    write({"t.csv": TABLE})
    generator.kit("t.csv", printing=FRENCH, out="out")
    assert "Nothing has changed" in generator.kit("t.csv", printing=FRENCH, since="out/manifest-fr.json").text
    other = generator.kit("t.csv", printing=Printing(language="en"), since="out/manifest-fr.json")
    assert "The earlier build had language 'fr'" in other.text and other.data["since"]["added"] == 3


def test_a_large_deck_is_the_same_on_any_number_of_cores(monkeypatch):
    rows = [{"name": f"Card {n % 10}{n // 10}", "name_fr": f"Carte {n % 10}{n // 10}"} for n in range(96)]
    source = pack(line("{{ name }}"), rows=rows, component={"size": "180mm x 120mm"})
    alone = generator.kit(source, printing=FRENCH, out="one")
    shares, forked = [], pages_ahead.Forked
    monkeypatch.setattr(pages_ahead, "Forked", lambda work: shares.append(work) or forked(work))
    monkeypatch.setattr(pages_ahead, "worker_count", lambda: 2)
    shared = generator.kit(source, printing=FRENCH, out="two")
    assert shares or not pages_ahead.can_fork()
    assert [file.read_bytes() for file in shared.files] == [file.read_bytes() for file in alone.files]
    assert fronts(shared)[-1] == "Carte 59"
    assert "Nothing has changed" in generator.kit(source, printing=FRENCH, since="two/manifest-fr.json").text


@pytest.mark.parametrize(("language", "footer"), [("fr", "(versos)"), ("de", "(Rückseiten)"), ("es", "(reversos)")])
def test_the_shipped_languages_have_every_phrase(language, footer):
    phrases = read_document(BUNDLED / "templates/common/words" / f"{language}.yaml", language, Problems()).value
    assert phrases.keys() == ENGLISH.all.keys()
    for key, english in ENGLISH.all.items():
        assert set(PLACEHOLDER.findall("".join(phrases[key]))) == set(PLACEHOLDER.findall("".join(english))), key
    write({"t.csv": "name\nA\n"})
    result = generator.kit("t.csv", options={"back": "yes"}, printing=Printing(language=language))
    pdf = Pdf(result.files[0])
    assert phrases["contents"] in pdf.text(1) and footer in pdf.text(len(pdf)) and not result.problems


def test_a_pack_gives_its_own_words():
    italian = {
        "name": "Frutta",
        "about": {"tagline": "Un gioco dolce", "minutes": 20},
        "titles": {"cards": "Carte"},
        "phrases": {"contents": "Contenuto", "page": "pagina {page}", "minutes": ["{count} minuto", "{count} minuti"]},
    }
    source = pack(line("{{ name }}"), about={"tagline": "Sweet", "needs": ["A die"]}, words={"it": italian})
    result = generator.kit(source, printing=Printing(language="it"))
    pdf = Pdf(result.files[0])
    assert all(words in pdf.text(1) for words in ("Frutta", "Un gioco dolce", "20 minuti", "Contenuto", "Carte"))
    assert "pagina 2" in pdf.text(2)
    assert "are in English" in result.text and "Not in Italian (it) on the cover: needs." in result.text


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ({"fr": {"phrases": {"page": "page {pages}"}}}, "bad-value"),
        ({"fr": {"phrases": {"page": ["a", "b"]}}}, "wrong-type"),
        ({"fr": {"phrases": {"paeg": "p"}}}, "unknown-key"),
        ({"fr": {"titles": {"crads": "Cartes"}}}, "unknown-key"),
        ({"French!": {}}, "bad-value"),
    ],
)
def test_faults_in_words_are_found_in_any_language(words, code):
    assert codes(generator.check(pack(line("{{ name }}"), words=words))) == [code]

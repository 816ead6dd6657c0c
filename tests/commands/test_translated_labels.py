"""Labels in other languages, and what the summary says of a translation."""

import re
from pathlib import Path

import pytest
import yaml

import generator
from generator import Printing
from generator.core.phrases import ENGLISH
from generator.core.problems import Place
from generator.tables.translations import translation_columns
from tests.commands.test_translations import FRENCH, fronts, line, pack
from tests.support import write

TABLE = "Name,Name_fr,Cost,Range,Text,Text_fr\nBow,Arc,2,3,Shoot an arrow.,Tirez.\nAxe,Hache,1,1,Chop a tree.,Coupez.\n"


def test_a_code_may_come_first():
    write({"t.csv": "en_Name,fr_Name,en_Range,fr_Range,de_facto\nBow,Arc,Far,Loin,7\n"})
    [french] = fronts(generator.kit("t.csv", printing=FRENCH))
    assert "Arc" in french and "Loin" in french and "Bow" not in french and "fr_" not in french
    assert translation_columns(["en_route", "de_facto", "name", "pt_br_name"], "en") == ["pt_br_name"]


def test_a_translation_of_no_column_is_not_said_to_be_used():
    rows = [{"name": "Bow", "name_it": "Arco", "rule": "Shoot it.", "text (it)": "Tira."}]
    result = generator.kit(pack(line("{{ name }} {{ rule }}"), rows=rows), printing=Printing(language="it"))
    [problem] = result.problems
    assert "'text (it)' isn't printed" in problem.message
    assert "In Italian (it), from p/pack.yaml: 'name_it'. Not translated: 'rule'." in result.text
    assert not generator.kit(pack(line("{{ text }}"), rows=rows), printing=Printing(language="it")).problems


def test_nor_is_it_on_the_default_card():
    write({"t.csv": "name,description\nBow,Shoot it.\n"})
    generator.new("p", game="t.csv")
    write({"p/t.csv": "name,description,text (it)\nBow,Shoot it.,Tira.\n"})
    result = generator.kit("p", printing=Printing(language="it"))
    assert "'text (it)' isn't printed" in result.problems[0].message and "In Italian" not in result.text


def test_a_column_that_lacks_the_language_is_named_and_no_row_is_blamed():
    write({"t.csv": "name,name_it,text,text_fr\nBow,Arco,Shoot.,Tirez.\n"})
    [problem] = generator.kit("t.csv", printing=Printing(language="it")).problems
    assert problem.message.startswith("'text' is translated, but not into Italian (it)")
    assert not re.search(r"\d", str(Place.of(problem)))


def test_a_pack_made_in_french_still_prints_its_plain_columns():
    write({"t.csv": TABLE})
    generator.new("p", game="t.csv", language="fr")
    assert "Arc" in fronts(generator.kit("p"))[0]
    english = generator.kit("p", printing=Printing(language="en"))
    assert not english.problems and "Shoot an arrow." in fronts(english)[0]


def test_a_bare_tables_labels():
    write({"t.csv": TABLE})
    assert "Labels that aren't translated: 'Cost' and 'Range'" in generator.kit("t.csv", printing=FRENCH).text
    result = generator.kit("t.csv", options={"labels": "cost=Coût,Range=Portée, en cases"}, printing=FRENCH)
    assert "Coût" in fronts(result)[0] and "Portée, en cases" in fronts(result)[0] and "Labels" not in result.text
    with pytest.raises(generator.UsageError, match="COLUMN=LABEL"):
        generator.kit("t.csv", options={"labels": "Coût"})


@pytest.mark.parametrize("art", ["whole", "full"])
def test_a_generated_packs_labels(art):
    write({"t.csv": TABLE})
    generator.new("p", game="t.csv", options={"art": art})
    assert "'Cost' and 'Range'. Give them with 'titles'" in generator.kit("p", printing=FRENCH).text
    file = Path("p/pack.yaml")
    filled = re.sub(r"(?m)^# (words:|  )", r"\1", file.read_text()).replace(": Cost", ": Coût")
    file.write_text(filled.replace(": Range", ": Portée"), encoding="utf-8")
    result = generator.kit("p", printing=FRENCH)
    assert "Coût" in fronts(result)[0] and "Portée" in fronts(result)[0]
    assert not result.problems and "Labels" not in result.text
    assert "Range" in fronts(generator.kit("p", printing=Printing(language="en")))[0]


def test_the_manual_lists_every_phrase():
    page = (Path(__file__).parents[2] / "docs" / "phrases.yaml").read_text(encoding="utf-8")
    listed = yaml.safe_load(page)
    assert {key: tuple(each) if isinstance(each, list) else each for key, each in listed.items()} == ENGLISH.all

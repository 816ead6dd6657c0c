"""--essentials: the least that plays."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import generator
from generator.cli.commands import main
from generator.studio.choices import Choices
from generator.studio.preview import preview
from tests.support import Pdf, manifest, write


def saying(words):
    return {"elements": [{"text": {"text": words, "padding": 5}}]}


@pytest.fixture
def pack():
    components = {
        "cards": {
            "table": [{"name": "Ant", "qty": 6}, {"name": "Bee", "qty": 6}],
            "size": "{{ 'mini-us' if essentials else 'poker' }}",
            "essential": True,
            "front": saying("{{ name }} {{ 'dense' if essentials else 'roomy' }}"),
        },
        "mat": {"size": "page", "in": ["kit", "reference"], "front": saying("Mat")},
        "rival": {"essential": "options.solo", "front": saying("Rival")},
        "summary": {"essential": True, "if": "essentials", "in": ["kit", "reference"], "front": saying("Summary")},
    }
    options = {"solo": {"type": "flag", "default": False}}
    return write({"pack.yaml": {"options": options, "components": components}}, "bugs")


def parts(name="manifest-essentials.json"):
    return {entry["component"] for entry in manifest("out", name)}


def test_only_the_marked_parts_print_in_their_dense_form_beside_the_whole_kit(pack):
    generator.kit(pack, out="out")
    assert CliRunner().invoke(main, ["kit", "bugs", "--essentials", "-o", "out"]).exit_code == 0
    assert parts() == {"cards", "summary"}
    assert parts("manifest.json") == {"cards", "mat", "rival"}
    least = Pdf("out/bugs-essentials.pdf").text()
    assert "Ant dense" in least
    assert "In this kit" not in least
    assert "Ant roomy" in Pdf("out/bugs.pdf").text()
    cards = [entry for entry in manifest("out", "manifest-essentials.json") if entry["component"] == "cards"]
    assert {min(card["width"], card["height"]) for card in cards} == {41}
    assert json.loads(Path("out/manifest-essentials.json").read_text("utf-8"))["essentials"] is True


def test_what_is_essential_may_follow_an_option(pack):
    generator.kit(pack, essentials=True, options={"solo": True}, out="out")
    assert parts() == {"cards", "rival", "summary"}


def test_only_chooses_among_the_essentials(pack):
    result = generator.kit(pack, essentials=True, only=["cards:Bee"], out="out")
    assert "Bee dense" in Pdf(result.files[0]).text()
    with pytest.raises(generator.UsageError, match=r"not among the essentials \(cards, summary\)"):
        generator.kit(pack, essentials=True, only=["mat"], out="out")


def test_reference_export_and_the_studio_take_it_too(pack):
    generator.reference(pack, essentials=True, out="out")
    assert parts("manifest-reference-essentials.json") == {"summary"}
    exported = generator.export(pack, to="tts", essentials=True, out="out").data
    assert [each["title"] for each in exported["components"]] == ["Cards", "Summary"]
    assert Path("out/tts-essentials/bugs.json").is_file()
    shown = preview(pack, Choices.read("essentials=1"))
    assert shown.pdf == generator.kit(pack, essentials=True, out="out").files[0].read_bytes()


def test_a_pack_that_marks_nothing_says_so():
    pack = write({"pack.yaml": {"components": {"card": {"essential": False, "front": saying("Hi")}}}}, "plain")
    result = generator.check(pack, essentials=True)
    assert [problem.code for problem in result.problems] == ["no-essentials"]
    assert "essential: true" in result.problems[0].hint


def test_a_misspelt_mark_is_an_error_at_its_place():
    pack = write(
        {"pack.yaml": "components:\n  card:\n    essential: ture\n    front: {elements: [rect: {}]}\n"}, "slip"
    )
    first = generator.check(pack, essentials=True).problems[0]
    assert (first.code, first.line) == ("unknown-column", 3)


def test_a_pack_may_have_its_own_option_value_and_column_of_that_name():
    face = saying("{{ essentials | default('none') }} {{ options.essentials }} {{ values.essentials }}")
    components = {
        "bags": {"table": [{"name": "Bag", "essentials": "rope"}], "front": face},
        "boxes": {"table": [{"name": "Box"}], "front": face},
    }
    own = {"options": {"essentials": {"default": "map"}}, "values": {"essentials": "lamp"}, "components": components}
    text = Pdf(generator.kit(write({"pack.yaml": own}, "own"), out="out").files[0]).text()
    assert "rope map lamp" in text
    assert "none map lamp" in text


def test_the_cover_names_the_least_that_plays(pack):
    cover = Pdf(generator.kit(pack).files[0]).text(1)
    assert "With the “essentials” setting, it takes 1 sheet." in cover
    assert "enough to play" not in cover
    components = {
        "mat": {"size": "page", "front": saying("Mat")},
        "rules": {"size": "page", "essential": True, "front": saying("Rules")},
    }
    whole = Pdf(generator.kit(write({"pack.yaml": {"components": components}}, "plain")).files[0])
    assert "Page 3 is enough to play." in whole.text(1)
    assert "Rules" in whole.text(3)
    del components["mat"]
    all_needed = Pdf(generator.kit(write({"pack.yaml": {"components": components}}, "needed")).files[0])
    assert "enough to play" not in all_needed.text(1)

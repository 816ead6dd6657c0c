"""A pack that is made from a table prints what the table does."""

import json
import re
import shutil
from pathlib import Path

import pytest
import yaml
from jsonschema import validate

from tests.packs.builders import encoded, font, halves, xlsx
from tests.support import Pdf, manifest, write

PLAIN = "name,type,cost,text,qty\nApple,Sweet,0,Heal **2**.,2\nLime,sour,10,Draw a card.,\nFig,Sour.,,,1\n"
ODD = (
    "Nr,Card Name,kind,body,Cost (gold),Spruch,Subtitle,art,k,values,Rob's \\ pick,row,color,focus,Anzahl\n"
    '1,Imp,Foe,"Not {{ 7 }}, {x} or ""this"".\nNext.",2,Small.,Pest,a,b,c,d,e,f,g,2\n'
    "2,Elf,Ally's,Run.,3,,,aa,,cc,,ee,ff,gg,1\n"
)
PICTURES = "name,text,image,focus\nImp,Go.,imp,top\nElf,Run.,TBD,\nOrc,Hit.,Art\\Imp.PNG,\n"
ART = {"art/imp.png": encoded(halves((900, 900)))}
ADDRESS = "name,text,source\nImp,Go.,https://example.org/a_very_long_name?with=several&parts=that_go_on_and_on_and_on\n"
CASES = {
    "plain": ("t.csv", PLAIN, {}, ["back=yes", "size=mini-euro"]),
    "odd headers": ("t.csv", ODD, {}, ["back=kind"]),
    "types as titles": ("t.csv", "type,text\nFire,Burn\\nit all.\nFire,Warm it.\nIce,Cool it.\n", {}, ["breaks=yes"]),
    "no headers": ("t.csv", "Imp;*Go*\nElf;Run\n", {}, ["header=no", "markup=no", "copies=2"]),
    "pictures": ("t.csv", PICTURES, ART, ["art=crop"]),
    "full art": ("t.csv", PICTURES, ART, ["art=full"]),
    "font": ("t.csv", "name,text\nab,ba\n", {"Blocks.ttf": font("ab")}, ["font=Blocks.ttf"]),
    "workbook": ("t.xlsx", xlsx(Notes=[["Hello"]], Deck=[["name", "power"], ["Imp", 3], ["Elf", 1]]), {}, []),
    "yaml": ("card.yaml", "Imp: {cost: 0, text: 12, tags: [a, b], on: true}\nElf: {stats: {hp: 2}}\n", {}, []),
    "address": ("t.csv", ADDRESS, {}, []),
}


@pytest.mark.parametrize("case", CASES)
def test_it_prints_the_same(cli, case):
    name, content, beside, settings = CASES[case]
    write({name: content, **beside}, "mine")
    flags = [part for setting in settings for part in ("--set", setting)]
    stem = Path(name).stem
    for run in (cli("kit", f"mine/{name}", *flags, "-o", "bare"), cli("new", stem, "--from", f"mine/{name}", *flags)):
        assert run.status == 0, run.err
    shutil.rmtree("mine")
    assert cli("kit", stem, "-o", "pack", "--json").json["problems"] == []
    bare, pack = Pdf(f"bare/{stem}.pdf"), Pdf(f"pack/{stem}.pdf")
    assert len(manifest("bare")) == len(manifest("pack")) and len(bare) == len(pack)
    for page in range(2, len(bare) + 1):
        assert bare.text(page) == pack.text(page)
        assert bare.image(page, 60).tobytes() == pack.image(page, 60).tobytes()


def test_its_layout_is_short_valid_and_takes_new_rows_and_its_own_examples(cli):
    write({"t.csv": PLAIN})
    assert cli("new", "p", "--from", "t.csv", "--json").json["from"] == "t.csv"
    assert Path("p/t.csv").read_text() == PLAIN
    for path in Path("p").glob("*.yaml"):
        text = path.read_text("utf-8")
        validate(yaml.safe_load(text), json.loads(Path("p", re.match(r".*\$schema=(.*)", text)[1]).read_bytes()))
    layout = Path("p/card.yaml").read_text("utf-8")
    assert len(layout.splitlines()) < 25
    write({"card.yaml": re.sub(r"(?m)^# (?=elements:|  - )", "", layout), "t.csv": PLAIN + "Nut,New,1,Crack.,1\n"}, "p")
    assert cli("kit", "p", "-o", "out", "--json").json["problems"] == []
    assert "Crack." in Pdf("out/p.pdf").text()


@pytest.mark.parametrize(
    ("content", "code"), [(None, "missing-file"), ("name\n", "empty-table"), ("name,text\na,b,c\n", "extra-cells")]
)
def test_a_table_at_fault_makes_no_pack(cli, content, code):
    write({"t.csv": content} if content else {})
    run = cli("new", "p", "--from", "t.csv", "--json")
    assert (run.status, run.codes, Path("p").exists()) == (1, [code], False)


def test_a_column_of_copies_can_be_added_later(cli):
    write({"t.csv": "name\nImp\n"})
    cli("new", "p", "--from", "t.csv")
    write({"p/t.csv": "name,qty\nImp,3\n"})
    assert (cli("kit", "p", "-o", "out").status, len(manifest("out"))) == (0, 3)


def test_options_need_a_table(cli):
    assert cli("new", "p", "--set", "size=tarot").status == 2

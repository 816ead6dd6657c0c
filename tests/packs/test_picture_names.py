"""Pictures are found as people name them, and in workbooks."""

import io
import os
from pathlib import Path
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.drawing.image import Image as Floating
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, OneCellAnchor
from openpyxl.drawing.xdr import XDRPositiveSize2D
from PIL import Image

from generator.core import limits
from tests.packs.builders import encoded, face, halves, pack, printed, problems_of, unzipped, zipped
from tests.support import write

COLORS = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255)}


def plain(color):
    return encoded(Image.new("RGB", (800, 800), color))


def shown(cli, source, *flags):
    """The colour of each card's picture, if it has one."""
    pdf, entries = printed(cli, source, *flags)
    middles = [face(pdf, entry).getpixel((62, 60)) for entry in entries]
    return [next((name for name, color in COLORS.items() if color == middle), None) for middle in middles]


NAMES = ["art\\wild\\Café.png", "ART/wild/CAFÉ.PNG", "art/wild/Café", "Café.png", "wild/café", "./art/wild/café"]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_every_spelling_finds_the_file_in_a_table_and_in_a_pack(cli, form):
    files = {normalize(form, "art/wild/Café.png"): plain("red")}
    cells = [normalize(spelling, name) for name in NAMES for spelling in ("NFC", "NFD")]
    table = "name,text,image\n" + "".join(f"Card {number},Go.,{cell}\n" for number, cell in enumerate(cells))
    write({"d/t.csv": table, **{f"d/{name}": data for name, data in files.items()}})
    os.chdir("d")
    assert shown(cli, "t.csv") == ["red"] * len(cells)
    os.chdir("..")
    pack(
        {"image": "{{ image }}"}, {"image": {"file": "café", "size": 5}}, table="t.csv", files={"t.csv": table, **files}
    )
    assert shown(cli, "p") == ["red"] * len(cells)
    assert cli("check", "p", "--strict").status == 0


def test_a_bad_cell_costs_only_its_own_card(cli):
    table = "name,text,image\nA,Go.,Wolf\nB,Go.,TBD\nC,Go.,fox\nD,Go.,wolv.png\nE,Go.,https://example.com/a.png\n"
    write({"t.csv": table, "art/Wolf.png": plain("red"), "Fox.png": plain("lime"), "old/Fox.jpg": plain("blue")})
    assert shown(cli, "t.csv") == ["red", None, None, None, None]
    run = cli("check", "t.csv", "--strict", "--json")
    codes = {3: "missing-image", 4: "ambiguous-image", 5: "missing-image", 6: "outside-pack"}
    assert run.status == 1 and problems_of(run) == [(code, "t.csv", line, "image") for line, code in codes.items()]
    assert "'Fox.png' or 'old/Fox.jpg'" in run.json["problems"][1]["message"]
    assert run.json["problems"][2]["hint"] == "Did you mean 'art/Wolf.png'?"


def test_a_whole_path_wins_and_a_pack_never_guesses(cli):
    files = {"Fox.png": plain("red"), "old/Fox.png": plain("blue")}
    pack({"image": "{{ art }}"}, table=[{"art": "fox.PNG"}, {"art": "old/fox"}], files=files)
    assert shown(cli, "p") == ["red", "blue"]
    run = cli("check", pack({"image": "Fox"}), "--json")
    assert (run.status, run.codes) == (1, ["ambiguous-image"])


def test_the_search_stays_in_the_pack_and_out_of_its_output(cli):
    write({"away/Fox.png": plain("red")})
    pack({"image": "fox"}, files={"out/.pnpkit/kit.json": "{}", "out/png/Fox.png": plain("red")})
    try:
        Path("p/linked").symlink_to(Path("away").resolve())
        assert cli("check", "p", "--json").codes == ["missing-image"]
        Path("p/Fox.png").symlink_to(Path("away/Fox.png").resolve())
    except OSError:
        pytest.skip("Windows needs a privilege for links.")
    assert cli("check", "p", "--json").codes == ["outside-pack"]


def test_the_folder_is_listed_once_however_many_names_there_are(cli, monkeypatch):
    dot = encoded(Image.new("RGB", (1, 1)))
    write({f"art/Card {number}.png": dot for number in range(60)})
    write({"t.csv": "name,art\n" + "".join(f"N{number},card {number}\n" for number in range(60))})
    listed, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: listed.append(Path(path).name) or scandir(path))
    assert set(cli("check", "t.csv", "--json").codes) <= {"low-resolution"}
    assert listed.count("art") == 1


def test_the_column_can_be_chosen(cli):
    write({"t.csv": "name,text,art,other\nFox,Go.,a.png,b.png\n"})
    write({"a.png": plain("red"), "b.png": plain("lime"), "Fox.png": plain("blue")})
    assert shown(cli, "t.csv") == ["red"]
    for column, color in (("other", "lime"), ("name", "blue"), ("none", None)):
        assert shown(cli, "t.csv", "--set", f"picture={column}") == [color]
        pdf, entries = printed(cli, "t.csv", "--set", f"picture={column}")
        assert pdf.text_in(entries[0]) == "Fox Go."


def test_titles_that_match_files_are_not_taken_for_pictures(cli):
    write({"t.csv": "name,text\nFox,Go.\n", "Fox.png": plain("blue")})
    assert shown(cli, "t.csv") == [None]


def test_one_word_that_names_a_file_by_chance_makes_no_picture_column(cli):
    write(
        {
            "t.csv": "name,art\n" + "".join(f"{name},{name} at dusk\n" for name in "ABCDE") + "F,fox\n",
            "Fox.png": plain("red"),
        }
    )
    run = cli("check", "t.csv", "--strict")
    assert run.status == 0 and "picture=" not in run.out


def workbook(rows, floating=(), parts=(), edit=lambda sheet: sheet):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for anchor, color in floating:
        book.active.add_image(Floating(io.BytesIO(plain(color))), anchor)
    book.save(saved := io.BytesIO())
    with ZipFile(saved) as source, ZipFile(result := io.BytesIO(), "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            data = source.read(name)
            target.writestr(name, edit(data.decode()) if name.endswith("sheets/sheet1.xml") else data)
        for name, data in dict(parts).items():
            target.writestr(name, data)
    return result.getvalue()


def with_pictures_in_cells(*pictures):
    """As Excel saves them, but with the lists in different orders, so that each must be followed."""
    count = range(len(pictures))
    relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    blocks = "".join(f'<bk><extLst><ext><rvb i="{i}"/></ext></extLst></bk>' for i in reversed(count))
    records = "".join(f'<bk><rc t="2" v="{i}"/></bk>' for i in count)
    links = "".join(f'<Relationship Id="r{i}" Type="{relations}/image" Target="../media/{i}.png"/>' for i in count)
    files = "".join(f'<rel r:id="r{i}"/>' for i in reversed(count))
    keys = '<k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/>'
    parts = {
        "xl/metadata.xml": '<metadata><metadataTypes><t name="XLDAPR"/><t name="XLRICHVALUE"/></metadataTypes>'
        f'<futureMetadata name="XLRICHVALUE">{blocks}</futureMetadata>'
        f"<valueMetadata>{records}</valueMetadata></metadata>",
        "xl/richData/rdrichvaluestructure.xml": f"<all><s>{keys}</s></all>",
        "xl/richData/rdrichvalue.xml": "<all>"
        + "".join(f'<rv s="0"><v>5</v><v>{i}</v></rv>' for i in count)
        + "</all>",
        "xl/richData/richValueRel.xml": f'<all xmlns:r="{relations}">{files}</all>',
        "xl/richData/_rels/richValueRel.xml.rels": f"<Relationships>{links}</Relationships>",
        **{f"xl/media/{i}.png": data for i, data in enumerate(pictures)},
    }

    def marked(sheet):
        for i in count:
            sheet = sheet.replace(f'<c r="C{i + 2}"', f'<c r="C{i + 2}" vm="{i + 1}"')
        return sheet

    rows = [["name", "text", "look"], *([f"Card {i}", "Go.", "#VALUE!"] for i in count)]
    return workbook(rows, parts=parts, edit=marked)


def test_pictures_in_cells(cli):
    book = with_pictures_in_cells(plain("red"), plain("lime"), plain("blue"))
    write({"t.xlsx": book})
    assert shown(cli, "t.xlsx") == ["red", "lime", "blue"]
    assert cli("check", "t.xlsx", "--strict").status == 0
    pack({"image": "{{ look }}"}, table="t.xlsx", files={"t.xlsx": book})
    assert shown(cli, "p") == ["red", "lime", "blue"]


def test_a_damaged_picture_is_reported_at_its_cell(cli):
    write({"t.xlsx": with_pictures_in_cells(plain("red"), b"no picture")})
    assert problems_of(cli("check", "t.xlsx", "--json")) == [("bad-image", "t.xlsx", 3, "look")]


def test_a_workbooks_pictures_are_limited(cli, monkeypatch):
    write({"t.xlsx": with_pictures_in_cells(os.urandom(30_000) + bytes(200_000))})
    monkeypatch.setattr(limits, "FILE_BYTES", 100_000)
    (problem,) = cli("check", "t.xlsx", "--json").json["problems"]
    assert problem["code"] == "limit" and "pictures" in problem["message"]
    monkeypatch.setattr(limits, "FILE_BYTES", 300_000)
    monkeypatch.setattr(limits, "HELD_BYTES", 100_000)
    pack({"rect": {}}, table="t.xlsx", files={"t.xlsx": Path("t.xlsx").read_bytes()})
    assert cli("check", "p", "--json").codes == ["limit"]


@pytest.mark.parametrize("headers", [["name", "text"], ["name", "text", "look"]])
def test_pictures_that_float_beside_rows(cli, headers):
    low_in_row_4 = OneCellAnchor(AnchorMarker(col=2, row=3, rowOff=170_000), XDRPositiveSize2D(9000, 9000))
    floating = [("D1", "lime"), ("C2", "red"), (low_in_row_4, "blue"), ("A3", "lime"), ("C40", "red")]
    write(
        {"t.xlsx": workbook([headers, *([name, "Go."] for name in "ABCD")], floating[: 5 if len(headers) < 3 else 3])}
    )
    assert shown(cli, "t.xlsx") == ["red", "lime" if len(headers) < 3 else None, None, "blue"]
    assert cli("check", "t.xlsx", "--strict").status == 0


def test_two_pictures_beside_one_row(cli):
    write({"t.xlsx": workbook([["name", "text"], ["A", "Go."]], [("C2", "red"), ("E2", "blue")])})
    assert cli("check", "t.xlsx", "--json").codes == ["ambiguous-image"]


def test_a_picture_anchored_in_an_ods_cell(cli):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "drawing")
    )
    frame = (
        '<drawing:frame><drawing:image xmlns:x="http://www.w3.org/1999/xlink" x:href="Pictures/a.png"/></drawing:frame>'
    )
    rows = [["<text:p>name</text:p>", "<text:p>art</text:p>"], ["<text:p>Fox</text:p>", frame]]
    cells = ["".join(f"<table:table-cell>{cell}</table:table-cell>" for cell in row) for row in rows]
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
    body = f"<office:body><office:spreadsheet><table:table>{table}</table:table></office:spreadsheet></office:body>"
    with ZipFile("t.ods", "w") as archive:
        archive.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")
        archive.writestr("Pictures/a.png", plain("red"))
    assert shown(cli, "t.ods") == ["red"]
    parts = unzipped(Path("t.ods").read_bytes())
    parts["content.xml"] = parts["content.xml"].replace(b":frame>", b':frame drawing:transform="rotate (1.57)">', 1)
    write({"turned.ods": zipped(parts)})
    assert [problem[:3] for problem in problems_of(cli("check", "turned.ods", "--json"))] == [
        ("bad-image", "turned.ods", 2)
    ]


def test_quotes_and_the_other_jpeg_ending_find_the_file(cli):
    cells = ["Beasts/lady bird.jpg", '"""Beasts\\Lady Bird.jpeg"""', "“fox.jpeg”", "fox.jpg", "owl.jpg"]
    write({"t.csv": "name,text,image\n" + "".join(f"N{i},Go.,{cell}\n" for i, cell in enumerate(cells))})
    write({"Beasts/Lady Bird.jpeg": plain("red"), "Fox.jpg": plain("lime")})
    write({"Owl.jpg": plain("blue"), "Owl.jpeg": plain("red")})
    assert shown(cli, "t.csv") == ["red", "red", "lime", "lime", "blue"]


@pytest.mark.parametrize("form", ["{}", '"{}"', "C:\\Users\\me\\art\\Fox.png", '"/art/Fox.png"'])
def test_an_absolute_path_is_refused_with_what_to_write(cli, form):
    source = pack({"image": form.format(Path("p/art/Fox.png").resolve())}, files={"art/Fox.png": plain("red")})
    (problem,) = cli("check", source, "--json").json["problems"]
    assert problem["code"] == "outside-pack" and problem["hint"].startswith("Write 'art/Fox.png'")


def test_a_column_headed_image_wins_over_titles_that_name_files(cli):
    write({"t.csv": "name,text,image\na.png,Go.,b.png\nb.png,Go.,\n", "a.png": plain("red"), "b.png": plain("lime")})
    assert shown(cli, "t.csv") == ["lime", None]


@pytest.mark.parametrize("kind", ["TIFF", "BMP"])
def test_a_kind_that_is_not_read_is_not_called_damaged(cli, kind):
    source = pack({"image": "a.png"}, files={"a.png": encoded(Image.new("RGB", (9, 9)), kind)})
    (problem,) = cli("check", source, "--json").json["problems"]
    assert problem["code"] == "bad-image" and f"is a {kind} file, a kind that isn't read" in problem["message"]


@pytest.mark.parametrize(
    ("crop", "turn", "corners"),
    [
        ('r="50000"', "", "red red red"),
        ('l="50%" t="-9000"', "", "blue blue blue"),
        ("", 'rot="5400000"', "red red blue"),
        ("", 'flipH="1"', "blue red blue"),
        ("", 'flipH="true" rot="5400000"', "blue blue red"),
    ],
)
def test_a_floating_picture_is_cropped_flipped_and_turned_as_in_the_sheet(cli, crop, turn, corners):
    parts = unzipped(workbook([["name"], ["A"]], [("B2", "lime")]))
    parts["xl/media/image1.png"] = encoded(halves((800, 800)))
    drawing = parts["xl/drawings/drawing1.xml"].decode().replace("</blipFill>", f"<srcRect {crop}/></blipFill>")
    parts["xl/drawings/drawing1.xml"] = drawing.replace("<spPr>", f"<spPr><xfrm {turn}/>")
    pack(
        {"image": {"file": "{{ image }}", "fit": "fill"}}, table="t.xlsx", size="50mm", files={"t.xlsx": zipped(parts)}
    )
    pdf, (entry,) = printed(cli, "p")
    seen = [face(pdf, entry).getpixel(spot) for spot in ((20, 20), (80, 20), (20, 80))]
    assert seen == [COLORS[name] for name in corners.split()]

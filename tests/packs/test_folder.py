"""A pack reads nothing outside its folder."""

from pathlib import Path

import pytest

from tests.packs.builders import encoded, font, halves, pack, svg
from tests.support import write

DOT = {"rect": {}}
BESIDE = {
    "x.csv": "name\nA\n",
    "x.yaml": {"elements": [DOT]},
    "x.png": encoded(halves((800, 800))),
    "x.svg": svg('<rect id="a" width="9" height="9"/>'),
    "x.ttf": font("A"),
}
USES = {
    "table": ("x.csv", lambda name: pack(DOT, table=name)),
    "layout": ("x.yaml", lambda name: pack(front=name)),
    "extends": ("x.yaml", lambda name: pack(front={"extends": name})),
    "use": ("x.yaml", lambda name: pack({"use": {"layout": name}})),
    "image": ("x.png", lambda name: pack({"image": name})),
    "image in a cell": ("x.png", lambda name: pack({"image": "{{ art }}"}, table=[{"art": name}])),
    "icon": ("x.svg", lambda name: pack(DOT, theme={"icons": {"a": name}})),
    "font": ("x.ttf", lambda name: pack(DOT, theme={"fonts": {"body": name}})),
    "image in SVG": ("x.png", lambda name: pack({"image": "a.svg"}, files={"a.svg": svg(f'<image href="{name}"/>')})),
    "use in SVG": ("x.svg", lambda name: pack({"image": "a.svg"}, files={"a.svg": svg(f'<use href="{name}#a"/>')})),
}


@pytest.mark.parametrize("use", USES)
def test_no_way_leads_out(cli, tmp_path, use):
    file, build = USES[use]
    write(BESIDE)
    write(BESIDE, "p/own")
    assert cli("check", build(f"own/../own/{file}")).status == 0
    names = [f"../{file}", f"own\\..\\..\\{file}", str(tmp_path / file), (tmp_path / file).as_uri()]
    try:
        Path("p", file).symlink_to(tmp_path / file)
        Path("p/up").symlink_to(tmp_path)
        names += [file, f"up/{file}"]
    except OSError:
        pass  # Windows needs a privilege for links.
    for name in names:
        assert cli("check", build(name), "--json").codes == ["outside-pack"], name


@pytest.mark.parametrize(
    "drawing",
    [svg("<text>&e;</text>", '<!DOCTYPE svg [<!ENTITY e SYSTEM "../x.csv">]>'), svg('<image href="%2E%2E/x.png"/>')],
    ids=["entity", "encoded"],
)
def test_svg_has_no_other_way_out(cli, drawing):
    write(BESIDE)
    assert cli("check", pack({"image": "a.svg"}, files={"a.svg": drawing}), "--json").codes == ["outside-pack"]


def test_names_in_a_pack_do_not_steer_its_output(cli, tmp_path):
    component = {"table": [{"name": "../../up"}], "size": "20mm", "front": {"elements": [DOT]}}
    write({"a/b/p/pack.yaml": {"name": "../up", "components": {"../../up": component}}})
    assert cli("kit", "a/b/p", "-o", "a/b/out", "--format", "svg").status == 0
    files = {path for path in tmp_path.rglob("*") if path.is_file()}
    assert {path.name for path in files if not path.is_relative_to(tmp_path / "a/b/out")} == {"pack.yaml"}

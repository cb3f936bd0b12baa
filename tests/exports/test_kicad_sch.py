"""KiCad itself is the judge: its rule check, its netlist and its library of footprints."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from psu_desk.cad.opening import read_board
from psu_desk.design import Document, make_design
from psu_desk.exports import export
from psu_desk.exports.tree_formats import export_tree
from psu_desk.ics import catalogue
from psu_desk.review import Answers, review_board, sidecar_of
from psu_desk.storage.saving import Occupied
from psu_desk.tree import Tree, design_tree
from tests.netlists import needs_kicad

FOOTPRINTS = Path("/usr/share/kicad/footprints")
TREE = """vin_nom: 12 V
input_protection: true
rails: {5V: {vout: 5 V, iout_max: 1 A}, 3V3: {vout: 3.3 V, iout_max: 50 mA, from: 5V, after: 5V}}"""


def groups(pins):
    nets = {}
    for ref, number, net in pins:
        nets.setdefault(net, set()).add((ref, number))
    return {frozenset(each) for each in nets.values() if len(each) > 1}


def assert_kicad_agrees(board, path, services, volts):
    report = path.with_name("erc.json")
    subprocess.run(
        ["kicad-cli", "sch", "erc", "--format", "json", "-o", report, path], capture_output=True, check=True
    )
    found = [each for sheet in json.loads(report.read_text())["sheets"] for each in sheet["violations"]]
    # Without KiCad's first start there is no table of footprint libraries.
    assert [each["description"] for each in found if each["type"] != "footprint_link_issues"] == []
    netlist = read_board(path.with_suffix(".kicad_pro"))
    ours = ((each.ref, number, net) for each in board.components for number, net in each.by_number.items())
    assert groups((part.ref, pin.number, pin.net) for part in netlist.parts for pin in part.pins) == groups(
        ours
    )
    fields = {part.ref: (part.footprint, part.fields.get("MPN", "")) for part in netlist.parts}
    assert fields == {each.ref: (each.footprint, each.part.mpn) for each in board.components}
    review = review_board(netlist, Answers.load(sidecar_of(path)), services)
    assert [each.setting.volts for each in review.outputs] == pytest.approx(volts, rel=0.02)
    assert [each.check.message for each in review.counted("fault")] == []
    return review


@needs_kicad
@pytest.mark.parametrize("name", ["buck_5v", "flyback_mains_24w"])
def test_a_design_passes_kicads_check_and_reviews_as_itself(example_design, starter_services, tmp_path, name):
    design, path = example_design(name), tmp_path / "my supply.kicad_sch"
    export(design, "kicad-sch", path)
    review = assert_kicad_agrees(design.board, path, starter_services, [design.spec.vout])
    assert review.outputs[0].regulator.topology == design.topology


@needs_kicad
def test_a_tree_has_a_sheet_for_each_rail(starter_services, tmp_path):
    designed, path = design_tree(Tree.from_text(TREE), starter_services), tmp_path / "tree.kicad_sch"
    export_tree(designed, "", path)
    assert {each.name for each in tmp_path.glob("tree-*")} == {"tree-5V.kicad_sch", "tree-3V3.kicad_sch"}
    assert_kicad_agrees(designed.board, path, starter_services, [5, 3.3])


@needs_kicad
def test_rails_that_differ_only_in_sign_each_have_a_sheet(starter_services, tmp_path):
    text = "vin_nom: 12\nrails: {+5V: {vout: 5, iout_max: 20m}, -5V: {vout: -5, iout_max: 50m}}"
    designed, path = design_tree(Tree.from_text(text), starter_services), tmp_path / "tree.kicad_sch"
    export_tree(designed, "", path)
    assert_kicad_agrees(designed.board, path, starter_services, [5, -5])


def test_nothing_of_the_engineers_is_replaced(starter_services, tmp_path):
    text = "name: 'A \"${KIPRJMOD}\") (b'\nvin_nom: 5\nvout: 3.3\niout_max: 50m"
    design, path = make_design(Document.from_text(text), starter_services), tmp_path / "a.kicad_sch"
    theirs = {
        tmp_path / name: f"mine: {name}" for name in ("sym-lib-table", "a.kicad_pro", "a.psu-desk.yaml")
    }
    for file, content in theirs.items():
        file.write_text(content)
    left = export(design, "kicad-sch", path)
    assert {file: file.read_text() for file in theirs} == theirs and "Manage Symbol Libraries" in left[-1]
    assert '(title "A \\"$ {KIPRJMOD}\\") (b")' in path.read_text(encoding="utf-8")
    path.write_text(path.read_text(encoding="utf-8") + "\n\n", encoding="utf-8")
    with pytest.raises(Occupied):
        export(design, "kicad-sch", path)


@pytest.mark.skipif(not FOOTPRINTS.is_dir(), reason="KiCad's footprints are not installed")
def test_each_pin_of_every_ic_has_a_pad_in_its_footprint():
    lacking = {}
    for ic in (each for each in catalogue().ics if each.footprint):
        library, name = ic.footprint.split(":")
        pads = re.findall(
            r'\(pad "([^"]+)"', (FOOTPRINTS / f"{library}.pretty" / f"{name}.kicad_mod").read_text()
        )
        if missing := {pin.number for pin in ic.pins} - set(pads):
            lacking[ic.part.mpn] = missing
    assert lacking == {}

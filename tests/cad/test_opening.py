import shutil

import pytest

from psu_desk.cad.opening import read_board
from psu_desk.errors import InputError
from psu_desk.evidence import worded
from tests.netlists import BUCK, LDO, as_kicad, as_protel, as_protel_2, as_xml, needs_kicad, netlist

BOARD = netlist(BUCK + LDO)


def written(folder, text, name="board.net", encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


def wiring(board, names=True):
    return {
        (p.ref, p.value, pin.number, pin.name if names else "", pin.net)
        for p in board.parts
        for pin in p.pins
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", [as_kicad, as_xml, as_protel, as_protel_2])
def test_every_form_gives_the_same_parts_and_connections(tmp_path, form, encoding):
    has_names = form is not as_protel
    read = read_board(written(tmp_path, form(BOARD), encoding=encoding))
    assert wiring(read) == wiring(BOARD, has_names)


def test_a_netlist_from_before_kicad_6_takes_its_pin_names_from_the_symbol(tmp_path):
    text = """(export (version D) (components (comp (ref U1) (value X) (libsource (lib a) (part b))))
    (libparts (libpart (lib a) (part b) (pins (pin (num 1) (name VIN)) (pin (num 2) (name ~)))))
    (nets (net (code 1) (name +5V) (node (ref U1) (pin 1)) (node (ref U1) (pin 2)))))"""
    (part,) = read_board(written(tmp_path, text)).parts
    assert [pin.name for pin in part.pins] == ["VIN", ""]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (as_kicad(BOARD)[:-40], "cut short"),
        (as_xml(BOARD)[:-40], "damaged"),
        (as_protel(BOARD)[:-3], "cut short"),
        (as_protel(BOARD).replace("U1-3", "U9-3"), "does not list"),
        ("(export " + "(a " * 10_000, "damaged"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><export/>', "not a netlist"),
        ("*PADS-PCB*", "Protel form"),
    ],
    ids=range(7),
)
def test_a_broken_netlist_is_refused_with_its_cause(tmp_path, text, said):
    with pytest.raises(InputError, match=said):
        read_board(written(tmp_path, text))


def test_two_parts_with_one_designator_are_left_out_and_said_to_be(tmp_path):
    text = as_kicad(BOARD).replace('"C4"', '"C1"')
    board = read_board(written(tmp_path, text))
    assert "C1" not in [part.ref for part in board.parts] and "C1" in worded(board.gaps[0])


@pytest.mark.parametrize(
    "bom",
    [
        'Comment,Designator,Footprint,LCSC Part #\n47uF,"C3,C4",1210,C1\nDNP,C1,,\n',
        '"Qty";"Value";"Device";"Package";"Parts"\n"2";"47uF";"C-EU";"C1210";"C3, C4"\n"1";"DNP";"C-EU";"";"C1"\n',
        "Bill of materials\n\nReference,Value,Footprint,Qty,DNP\nC3-C4,47uF,C_1210,2,\nC1,10u,,1,DNP\n",
    ],
    ids=["JLCPCB", "Eagle", "KiCad"],
)
def test_a_bom_gives_values_and_fitting_by_designator(tmp_path, bom):
    board = read_board(written(tmp_path, as_protel(BOARD)), written(tmp_path, bom, "bom.csv"))
    parts = {part.ref: part for part in board.parts}
    assert (parts["C3"].value, parts["C4"].value, parts["C1"].unfitted, parts["R1"].value) == (
        "47uF",
        "47uF",
        True,
        "100k",
    )


def test_another_boards_bom_is_refused(tmp_path):
    with pytest.raises(InputError, match="none of the designators"):
        read_board(
            written(tmp_path, as_protel(BOARD)), written(tmp_path, "Designator,Value\nC99,1u\n", "bom.csv")
        )


def test_without_kicad_a_schematic_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setenv("PSU_DESK_KICAD_CLI", str(tmp_path / "absent"))
    with pytest.raises(InputError, match=r"kicad-cli, which was not found.*export a netlist"):
        read_board(written(tmp_path, "(kicad_sch (version 20231120))", "a.kicad_sch"))


@needs_kicad
def test_a_newer_format_says_which_kicad_wrote_it(tmp_path):
    text = (
        '(kicad_sch (version 20990101) (generator "eeschema") (generator_version "99.0") (sheet_instances))'
    )
    with pytest.raises(InputError, match="saved by KiCad 99"):
        read_board(written(tmp_path, text, "a.kicad_sch"))


@needs_kicad
def test_a_missing_sheet_is_named_and_the_project_is_not_written_to(shared, tmp_path):
    folder = shutil.copytree(shared / "data" / "boards" / "seeed-recamera-gimbal", tmp_path / "board")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    board = read_board(folder / "reCamera Gimbal.kicad_pro")
    assert [worded(gap) for gap in board.gaps] == [
        "The sheet 02 Block.kicad_sch is missing, so its parts are not reviewed"
    ]
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@needs_kicad
def test_a_sheet_opened_alone_keeps_the_wires_that_have_no_label(shared):
    board = read_board(shared / "data" / "boards" / "bitaxe-ultra" / "power.kicad_sch")
    pins = {(part.ref, pin.name): pin.net for part in board.parts for pin in part.pins}
    assert pins["U9", "HDRV"] == pins["Q1", "G"] and "one sheet of a project" in worded(board.gaps[0])

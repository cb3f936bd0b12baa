"""Bills of materials as tools and buyers write them. No line may vanish, and no part go unchecked into a pass."""

from dataclasses import replace

import pytest

from psu_desk import exports
from psu_desk.cad.bom_file import read_lines
from psu_desk.design import Document, make_design
from psu_desk.errors import InputError
from psu_desk.studies.bom_import import by_role, outcomes, read_bom, review_document

BOARD = {"vin_min": 18, "vin_max": 30, "vout": 5, "iout_max": 4, "topology": "buck", "fsw": 400e3}
C25V, C50V, SMALL_50V = "GRM21BR61E226ME44L", "CNA6P1X7R1H106K250AE", "C3216X7R1H475K160AC"
FET, COIL = "NTTFS5C680NLTAG", "XAL1010-103MED"


@pytest.fixture(scope="module")
def board(starter_services):
    return make_design(Document.from_values(BOARD | {"review": True}), starter_services)


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "bom.csv").write_text(text, encoding="utf-8")
        return tmp_path / "bom.csv"

    return write


def reviewed(board, path):
    rows = read_bom(path, board)
    design = make_design(review_document(board, by_role(rows), rows), board.draft.services)
    return design, {each.line: each for each in outcomes(rows, by_role(rows))}


def overvoltage(design):
    failed = [c for c in design.checks if c.rule == "capacitor-voltage" and c.status == "fail"]
    return [design.draft.parts[check.role].part.mpn for check in failed]


@pytest.mark.parametrize("title", ["Notes", "Comment", "Description"])
def test_a_remark_about_dnp_does_not_drop_a_25_volt_capacitor_on_30_volts(board, written, title):
    text = f'Designator,MPN,Role,{title}\n"C5,C6,C7",{C50V},cin,\nC8,{C25V},cin,Fitted from rev B (was DNP)\n'
    design, _ = reviewed(board, written(text))
    assert (design.verdict, overvoltage(design)) == ("fail", [C25V])


@pytest.mark.parametrize(
    ("title", "cell", "state"),
    [
        *(("DNP", cell, "fitted") for cell in ("", "-", "—", "~", "n/a", "No", "FALSE", "0")),
        *(("DNP", cell, "unfitted") for cell in ("DNP", "x", "Yes", "TRUE", "1", "Do not populate")),
        ("DNP", "rev A only", "unclear"),
        ("Fitted", "Not Fitted", "unfitted"),
        ("Fitted", "-", "unclear"),
        ("Mount", "SMD", "fitted"),
        ("Exclude from Board", "Excluded from board", "unfitted"),
        ("Value", "10u 25V (DNP)", "unfitted"),
        ("Comment", "100nF_DNP", "unfitted"),
        ("Notes", "DNP", "unfitted"),
        ("Notes", "DNP on the 12 V variant", "unclear"),
        ("Old value", "DNP", "unclear"),
        ("Description", "GNDNPN array", "fitted"),
    ],
)
def test_what_takes_a_part_off_the_board(written, title, cell, state):
    (line,) = read_lines(written(f"Ref,MPN,{title}\nC1,A1,{cell}\n"))
    assert (bool(line.unfitted), bool(line.doubt)) == (state == "unfitted", state == "unclear")


def test_a_fitting_column_settles_a_remark(written):
    (line,) = read_lines(written("Ref,MPN,Fitted,Notes\nC1,A1,yes,was DNP\n"))
    assert (line.unfitted, line.doubt) == ("", "")


@pytest.mark.parametrize(
    ("ref", "count"),
    [
        *(("C1", 1), ("C1,C2", 2), ("C1 C2 C3", 3), ("C1, C4-C6", 4), ("C1..C4", 4), ("C1~3", 3)),
        *(("CIN, COUT", 2), ("C1 (top)", 1), ("C1,C1", 1), ("C?,C?", 2), ("C1_A,C1_B", 2), ("C1，C2", 2)),
    ],
)
def test_the_designators_count_and_not_an_orders_quantity(written, ref, count):
    (line,) = read_lines(written(f'Designator,Quantity,MPN\n"{ref}",2500,A1\n'))
    assert line.quantity == count and "2500" in line.note


def test_quantities_that_may_be_for_ten_boards_need_designators(written):
    with pytest.raises(InputError, match="multiple of 10"):
        read_lines(written("Qty,MPN\n10,A\n20,B\n10,C\n"))
    assert [line.quantity for line in read_lines(written("Qty,MPN\n1,A\n4,B\n2,C\n"))] == [1, 4, 2]


def test_the_tools_own_bom_keeps_its_banks(example_design, tmp_path):
    design = example_design("buck_5v")
    exports.export(design, "bom-csv", tmp_path / "own.csv")
    found = by_role(read_bom(tmp_path / "own.csv", design))
    assert max(row.quantity for row in found.values()) > 1
    for role in design.build.parts.keys() & found.keys():
        assert found[role].quantity == design.draft.parts[role].quantity
    assert {"inductor", "cout", "cin"} <= found.keys()


@pytest.mark.parametrize(
    "text",
    [
        f'Designator,Quantity,Part Number,Manufacturer,Manufacturer Part Number\n"C1,C2",2,100-0231,Murata,{C25V}\n',
        '"Reference","Qty","Value","DNP","Exclude from BOM","Exclude from Board","Datasheet","Mfr. #","MPN"\n'
        f'"C1-C2","2","22u","","","","~","~","{C25V}"\n"C9","1","22u","","","Excluded from board","~","","X1"\n',
        f'Comment,Designator,Footprint,LCSC Part #,MFR.Part #\n22uF,"C1,C2",C0805,C45783,{C25V}\n',
        "Bill of Materials,Rail.PrjPcb\nVariant:,None\n\nLine #,Fitted,Quantity,Designator,Manufacturer 1,"
        "Manufacturer Part Number 1,Manufacturer Part Number 2,Supplier Part Number 1\n"
        f'1,Fitted,2,"C1, C2",Murata,{C25V},OTHER1,490-1-ND\n2,Not Fitted,1,C9,Murata,X1,,\nApproved,,,,,,,\n',
        '"Qty";"Value";"Device";"Package";"Parts";"Description";"MF";"MPN";"OC_FARNELL";\n'
        f'"2";"22u";"C-EUC0805";"C0805";"C1, C2";"CAPACITOR, European symbol";"Murata";"{C25V}";"19";\n',
        f'Item,Qty,Reference,MPN\n,,C1,{C25V}\n,,C2,{C25V}\n1,2,"C1, C2",{C25V}\n',
    ],
    ids=["house number", "KiCad", "JLCPCB", "Altium", "Eagle", "singly and grouped"],
)
def test_each_tools_export_gives_the_same_two_capacitors(board, written, text):
    parts = [row for row in read_bom(written(text), board) if row.mpn and not row.listed[0].unfitted]
    assert {row.part.mpn for row in parts} == {C25V} and sum(row.quantity for row in parts) == 2


def test_every_line_is_accounted_for(board, written):
    text = f"Ref,MPN,Role,DNP\nL1,{COIL},inductor,-\nQ9,{FET},switch,x\nR1,,,\nJ1,PLUG-2,,\n"
    found = reviewed(board, written(text))[1]
    assert [each.text for each in found.values()] == [
        f"Line 2, L1 {COIL}, is reviewed as inductor.",
        f"Line 3, Q9 {FET}, is left out: it is marked as not fitted.",
        "Line 4, R1, is left out: it has no maker's part number.",
        "Line 5, J1 PLUG-2, is left out: it has no role.",
    ]


def test_of_three_input_capacitors_the_weakest_is_checked_and_the_third_is_named(board, written):
    text = f"Ref,MPN,Role\nC1-C4,{C50V},cin\nC5-C9,{SMALL_50V},cin\nC10,{C25V},cin\n"
    design, found = reviewed(board, written(text))
    assert overvoltage(design) == [C25V]
    assert [each.status for each in found.values()] == ["reviewed", "unchecked", "reviewed"]
    assert design.spec.not_handled == ("BOM line 3 (C5-C9, cin) is not fully checked",)


@pytest.mark.parametrize(
    "extra", ["Q7,OTHER-FET,switch,", "Q7,,switch,", f"Q7,{FET},switch,DNP at low power"]
)
def test_a_line_that_is_not_checked_stays_in_the_saved_review_until_the_next_import(board, written, extra):
    text = f"Ref,MPN,Role,Notes\nQ1,{FET},switch,\n"
    design, found = reviewed(board, written(f"{text}{extra}\n"))
    assert found[3].status == "unchecked"
    assert any(check.blocks and "BOM line 3" in check.message for check in design.checks)
    assert (
        Document.from_text(design.document.to_text()).stated["not_handled"] == design.spec.not_handled != ()
    )
    own_words = replace(
        design, document=design.document.with_values(not_handled=[*design.spec.not_handled, "IP67"])
    )
    assert reviewed(own_words, written(text))[0].spec.not_handled == ("IP67",)


def test_a_misspelt_role_names_its_line(board, written):
    with pytest.raises(InputError, match=r"line 2: this buck has no role 'swich'. Did you mean switch"):
        read_bom(written(f"MPN,Role\n{FET},swich\n"), board)


def test_a_power_part_with_no_role_keeps_the_review_from_passing(board, written):
    text = f"Designator,MPN,Role\nC1,{C25V},cout\nC5,{C50V},cin\nC8,{C25V},\nJ1,HEADER-2,\n"
    design, lines = reviewed(board, written(text))
    assert (lines[4].status, lines[5].status) == ("unchecked", "left_out")
    assert any(check.blocks and "C8" in check.message for check in design.checks)

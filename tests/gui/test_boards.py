from PySide6.QtWidgets import QMessageBox

from tests.netlists import BUCK, as_kicad, netlist

TREE = "vin_nom: 5 V\nrails:\n  3V3: {vout: 3.3 V, iout_max: 50 mA}\n  1V8: {vout: 1.8 V, iout_max: 20 mA, from: 3V3}\n"


def test_a_board_is_opened_answered_and_waived(user, tmp_path):
    path = tmp_path / "main.net"
    path.write_text(as_kicad(netlist(BUCK, "C9 100n/4V | +5V GND")))
    user.window.files.open(path)
    page = user.page("board_review")
    assert page.findings.rows[0].cells[1] == "C9" and "1 fault" in page.summary.text()
    page.findings.selectRow(0)
    page.findings.clicked.emit(page.findings.currentIndex())
    page.reason.setText("Changed by hand")
    user.click(page.waive_button)
    page.answer.setText("750 mA")
    user.click(page.answer_button)
    assert "No faults" in page.summary.text() and page.review.outputs[0].load == 0.75
    assert "Changed by hand" in (tmp_path / "main.psu-desk.yaml").read_text()
    page.drawing.picked.emit("0")
    user.click(page.design_button)
    assert user.page("overview").design.spec.iout_max == 0.75 and not user.errors


def test_a_rail_is_worked_on_and_taken_back_into_its_tree(user, tmp_path, answer):
    path = tmp_path / "tree.yaml"
    path.write_text(TREE)
    user.window.files.open(path)
    page = user.page("tree")
    page.drawing.picked.emit("1V8")
    assert user.page("overview").design.spec.vin_nom == 3.3
    user.session.edit("change the load", user.session.project.document.with_values(iout_max="40 mA"))
    user.wait()
    user.click(user.go("tree").back_button)
    assert user.page("tree").designed.rails["3V3"].spec.iout_max > 0.09
    asked = answer(QMessageBox.StandardButton.Cancel)
    assert not page.may_drop() and asked
    user.click(page.save_button)
    assert "iout_max: 40 mA" in path.read_text(encoding="utf-8") and not page.unsaved and not user.errors


def test_replacing_a_project_spares_a_sheet_that_was_edited(user, tmp_path, choose_file):
    path, sheet = tmp_path / "tree.yaml", tmp_path / "board-3V3.kicad_sch"
    path.write_text(TREE)
    user.window.files.open(path)
    export = user.page("tree").export_button.menu().actions()[-1]
    choose_file(tmp_path / "board.kicad_sch")
    export.trigger()
    user.wait()
    sheet.write_bytes(edited := sheet.read_bytes() + b"\n\n")
    export.trigger()
    user.wait()
    assert sheet.read_bytes() == edited and sheet.name in user.errors[0]

import sys
from dataclasses import replace

import numpy as np
import pytest

from psu_desk import studies
from psu_desk.design import Document, Trial, make_design, reopen
from psu_desk.errors import InputError
from psu_desk.rules import read_rules, shipped_book
from psu_desk.studies.candidates import candidates
from psu_desk.studies.failure_modes import cases
from psu_desk.studies.mixing import options_for
from tests.design.boards import reviewed

BUCK = {"vin_min": 20, "vin_max": 28, "vout": 5, "iout_max": 3, "switches": "external"}


def test_monte_carlo_yield_matches_the_share_of_the_tolerance_that_passes(starter_services):
    # The ripple current is 1.32 A at 10 µH. A limit at the peak for 9 µH fails the lowest quarter of ±20 %.
    i_sat = 1.2 * (5 + 1.33 / 0.9 / 2)
    design = reviewed(starter_services, parts={"inductor": {"i_sat": i_sat}})
    sag = 0.3 * (design.build.bias["inductor"] / i_sat) ** 2
    spread = np.linspace(-1, 1, 2001)
    expected = np.mean((1 + 0.2 * spread) * (1 + sag * np.minimum(spread, 0)) < 0.9)
    found = studies.monte_carlo(design, 3000)
    assert found.failures["inductor-saturation:inductor"] == pytest.approx(expected, abs=0.04)
    assert found.share_passing == pytest.approx(1 - expected, abs=0.04)
    assert found.figures["inductor.peak"].drivers[0][0] == "Inductor"


def test_the_front_is_verified_and_no_candidate_differs_from_its_opened_design(starter_services):
    design = make_design(
        Document.from_values(BUCK | {"fsw": 300e3, "switches": "external"}), starter_services
    )
    points = studies.trade_offs(design)
    front = [point for point in points if point.on_front]
    boards = {tuple((each.part.id, each.quantity) for each in point.parts.values()) for point in points}
    assert len(boards) > 2000 and len(front) >= 5
    assert {point.fsw for point in points} == {300e3}
    for point in front:
        assert point.design.verdict == "pass"
        assert not any(
            p.efficiency > point.efficiency and p.cost < point.cost and p.area_with_ic < point.area_with_ic
            for p in front
        )
    for other in [point for point in points if point.passes][100::1000]:
        opened = studies.open_point(other)
        assert (opened.verdict, opened.spec.ripple_ratio) == ("pass", other.ripple_ratio)
        assert opened.worst["efficiency"].value == pytest.approx(other.efficiency, abs=0.003)
        assert opened.verification.facts["area_known"] == pytest.approx(other.area)
    assert reopen(opened.document, starter_services).bom == opened.bom


def test_a_regulators_own_switches_are_offered_with_no_other_controller(starter_services, monkeypatch):
    monkeypatch.setattr(sys.modules["psu_desk.studies.trade_offs"], "_SETTINGS", {"cost": ((1, 1),)})
    values = {"vin_min": 5, "vin_max": 12, "vout": 1.8, "iout_max": 3}
    design = make_design(Document.from_values(values | {"switches": "integrated"}), starter_services)
    free = replace(design.draft, decided=replace(design.spec, stated=design.spec.stated - {"switches"}))
    points = studies.trade_offs(replace(design, document=Document.from_values(values), draft=free))
    assert {(point.base.build.controller.integrated, point.parts["switch"].fixed) for point in points} == {
        (True, True),
        (False, False),
    }


def test_a_candidate_is_checked_at_a_maximum_inside_the_range(starter_services, in_time):
    # A buck's input capacitor carries Iout * sqrt(D (1 - D)): 1.5 A at 10 V, and at most 1.39 A at 7.2 V or 24 V.
    rule = "- {id: own-cin, check: cin.rms <= 1.42, priority: safety, source: Test}"
    book = replace(
        starter_services.book, rules={**starter_services.book.rules, "own-cin": read_rules(rule)[0]}
    )
    design = make_design(Document.from_values(BUCK | {"vin_min": 7.2, "vin_max": 24}), starter_services)
    verdicts = []
    for services in (starter_services, replace(starter_services, book=book)):
        base = Trial.of(design).with_services(services)
        found = candidates(base, {"switch": options_for(base, "switch")}, 20, (), services)
        verdicts.append(any(point.passes for point in found.values()))
    assert verdicts == [True, False]


def test_failure_modes_follow_the_margins(starter_services):
    assert {rule for case in cases() for rule in case["rules"]} <= shipped_book().rules.keys()
    modes = studies.failure_modes(reviewed(starter_services, parts={"switch": {"vds_max": 25}}))
    assert (modes[0].id, modes[0].risk, modes[0].check.role) == ("avalanche", "present", "switch")
    assert {mode.id: mode.risk for mode in modes}["capacitor-overvoltage"] == "low"


def test_a_conflict_names_the_limit_in_the_way_and_does_not_trade_safety_unasked(starter_services):
    design = reviewed(starter_services, parts={"switch": {"vds_max": 29}})
    (conflict,) = studies.conflicts(design)
    assert (design.verdict, conflict.check.id) == ("fail", "mosfet-voltage:switch")
    assert [(trade.priority, trade.verdict) for trade in conflict.trades] == [("safety", "pass")]


def test_a_trade_says_how_far_the_limit_must_move_and_its_design_passes(starter_services):
    design = make_design(Document.from_values(BUCK | {"iout_max": 8, "height_max": 0.003}), starter_services)
    (trade,) = studies.conflicts(design)[0].trades
    assert trade.document.stated["height_max"] > 0.003 and trade.given_up.startswith("Allow height_max")
    assert reopen(Document.from_text(trade.document.to_text()), starter_services).verdict == "pass"


def test_a_review_replaces_nothing_and_suggests_a_part_that_mends_each_failure(starter_services):
    design = reviewed(starter_services, parts={"switch": {"vds_max": 25}, "inductor": {"i_sat": 5}})
    assert {line.part.mpn for line in design.bom if line.role in design.build.roles} == {
        f"X-{r}" for r in design.build.roles
    }
    found = {each.role: each for each in studies.suggestions(design)}
    assert found["switch"].fitted.part["vds_max"] >= 30
    mended = make_design(found["inductor"].document, starter_services)
    assert {check.role for check in mended.checks if check.status == "fail"} == {"switch"}


def board_from(text, services, folder):
    design = make_design(Document.from_values(BUCK | {"review": True, "fsw": 400e3}), services)
    (folder / "bom.csv").write_text(text)
    return design, studies.read_bom(folder / "bom.csv", design)


def test_a_bom_is_imported_for_review(starter_services, tmp_path):
    text = "Board rev B\n\nDesignator;Mfr. Part #\nL1;xal6030-332mec\nC1-C3;UNKNOWN-1\nR1;\n"
    design, (coil, bank, _) = board_from(text, starter_services, tmp_path)
    assert (coil.role, bank.role, bank.quantity, bank.part) == ("inductor", "", 3, None)
    found = make_design(studies.review_document(design, {"inductor": coil, "cout": bank}), starter_services)
    assert (found.verdict, found.stage["inductance"]) == ("incomplete", 3.3e-6)


@pytest.mark.parametrize(
    ("title", "fitted", "unfitted"),
    [("DNP", "", "x"), ("Populate", "Yes", "No"), ("Value", "10u", "10u (DNP)"), ("Qty", "1", "0")],
)
def test_a_part_that_is_not_fitted_is_left_out(starter_services, tmp_path, title, fitted, unfitted):
    text = f"Ref,MPN,Role,{title}\nC1,A,cin,{fitted}\nC2,A,cin,{unfitted}\n"
    assert studies.by_role(board_from(text, starter_services, tmp_path)[1])["cin"].quantity == 1


def test_a_second_output_capacitor_is_the_bulk(starter_services, tmp_path):
    text = "MPN,Function\nGRM21BR61E226ME44L,Output capacitor\nGRM188R61E106MA73D,Output capacitor\n"
    rows = board_from(text, starter_services, tmp_path)[1]
    assert {role: row.line for role, row in studies.by_role(rows).items()} == {"cout": 3, "cout_bulk": 2}


@pytest.mark.parametrize(
    "text",
    [
        "Vin,Iout,Efficiency\n24,2,90\n",
        "Vin (V);Iout (mA);Eff (%)\n24;2000;90,0\n",
        "VIN\tIIN\tVOUT\tIOUT\n24\t0.462963\t5\t2\n",
    ],
)
def test_bench_efficiency_is_read_and_compared(example_design, tmp_path, text):
    design = example_design("buck_5v")
    (tmp_path / "bench.csv").write_text(text)
    (row,) = studies.read_bench(tmp_path / "bench.csv", design.spec)
    assert (row.vin, row.iout, row.efficiency) == pytest.approx((24, 2, 0.9))
    found = studies.compare_with_bench(design, [row])
    assert found.loss_error[0] == pytest.approx(
        (10 / found.predicted[0] - 10) / (10 / 0.9 - 10) - 1, rel=1e-4
    )


def test_bench_figures_that_cannot_be_are_refused_by_line(example_design, tmp_path):
    (tmp_path / "bench.csv").write_text("Vin,Iin,Iout\n24,0.5,2\n24,0.5,2000\n")
    with pytest.raises(InputError, match="line 3, column 'Iout'"):
        studies.read_bench(tmp_path / "bench.csv", example_design("buck_5v").spec)


def test_similar_past_designs_are_offered(example_design, tmp_path):
    for name in ("buck_5v", "boost_36v", "inverting_5v"):
        example_design(name).document.save(tmp_path / f"{name}.yaml")
        studies.PastDesigns().remember(tmp_path / f"{name}.yaml", example_design(name))
    stated = {"vin_nom": 24, "vout": 3.3, "iout_max": 5}
    assert [each.topology for each in studies.PastDesigns().similar(stated)] == ["buck"]
    (tmp_path / "buck_5v.yaml").unlink()
    assert studies.PastDesigns().similar(stated) == []

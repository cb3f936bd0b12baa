import numpy as np
import pytest

from psu_desk.design import Document, make_design
from psu_desk.errors import InputError
from psu_desk.exports.bom import bom_csv
from psu_desk.exports.report import as_html
from psu_desk.exports.report.tree import tree_report
from psu_desk.storage.saving import Occupied
from psu_desk.tree import Tree, design_tree
from psu_desk.tree.alternatives import alternatives
from psu_desk.tree.editing import with_rail
from psu_desk.tree.timeline import timeline
from tests.in_time import stepping

TREE = """# For the sensor head
vin_min: 10.8 V
vin_max: 13.2 V
rails:
  5V: {vout: 5 V, iout_max: 1 A}
  3V3: {vout: 3.3 V, iout_max: 50 mA, from: 5V, after: 5V}
"""


@pytest.fixture(scope="module")
def designed(starter_services):
    with stepping():
        return design_tree(Tree.from_text(TREE), starter_services)


def test_load_and_loss_flow_upstream_and_the_range_downstream(designed):
    source, fed = designed.rails["5V"], designed.rails["3V3"]
    assert designed.verdict == "pass" and fed.topology == "linear"
    # A linear regulator draws its load, and a little for itself.
    assert 1.05 <= source.spec.iout_max <= 1.06
    assert (fed.spec.vin_min, fed.spec.vin_max) == pytest.approx((4.7, 5.3))
    efficiency = source.worst["efficiency"].value
    assert designed.efficiency == pytest.approx(5.165 / (5.25 / efficiency), rel=0.02)


def test_the_leaders_power_good_pin_holds_the_followers_enable_pin(designed):
    on_it = {(part.ref, part.function_of(pin)) for part, pin in designed.board.nets["5V_GOOD"] if part.record}
    names = dict(on_it)
    assert names["U101"].startswith(("PG", "PWRGD")) and names["U201"] in ("EN", "CE")
    (pull_up,) = designed.board.of("3V3.r_enable_pull_up")
    assert set(pull_up.nets.values()) == {"5V", "5V_GOOD"}
    assert [check.status for check in designed.checks if check.rule == "power-good-rating"] == ["pass"]


def test_the_follower_starts_only_once_the_leader_is_up(designed):
    found = timeline(designed)
    leader, follower = found.rises
    assert np.interp(follower.begins, found.seconds, leader.volts) == pytest.approx(4.5, rel=0.02)
    assert leader.solved and not follower.volts[found.seconds < follower.begins].any()


def test_one_bom_and_one_report_have_every_rail_under_designators_of_its_own(designed):
    refs = [each.ref for each in designed.board.components]
    assert len(refs) == len(set(refs)) and all(ref in bom_csv(designed).decode() for ref in refs)
    page = as_html(tree_report(designed))
    assert all(title in page for title in ("Sequence", "5V: Schematic", "3V3: Schematic"))


def test_a_saved_tree_keeps_its_text_and_opens_as_it_was(designed, starter_services, tmp_path):
    path = tmp_path / "tree.yaml"
    designed.saved.save(path)
    opened = design_tree(Tree.load(path), starter_services, as_saved=True)
    assert path.read_text(encoding="utf-8").startswith(TREE) and opened.revision == designed.revision
    path.write_text(TREE + "name: Somebody's\n")
    with pytest.raises(Occupied):
        opened.saved.save(path)


def test_a_rail_that_was_worked_on_alone_goes_back_with_only_its_own_load(designed):
    document = designed.rails["5V"].document
    edited = document.with_values(iout_max=document.stated["iout_max"] + 0.5, vout_ripple_max="20 mV")
    rail = with_rail(designed, "5V", edited).rails["5V"]
    assert (rail.load, rail.document.stated["vout_ripple_max"]) == pytest.approx((1.5, 0.02))


def test_from_loads_alone_a_small_rail_is_hung_on_the_larger_one(starter_services):
    loads = TREE.replace(", from: 5V, after: 5V", "") + "optimise: cost\n"
    best, other = alternatives(Tree.from_text(loads), starter_services)
    assert (best.design.tree.rails["3V3"].source, other.title) == (
        "5V",
        "As written",
    ) and best.cost < other.cost


def test_a_total_is_held_against_the_whole_tree(designed, starter_services):
    strict = Tree({**designed.saved.content, "efficiency_min": "99 %"})
    checks = design_tree(strict, starter_services, as_saved=True).checks
    assert (checks[0].rule, checks[0].status) == ("tree-efficiency", "fail")


@pytest.mark.parametrize(
    ("rails", "said"),
    [
        ("{A: {vout: 5, iout_max: 1, from: B}, B: {vout: 3, iout_max: 1, after: A}}", "in a circle"),
        ("{5V: {vout: 5, iout_max: 1}, B: {vout: 3, iout_max: 1, from: 5VV}}", "Did you mean 5V"),
        ("{A: {vout: 5}}", "rails.A: give its load"),
        ("{A: {vout: 5, iout_max: 1, vin_max: 9}}", "the tree sets this"),
        ("{GND: {vout: 5, iout_max: 1}}", "and not VIN, GND"),
        ("{A: {vout: -5, iout_max: 1}, B: {vout: 3, iout_max: 1, from: A}}", "negative rail cannot feed"),
        ("{A: {vout: 5, iout_max: 1}, B: {vout: -5, iout_max: 0.1, after: A}}", "level shifter"),
    ],
)
def test_a_tree_that_cannot_be_built_is_refused_with_its_cause(starter_services, rails, said):
    with pytest.raises(InputError, match=said):
        design_tree(Tree.from_text(f"vin_nom: 12\nrails: {rails}"), starter_services)


def test_a_switching_follower_is_tested_in_time_with_its_pull_up_supplied(starter_services):
    follower = "vin_nom: 12\nvout: 3.3\niout_max: 1\nenable_supply_min: 4.7\nenable_supply_max: 5.3\n"
    with stepping():
        made = make_design(
            Document.from_text(follower + "parts: {controller: LMR51430XDDCR}"), starter_services
        )
    assert made.board.of("r_enable_shunt")
    assert not [check.message for check in made.checks if check.rule == "tests-run" and check.blocks]

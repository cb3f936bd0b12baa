import pytest

from psu_desk.errors import InputError
from psu_desk.exports.board_review import as_data, board_diagram
from psu_desk.review import Answers, review_board
from psu_desk.review.answers import record
from tests.netlists import BUCK, LDO, netlist

CHIP = "U1 TPS54302DDCR | 1:GND=GND 2:SW=SW 3:VIN=+12V 4:FB=FB 5:EN={} 6:BOOT=BOOT"


@pytest.fixture
def reviewed(starter_services):
    def review(*changes, **answers):
        return review_board(netlist(BUCK + LDO, *changes), Answers.from_values(answers), starter_services)

    return review


def faults(review):
    return {each.check.id: each for each in review.counted("fault")}


def test_the_makers_own_circuit_has_no_fault_and_says_what_it_can_deliver(reviewed):
    review = reviewed()
    buck, ldo = as_data(review)["regulators"]
    assert not faults(review) and review.verdict != "pass"
    assert (buck["known"], buck["inputs"], buck["outputs"]) == ("datasheet", ["+12V"], ["+5V"])
    # Its datasheet rates it for 3 A, and its lowest limit of 4 A less half the ripple is more than that.
    assert (buck["vout"], buck["iout_capable"], buck["limited_by"]) == (
        pytest.approx(5.077, abs=1e-3),
        3,
        "U1",
    )
    assert (ldo["type"], ldo["vout"]) == ("linear", 3.3)
    assert buck["parts"]["c_bootstrap"] == ["C2"] and buck["parts"]["cout"] == ["C3", "C4"]


def test_a_weak_inductor_limits_the_rail_to_its_saturation_less_half_the_ripple(reviewed):
    (buck, _) = reviewed("L1 10uH Isat=1.5A | SW +5V").outputs
    ripple = 5.077 * (1 - 5.077 / 12) / (10e-6 * 400e3)
    assert buck.capability.amperes == pytest.approx(1.5 - ripple / 2, rel=1e-3)
    assert buck.capability.limits[0].part.ref == "L1"


@pytest.mark.parametrize(
    ("changes", "answers", "check", "replacement"),
    [
        (["R2 20k | FB GND"], {}, "rail-voltage:R1", "R2 = 13.7 kΩ"),
        (["C1 10u/10V 1210 | +12V GND"], {}, "capacitor-voltage:C1", "10 µF"),
        (["C9 1u/4V | X GND", "FB1 600R | +5V X"], {}, "capacitor-voltage:C9", "1 µF"),
        (["L1 10uH Isat=1A | SW +5V"], {"loads": {"+5V": "2 A"}}, "rail-load:L1", "10 µH"),
        (["C3", "C4"], {}, "output-capacitor:U1", ""),
        (["C2"], {}, "bootstrap-fitted:U1", "100 nF"),
        ([CHIP.format("GND")], {}, "enable-on:U1", "Leave EN open"),
        ([CHIP.format("+5V")], {}, "enable-on:U1", "Leave EN open"),
        ([CHIP.format("+12V")], {}, "enable-rating:U1", "Leave EN open"),
        ([CHIP.format("EN"), "R3 100k | +12V EN", "R4 4k7 | EN GND"], {}, "enable-on:U1", "Leave EN open"),
        (
            ["U2 AP2112K-3.3 | 1:VIN=+5V 2:GND=GND 3:EN=open 5:VOUT=+3V3"],
            {},
            "enable-on:U2",
            "Tie EN to the input",
        ),
        ([], {"inputs": {"+12V": "9 V to 32 V"}}, "controller-supply-high:U1", "its own design"),
        ([], {"loads": {"+5V": "2.9 A", "+3V3": "200 mA"}}, "rail-load:U1", ""),
    ],
)
def test_a_fault_is_found_on_its_designator_with_a_replacement(
    reviewed, changes, answers, check, replacement
):
    review = reviewed(*changes, **answers)
    assert replacement in faults(review)[check].replacement
    assert review.findings[0].check.severity == "fault" and review.verdict == "fail"


def test_with_no_load_stated_what_fails_only_at_a_trial_load_is_no_fault(reviewed):
    hot = "U2 AP2112K-3.3 | 1:VIN=+5V 2:GND=GND 3:EN=+5V 5:VOUT=+3V3"
    unstated, stated = (reviewed(hot, ambient_max=80, **more) for more in ({}, {"loads": {"U2": "500 mA"}}))
    assert not faults(unstated) and "controller-temperature:U2" in faults(stated)


def test_an_unknown_ic_stops_nothing_and_its_reference_is_asked_for(reviewed):
    unknown = ("U1 XY123 | 1:GND=GND 2:SW=SW 3:VIN=+12V 4:FB=FB 6:BOOT=BOOT", "C5 2u2/2.5V | +3V3 GND")
    review = reviewed(*unknown)
    assert as_data(review)["regulators"][0]["vout"] is None and list(faults(review)) == [
        "capacitor-voltage:C5"
    ]
    assert ("answers", "XY123", "vref") in [each.place for each in review.questions]
    assert "rail-voltage:R1" in faults(reviewed(*unknown, answers={"XY123": {"vref": "0.8 V"}}))


def test_a_net_named_after_its_regulators_output_is_not_taken_for_that_voltage(starter_services):
    board = netlist(BUCK.replace("+12V", "5V_VIN"))
    (output,) = review_board(board, Answers(), starter_services).outputs
    assert output.vin is None


def test_an_answer_does_not_outlive_its_part_and_a_stray_one_is_said(reviewed):
    answers = {"L1": {"i_sat": "0.5 A", "value": "4u7"}}
    review = reviewed(
        answers=answers, loads={"+5V": "1 A", "+9V": "1 A"}, waivers={"capacitor-voltage:C77": "Old"}
    )
    assert not faults(review)
    assert len([each for each in review.findings if each.check.rule == "answer-used"]) == 3


def test_a_waived_fault_no_longer_counts(reviewed):
    review = reviewed("R2 20k | FB GND", waivers={"rail-voltage:R1": "It is meant to be low"})
    assert "rail-voltage:R1" not in faults(review)


def test_an_answer_is_written_beside_what_was_typed_and_a_bad_one_changes_nothing(tmp_path):
    path = tmp_path / "board.psu-desk.yaml"
    path.write_text("# From the bench\nloads:\n  +5V: 1 A  # measured\n")
    record(path, ("loads", "+3V3"), "200 mA")
    record(path, ("answers", "L1", "i_sat"), "2 A", "10uH")
    text = path.read_text()
    with pytest.raises(InputError, match="cannot read 'lots'"):
        record(path, ("loads", "+5V"), "lots")
    answers = Answers.load(path)
    assert "# From the bench" in text and "# measured" in text and path.read_text() == text
    assert (answers.loads, answers.parts["L1"].value) == ({"+5V": 1, "+3V3": 0.2}, "10uH")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ({"load": {}}, "Did you mean loads"),
        ({"inputs": {"A": "-5 V to 5 V"}}, "one side of zero"),
        ({"format_version": 2}, "later"),
    ],
)
def test_bad_answers_are_refused_with_their_cause(content, said):
    with pytest.raises(InputError, match=said):
        Answers.from_values(content)


def test_a_name_stays_text_in_the_diagram(starter_services):
    review = review_board(netlist(BUCK.replace("+5V", "<b>&5V")), Answers(), starter_services)
    assert "&lt;b&gt;&amp;5V" in board_diagram(review).svg

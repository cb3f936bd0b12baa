import pytest

from psu_desk.cad.opening import read_board
from psu_desk.recognition.identifying import identified
from psu_desk.recognition.power import recognise
from psu_desk.recognition.setting import setting_of
from tests.benchmarks.published_boards import census, without_names
from tests.netlists import BUCK, LDO, needs_kicad, netlist

RAILS = "C1 10u | IN GND\nC2 22u | OUT GND\n"
DIVIDER = "R1 100k | OUT FB\nR2 10k | FB GND\n"
CHIP = "U1 XY123 | VIN=IN GND=GND SW=SW FB=FB"


@pytest.fixture
def found(starter_services):
    def regulators(board):
        power = recognise(identified(board, starter_services.library))
        name = power.wiring.name
        return [
            (each.ic.ref, each.topology, name(each.input), name(each.output)) for each in power.regulators
        ]

    return regulators


@pytest.mark.parametrize(
    ("topology", "parts"),
    [
        ("buck", [CHIP, "L1 4u7 | SW OUT"]),
        (
            "buck",
            [
                "U1 XY123 | VIN=IN GND=GND HO=A LO=B FB=FB",
                "Q1 N | G=A D=IN S=SW",
                "Q2 N | G=B D=SW S=GND",
                "L1 1u | SW OUT",
            ],
        ),
        ("boost", [CHIP, "L1 4u7 | IN SW", "D1 SS14 | A=SW K=OUT"]),
        ("boost", [f"{CHIP} VOUT=OUT", "L1 4u7 | IN SW"]),
        ("sepic", [CHIP, "L1 4u7 | IN SW", "C3 4u7 | SW X", "L2 4u7 | X GND", "D1 SS14 | A=X K=OUT"]),
        ("four_switch_buck_boost", ["U1 XY123 | VIN=IN GND=GND L1=A L2=B VOUT=OUT FB=FB", "L1 1u | A B"]),
        ("inverting_buck_boost", ["U1 XY123 | VIN=IN GND=OUT SW=SW FB=FB", "L1 10u | SW GND"]),
        ("flyback", [CHIP, "T1 1:1 | IN SW X GND", "D1 SS14 | A=X K=OUT"]),
        ("linear", ["U1 XY123 | VIN=IN GND=GND VOUT=OUT FB=FB"]),
        ("module", ["U1 XY123 | VIN=IN GND=GND VOUT=OUT | DC/DC converter"]),
    ],
)
def test_an_unknown_ic_is_told_by_its_connections(found, topology, parts):
    assert found(netlist(RAILS + DIVIDER, *parts)) == [("U1", topology, "IN", "OUT")]


@pytest.mark.parametrize(
    "parts",
    [
        ["U1 XY123 | IN=IN GND=GND OUT=OUT ON=IN | Load switch"],
        ["U1 XY123 | IN=IN GND=GND OUT=OUT FLG=F ILIM=I", "R9 10k | I GND"],
        ["U1 XY123 | VDD=IN GND=GND OUTP=A", "L1 10u | A SPK", "C3 470n | SPK GND", "J1 Speaker | SPK GND"],
        [
            "U1 XY123 | VCC=IN GND=GND HO=A LO=B",
            "Q1 N | G=A D=IN S=SW",
            "Q2 N | G=B D=SW S=GND",
            "L1 1u | SW OUT",
        ],
        [
            "U1 MCU | VIN=IN GND=GND LX=SW FB=OUT " + " ".join(f"P{n}=N{n}" for n in range(30)),
            "L1 3u3 | SW OUT",
        ],
    ],
    ids=["load switch", "current limiter", "amplifier", "gate driver", "microcontroller"],
)
def test_what_only_looks_like_a_regulator_is_none(found, parts):
    assert found(netlist(RAILS, *parts)) == []


def test_a_rail_is_followed_through_fuses_beads_and_closed_jumpers(found):
    links = [
        "F1 1A | Net-(L1-Pad2) Net-(F1-Pad2)",
        "FB1 600R | Net-(F1-Pad2) Net-(JP1-A)",
        "JP1 Bridged | Net-(JP1-A) OUT",
    ]
    board = netlist(RAILS + DIVIDER, CHIP, "L1 4u7 | SW Net-(L1-Pad2)", *links, "JP2 Open | OUT OTHER")
    assert found(board) == [("U1", "buck", "IN", "OUT")]


def test_with_no_names_on_its_pins_a_record_names_them(found):
    expected = [("U1", "buck", "+12V", "+5V"), ("U2", "linear", "+5V", "+3V3")]
    assert found(without_names(netlist(BUCK + LDO))) == expected


@pytest.mark.parametrize(
    ("changes", "volts"),
    [
        ([], 0.596 * (1 + 100 / 13.3)),
        (["R1 51k | +5V X", "R3 49k | X FB"], 0.596 * (1 + 100 / 13.3)),
        (["R3 13k3 | FB GND"], 0.596 * (1 + 200 / 13.3)),
        (["R3 DNP | FB GND"], 0.596 * (1 + 100 / 13.3)),
        (["R2 13k3 | FB X", "RV1 10k | X GND GND"], None),
    ],
)
def test_the_divider_is_solved_as_a_network(starter_services, changes, volts):
    power = recognise(identified(netlist(BUCK, *changes), starter_services.library))
    assert setting_of(power.wiring, power.regulators[0]).volts == pytest.approx(volts)


def test_a_value_that_disagrees_with_its_lcsc_code_stands_and_is_doubted(starter_services):
    from dataclasses import replace

    board = netlist("C1 22u | A GND\nC2 | A GND")
    coded = replace(board, parts=tuple(replace(part, fields={"LCSC": "C19702"}) for part in board.parts))
    imported = identified(coded, starter_services.library)
    written, bare = (each.part for each in imported.board.components)
    assert (written["capacitance"], bare.mpn, list(imported.doubts)) == (22e-6, "CL10A106KP8NNNC", ["C1"])


@needs_kicad
@pytest.mark.parametrize("name", ["modos-glider", "ottercast-audio-v2", "mrhat", "winterbloom-micronova"])
def test_published_boards_give_their_labelled_regulators(shared, found, name):
    board = census()[name]
    regulators = found(read_board(shared / "data" / "boards" / name / board["root"]))
    labelled = {(each["ref"], rail) for each in board["regulators"] for rail in each["output"]}
    assert {(ref, output) for ref, _, _, output in regulators} == labelled

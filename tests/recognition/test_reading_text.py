import pytest

from psu_desk.cad.columns import by_meaning, fitting
from psu_desk.recognition import names, values


@pytest.mark.parametrize(
    ("family", "text", "ratings"),
    [
        ("capacitor", "22u/25V X5R", {"capacitance": 22e-6, "voltage_rating": 25}),
        ("capacitor", "C_Pol_330u_6.3V_KEMET-T520-B", {"capacitance": 330e-6, "voltage_rating": 6.3}),
        ("capacitor", "4,7 µF 6V3", {"capacitance": 4.7e-6, "voltage_rating": 6.3}),
        ("capacitor", "10uF25V", {"capacitance": 10e-6, "voltage_rating": 25}),
        ("capacitor", "1nF/2kV/10%/C1206", {"capacitance": 1e-9, "voltage_rating": 2000, "tolerance": 0.1}),
        ("capacitor", "CL31A106KBHNNNE", {}),
        ("capacitor", "104", {}),
        ("resistor", "4R7", {"resistance": 4.7}),
        ("resistor", "R050", {"resistance": 0.05}),
        ("resistor", "50m", {"resistance": 0.05}),
        ("resistor", "1M 1% 1/8W", {"resistance": 1e6, "tolerance": 0.01, "power_max": 0.125}),
        ("resistor", "0603 10k", {"resistance": 10e3}),
        ("resistor", "R_0R_0402", {"resistance": 0}),
        ("resistor", "RC0603FR-0710KL", {}),
        ("inductor", "5.6uH-20%", {"inductance": 5.6e-6, "tolerance": 0.2}),
        ("inductor", "1.0uH/4.2A/DCR=35mR", {"inductance": 1e-6, "i_rms": 4.2, "dcr": 0.035}),
        ("fuse", "Polyfuse 350mA", {"current_rating": 0.35}),
    ],
)
def test_a_value_gives_its_ratings(family, text, ratings):
    assert values.from_text(family, text) == pytest.approx(ratings)


@pytest.mark.parametrize(
    ("net", "volts"),
    [
        *[
            ("+3V3", 3.3),
            ("/Power/VDD_1.8V", 1.8),
            ("5V0_SYS", 5),
            ("3P3V", 3.3),
            ("+3,3V", 3.3),
            ("VCC-5V", 5),
        ],
        *[
            ("-12V", -12),
            ("N12V", -12),
            ("minus_5V", -5),
            ("9-36V", None),
            ("12V_24V", None),
            ("VDD33", None),
        ],
        *[("/5V/VCC", None), ("Net-(U1-3V3)", None)],
    ],
)
def test_a_nets_name_gives_its_voltage(net, volts):
    assert names.volts_in(net) == volts


@pytest.mark.parametrize(
    ("name", "function"),
    [("V_{IN}", ("input", "")), ("LX2", ("switch", "2")), ("~{SHDN}", ("enable", "")), ("EN/SYNC", ("enable", "")),
     ("IN-", ("", "")), ("VSENSE", ("feedback", "")), ("SWCLK", ("", ""))],
)  # fmt: skip
def test_a_pins_name_gives_its_function(name, function):
    assert names.function_of(name) == function


@pytest.mark.parametrize(
    ("fields", "is_fitted"),
    [
        ({"Value": "NA(47uF/6.3V)"}, False),
        ({"Value": "10k/NC"}, False),
        ({"Value": "10k", "DNP": "yes"}, False),
        ({"Value": "10k", "Config": "DNF"}, False),
        ({"Value": "10nF"}, True),
        ({"Value": "NC7SZ125"}, True),
        ({"Value": "10k", "Tolerance": "NA"}, True),
    ],
)
def test_not_fitted_flags(fields, is_fitted):
    assert fitting(by_meaning(fields.items()))[0] is is_fitted

"""How the review does on published boards: the regulators that it finds, its time, and faults seeded into them.

python -m tests.benchmarks.published_boards [SEED], with the catalogue imported, KiCad installed, and the boards in shared/.
"""

import random
import re
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from psu_desk.cad.netlist import Netlist
from psu_desk.cad.opening import read_board
from psu_desk.design import Services
from psu_desk.recognition import names
from psu_desk.recognition.wiring import rating
from psu_desk.review import Answers, review_board

BOARDS = Path(__file__).parents[3] / "shared" / "data" / "boards"
SEEDED = 200


@dataclass
class Seeded:
    """`shown` says whether the figures known before the fault was made could show it."""

    kind: str
    netlist: Netlist
    answers: dict
    ref: str
    shown: bool = True


def census():
    boards = yaml.safe_load((BOARDS / "census.yaml").read_text())
    return {name: each for name, each in boards.items() if each["kicad"] <= 9}


def score(review, labelled):
    """Count a board's regulators by type, those found, those with the right rail, and the false ones."""
    counts, wanted = Counter(), {each["ref"]: each for each in labelled}
    rails = {}
    for output in review.outputs:
        rails.setdefault(output.regulator.ic.ref, set()).add(output.rail)
    for ref, each in wanted.items():
        counts[each["type"]] += 1
        counts[f"{each['type']} found"] += ref in rails
        counts["right rail"] += ref in rails and set(each["output"] or ()) <= rails[ref]
    counts["false"] = len(rails.keys() - wanted.keys())
    return counts


def without_names(netlist):
    """Return what the first Protel form would hold of it: no pin's name, no description and no field."""
    parts = (
        replace(part, description="", fields={}, pins=tuple(replace(pin, name="") for pin in part.pins))
        for part in netlist.parts
    )
    return replace(netlist, parts=tuple(parts))


def edited(netlist, *refs, **changes):
    return replace(netlist, parts=tuple(replace(p, **changes) if p.ref in refs else p for p in netlist.parts))


def dividers(netlist, review, output):
    """Where the reference is not known, it is answered with the one that makes the sound board right."""
    divider, meant = (
        output.setting.divider,
        review.rails.meant(review.rails.wiring.node(output.regulator.output)),
    )
    if divider and divider.is_plain:
        reference = divider.reference
        given = (
            {}
            if rating(reference, "vref") or not meant
            else {reference.ref: {"vref": abs(meant) / divider.gain}}
        )
        for part in (*divider.top, *divider.bottom):
            for factor in (0.1, 0.5, 2, 10):
                wrong = edited(
                    netlist, part.ref, value=f"{factor * rating(part, 'resistance'):.0f}", fields={}
                )
                yield Seeded("divider", wrong, {"answers": given}, part.ref, bool(meant))


def ratings(netlist):
    """The rail's voltage is read here from a plain name, with no help from the review."""
    for part in netlist.parts:
        nets = {names.short(pin.net) for pin in part.pins}
        named = [found for net in nets if (found := re.fullmatch(r"\+?(\d+)[.V](\d*)V?", net))]
        if (
            re.fullmatch(r"C\d+", part.ref)
            and "GND" in nets
            and named
            and not part.unfitted
            and "NA" not in part.value
        ):
            volts = float(f"{named[0][1]}.{named[0][2] or 0}")
            if volts > 3 and "DNP" not in part.value.upper():
                lower = max(each for each in (2.5, 4, 6.3, 10, 16) if each < volts)
                yield Seeded(
                    "voltage rating",
                    edited(netlist, part.ref, value=f"10uF/{lower}V", fields={}),
                    {},
                    part.ref,
                )


def inductors(netlist, output):
    regulator = output.regulator
    for part in (
        regulator.stage.get("inductor", ())
        if rating(regulator.stage.get("inductor", [regulator.ic])[0], "inductance")
        else ()
    ):
        micro, load = 1e6 * rating(part, "inductance"), {"loads": {regulator.output: 0.5}}
        weak = edited(netlist, part.ref, value=f"{micro:g}uH Isat=0.3A", fields={})
        yield Seeded(
            "inductor", weak, load, part.ref, regulator.topology == "buck" or bool(output.vin and output.vout)
        )
        small = edited(netlist, part.ref, value=f"{micro / 10:g}uH Isat=2A", fields={})
        if output.vin and output.vout and output.fsw and regulator.topology == "buck":
            ripple = output.vout * (1 - output.vout / output.vin.high) / (micro * 1e-7 * output.fsw)
            # The peak in discontinuous conduction, by the closed form.
            yield Seeded(
                "inductor", small, load, part.ref, min((2 * 0.5 * ripple) ** 0.5, 0.5 + ripple / 2) > 2
            )


def missing(netlist, review, output):
    regulator, wiring = output.regulator, review.rails.wiring
    if not regulator.switch_nodes:
        return
    nodes = [wiring.node(net) for net in (regulator.input, regulator.output)]
    lows = {*wiring.grounds, *(wiring.node(pin.net) for pin in regulator.pins("ground"))}
    banks = [[part for part, far in wiring.across(node, "capacitor") if far in lows] for node in nodes]
    banks += [
        [part for part, _ in wiring.across(wiring.node(pin.net), "capacitor")]
        for pin in regulator.pins("boot")
    ]
    for index, bank in enumerate(banks):
        if bank:
            gone = edited(netlist, *(part.ref for part in bank), unfitted=True)
            is_sure = not netlist.gaps and (index < 2 or regulator.known == "datasheet")
            yield Seeded("missing capacitor", gone, {}, regulator.ic.ref, is_sure)


def enables(netlist, output):
    regulator = output.regulator
    placed = next(part for part in netlist.parts if part.ref == regulator.ic.ref)
    for pin in regulator.pins("enable"):
        for net in ("GND", regulator.output) if regulator.topology in ("buck", "linear") else ("GND",):
            pins = tuple(
                replace(each, net=net) if each.number == pin.number else each for each in placed.pins
            )
            shown = regulator.known == "datasheet" or net != "GND"
            yield Seeded("enable", edited(netlist, placed.ref, pins=pins), {}, placed.ref, shown)


def overloads(netlist, output):
    regulator = output.regulator
    rated = rating(regulator.ic, "iout_max") if "switch" not in regulator.stage else None
    for factor in (1.2, 2):
        load = {"loads": {regulator.output: factor * (rated or 20)}}
        is_sure = bool(rated) and (
            regulator.topology in ("buck", "linear") or bool(output.vin and output.vout)
        )
        yield Seeded("overload", netlist, load, regulator.ic.ref, is_sure)


def seeds(netlist, review):
    yield from ratings(netlist)
    for output in review.outputs:
        yield from (
            *dividers(netlist, review, output),
            *inductors(netlist, output),
            *overloads(netlist, output),
        )
        yield from (*missing(netlist, review, output), *enables(netlist, output))


def main(seed):
    services, by_kind, totals = (
        Services.open(),
        {},
        {"as drawn": Counter(), "with no names on pins": Counter()},
    )
    times = {}
    for name, board in census().items():
        started = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "psu_desk", "review", BOARDS / name / board["root"]], capture_output=True
        )
        times[name] = time.perf_counter() - started
        netlist = read_board(BOARDS / name / board["root"])
        review = review_board(netlist, Answers(), services)
        totals["as drawn"] += score(review, board["regulators"])
        totals["with no names on pins"] += score(
            review_board(without_names(netlist), Answers(), services), board["regulators"]
        )
        for fault in review.counted("fault"):
            print(f"{name}: {fault.ref}: {fault.check.message}")
        failing = {(each.check.rule, each.ref, each.check.severity) for each in review.findings}
        for each in seeds(netlist, review):
            by_kind.setdefault(each.kind, []).append((name, failing, each))
    for form, counts in totals.items():
        print(form, dict(counts))
    print(f"Seconds: median {sorted(times.values())[len(times) // 2]:.1f}, most {max(times.values()):.1f}")

    chance, counts = random.Random(seed), Counter()
    for group in by_kind.values():
        chance.shuffle(group)
    drawn = [group[turn] for turn in range(SEEDED) for group in by_kind.values() if turn < len(group)][
        :SEEDED
    ]
    for name, failing, each in drawn:
        review = review_board(each.netlist, Answers.from_values(each.answers), services)
        new = (f for f in review.findings if (f.check.rule, f.ref, f.check.severity) not in failing)
        caught = any(finding.check.status == "fail" and each.ref in finding.refs for finding in new)
        counts.update(
            {
                (each.kind, "seeded"): 1,
                (each.kind, "shown"): each.shown,
                (each.kind, "caught"): caught and each.shown,
            }
        )
        if each.shown and not caught:
            print(f"Missed on {name}: {each.kind}, {each.ref}, {each.answers}")
    for kind in by_kind:
        print(kind, {key: counts[kind, key] for key in ("seeded", "shown", "caught")})


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 0)

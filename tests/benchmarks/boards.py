"""Predicted against measured loss, for every published measurement in tests/boards.

python -m tests.benchmarks.boards [--parts] [--assumptions]
"""

import argparse
import tempfile

from psu_desk.design.file.part_records import KEYS
from psu_desk.quantities import parse
from psu_desk.rules import RuleFiles
from tests.boards.bench import BOARDS, BUCK, FLYBACK, LLC, OTHERS, TARGET, bare_services, entered, rows

# The figures that no source gives, as (role, rating). A role of None is the cooling.
ASSUMED = {
    BUCK: [(None, "rth_ambient"), ("controller", "dead_time")],
    FLYBACK: [
        (None, "rth_ambient"),
        ("transformer", "leakage_inductance"),
        ("cin", "esr"),
        ("cout", "esr"),
    ],
    LLC: [
        ("transformer", "primary_resistance"),
        ("transformer", "secondary_resistance"),
        ("transformer", "strand_diameter"),
        ("shunt", "resistance"),
    ],
}


def print_errors(found):
    print("   Vin    Pout   load  measured  at limits    typical    error")
    for row in found:
        verdict = "" if not row.judged else "within" if abs(row.error) <= TARGET else "MISS"
        print(
            f"{row.vin:6.1f} {row.pout:7.1f} {row.load:6.0%} {row.measured:7.2f} W "
            f"{row.at_limits:8.2f} W {sum(row.losses.values()):8.2f} W {row.error:+8.1%}  {verdict}"
        )


def print_breakdown(found):
    print("Predicted watts, one column for each row above")
    for key in found[0].losses:
        watts = [row.losses[key] for row in found]
        if not max(watts) < 0.005:
            print(f"  {' '.join(key):30}", *(f"{each:5.2f}" for each in watts))


def scaled(board, role, key, factor):
    values = entered(board)
    if role:
        ratings = values["parts"][role]
        ratings[key] = factor * parse(ratings[key], KEYS[key].unit)
    elif isinstance(values[key], dict):
        values[key] = {name: factor * parse(each, "K/W") for name, each in values[key].items()}
    else:
        values[key] = factor * parse(values[key], "K/W")
    return values


def print_assumptions(board, services):
    print("Range of the judged errors with one assumed figure halved, and doubled")
    for role, key in ASSUMED[board]:
        ranges = []
        for factor in (0.5, 2):
            errors = [
                row.error for row in rows(board, services, scaled(board, role, key, factor)) if row.judged
            ]
            ranges.append(f"{min(errors):+5.0%} to {max(errors):+5.0%}")
        print(f"  {role or 'cooling':12} {key:22}", *ranges, sep="   ")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--assumptions", action="store_true", help="also halve and double each assumed figure"
    )
    parser.add_argument("--parts", action="store_true", help="also print each loss by part and mechanism")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        services = bare_services(folder, RuleFiles().whole_book())
        with services.library:
            for board in (*BOARDS, *OTHERS):
                print(f"\n{entered(board)['name']}")
                found = rows(board, services)
                print_errors(found)
                if asked.parts:
                    print_breakdown(found)
                if asked.assumptions and board in ASSUMED:
                    print_assumptions(board, services)


if __name__ == "__main__":
    main()

"""The review of a board, from its file to its findings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from psu_desk.cad.netlist import Netlist
from psu_desk.cad.opening import read_board
from psu_desk.design import Services
from psu_desk.evaluation.checking.verification import ranked
from psu_desk.evidence import Check, Message, Verdict, verdict
from psu_desk.progress import Progress, silent
from psu_desk.recognition.identifying import Imported, identified
from psu_desk.recognition.power import in_order, recognise
from psu_desk.recognition.regulator import Regulator
from psu_desk.review import circuit, ratings
from psu_desk.review.answers import CONDITIONS, Answers, answered, sidecar_of
from psu_desk.review.enable import enable_pins
from psu_desk.review.findings import BoardRule, Finding
from psu_desk.review.outputs import Reviewed, review_output
from psu_desk.review.questions import Question, questions
from psu_desk.review.rails import Rails
from psu_desk.review.replacements import better_ic, with_better_part
from psu_desk.spec import complete

_ORDER = ("fault", "margin", "warn", "not_checked", "pass")
_WHOLE = BoardRule("board-whole", "The board's files", "Mend the files, and review again.", "")
_FOUND = BoardRule(
    "regulator-found", "Regulators", "If it has one, give its part number in a field named MPN."
)
_AGREES = BoardRule(
    "part-agrees", "Value, part number and pins", "Make them agree.", "The schematic's fields"
)
_STRAY = BoardRule("answer-used", "Answers", "Correct it, or take it out.", "", "cost")


@dataclass(frozen=True, eq=False)
class BoardReview:
    """`findings` has faults first, then margins, then what is unknown."""

    imported: Imported
    rails: Rails
    outputs: tuple[Reviewed, ...]
    findings: tuple[Finding, ...]
    questions: tuple[Question, ...]
    conditions: Mapping[str, Any]

    @property
    def checks(self) -> list[Check]:
        return [each.check for each in self.findings]

    @property
    def verdict(self) -> Verdict:
        return verdict(self.checks)

    def counted(self, finding: str) -> list[Finding]:
        """Return those of this severity or status that are not waived."""
        return [each for each in self.findings if each.check.finding == finding and not each.check.waiver]


def review_file(
    path: Path, services: Services, bom: Path | None = None, progress: Progress = silent
) -> BoardReview:
    """Review a project, schematic, netlist or bill of materials, with the answers that are kept beside it."""
    answers = Answers.load(sidecar_of(path))
    progress(f"Reading {path.name}", 0, 0)
    return review_board(read_board(path, bom), answers, services, progress)


def review_board(
    netlist: Netlist, answers: Answers, services: Services, progress: Progress = silent
) -> BoardReview:
    imported, strays = answered(identified(netlist, services.library), answers)
    rails = Rails(recognise(imported), answers)
    assumed, _ = complete({"vin_nom": 12, "vout": 5, "iout_max": 1, **answers.conditions})
    conditions = {key: getattr(assumed, key) for key in CONDITIONS} | dict(answers.conditions)
    derating = services.book.derating(conditions["derating"])
    outputs = _outputs(rails, services, conditions, progress)

    findings = [*ratings.part_voltages(rails, services, derating), *ratings.clamps(rails)]
    for output in outputs:
        findings += _of_the_wiring(rails, output)
    settled = {(each.check.rule, each.ref) for each in findings}
    findings += [each for output in outputs for each in output.findings if _is_new(each, settled)]
    findings += _of_the_files(imported, rails, outputs, [*strays, *rails.strays])
    by_ref = {each.ref: each for each in imported.board.components}
    for index, each in enumerate(findings):
        if each.check.status == "fail" and not each.replacement and each.ref in by_ref:
            findings[index] = with_better_part(each, by_ref[each.ref], services, derating)
    findings = _ranked(findings, answers.waivers)
    return BoardReview(
        imported, rails, outputs, tuple(findings), tuple(questions(rails, outputs, findings)), conditions
    )


def _outputs(
    rails: Rails, services: Services, conditions: Mapping[str, Any], progress: Progress
) -> tuple[Reviewed, ...]:
    """Loads flow upstream, so each regulator is reviewed after those that it feeds."""
    done: dict[Regulator, Reviewed] = {}
    begun: set[Regulator] = set()

    def reviewed(regulator: Regulator) -> None:
        begun.add(regulator)
        fed = rails.fed_from(rails.wiring.node(regulator.output)) if regulator.output else []
        for each in fed:
            if each not in begun:
                reviewed(each)
        progress(f"Reviewing {regulator.ic.ref}", len(done), len(rails.regulators))
        drawn = sum(done[each].input_current for each in fed if each in done)
        done[regulator] = review_output(rails, regulator, drawn, services, conditions)

    for regulator in rails.regulators:
        if regulator not in begun:
            reviewed(regulator)
    return tuple(done[each] for each in rails.regulators)


def _of_the_wiring(rails: Rails, output: Reviewed) -> Iterator[Finding]:
    regulator = output.regulator
    if not regulator.output:
        yield from ratings.only_supply(rails, regulator)
        return
    for finding in ratings.regulator_supply(rails, regulator):
        if finding.check.status == "fail" and output.vin and finding.check.rule.startswith("controller-"):
            vin, load = (
                (abs(output.vin.low), abs(output.vin.high)),
                output.load or output.capability.amperes or 0.0,
            )
            finding = replace(finding, replacement=better_ic(regulator, vin, output.vout, load))
        yield finding
    yield from circuit.setting(rails, regulator)
    yield from circuit.missing_parts(rails, regulator)
    yield from enable_pins(rails, regulator)


def _is_new(finding: Finding, settled: set[tuple[str, str]]) -> bool:
    """The solved circuit's voltage on a switch includes what the rails alone do not show, so a failure of it stands."""
    rule = finding.check.rule
    is_worse = rule in ratings.VOLTAGE_RULES and finding.check.status == "fail"
    return is_worse or (rule, finding.ref) not in settled


def _of_the_files(
    imported: Imported, rails: Rails, outputs: Sequence[Reviewed], strays: Sequence[Message]
) -> Iterator[Finding]:
    for gap in imported.gaps:
        yield _WHOLE.found([], "not_checked", gap)
    if not outputs:
        yield _FOUND.found([], "not_checked", Message("none was found"))
    powered = {each.ref for output in outputs for parts in output.roles.values() for each in parts}
    powered |= {output.regulator.ic.ref for output in outputs}
    powered |= {each.ref for node in rails.wiring.rails for each in rails.wiring.capacitors(node)}
    for ref, doubt in imported.doubts.items():
        if ref in powered or not imported.board.nets:
            yield _AGREES.found([ref], "warn", doubt)
    for stray in strays:
        yield _STRAY.found([], "warn", stray)


def _ranked(findings: Sequence[Finding], waivers: Mapping[str, str]) -> list[Finding]:
    """Each finding is said once. A waiver that names no check is said too, since it may have lost its part."""
    gravest_last = sorted(findings, key=lambda each: -_ORDER.index(each.check.finding))
    once = {(each.check.id, each.check.message, each.rail): each for each in gravest_last}
    listed = sorted(once.values(), key=lambda each: in_order(each.ref))
    known = {name for each in listed for name in (each.check.id, each.check.rule)}
    for name in sorted(waivers.keys() - known):
        listed.append(
            _STRAY.found([], "warn", Message("The waiver of {name} names no check", {"name": name}))
        )
    listed = [replace(each, check=ranked([each.check], waivers)[0]) for each in listed]
    return sorted(listed, key=lambda each: _ORDER.index(each.check.finding))

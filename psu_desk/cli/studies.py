"""`review`, `monte-carlo`, `trade-offs` and `bench`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from psu_desk.cli import board
from psu_desk.cli.design import DesignFile, Force, designed
from psu_desk.cli.output import JsonFlag, emit, progress_bar, table
from psu_desk.evidence import Check, verdict
from psu_desk.quantities import show

if TYPE_CHECKING:
    from psu_desk.design import Design, Document
    from psu_desk.studies import Suggestion, TradePoint
    from psu_desk.studies.bom_import import Outcome

_QUANTILES = (0.0, 0.5, 1.0)


def review(
    file: Annotated[
        Path,
        typer.Argument(
            help="A KiCad project or schematic, a netlist, a bill of materials, or a design file.",
            show_default=False,
        ),
    ],
    bom: Annotated[Path | None, typer.Option(help="A CSV or XLSX bill of materials to go with it.")] = None,
    fail_on: Annotated[
        Literal["fault", "margin", "incomplete"], typer.Option(help="The least that makes it exit 1.")
    ] = "incomplete",
    as_json: JsonFlag = False,
) -> None:
    """Review a board's power, or a design file's given parts, with a replacement for each that fails."""
    from psu_desk.cad.opening import is_board

    checks = (
        board.review_board(file, bom, as_json).checks
        if is_board(file)
        else _review_design(file, bom, as_json)
    )
    failures = {check.severity for check in checks if not check.waiver}
    stops = {
        "fault": "fault" in failures,
        "margin": bool(failures & {"fault", "margin"}),
        "incomplete": verdict(checks) != "pass",
    }
    raise typer.Exit(int(stops[fail_on]))


def _review_design(file: Path, bom: Path | None, as_json: bool) -> list[Check]:
    from psu_desk import studies
    from psu_desk.cli import summary

    design, bom_lines = _reviewed(file, bom)
    with progress_bar() as progress:
        better = studies.suggestions(design, progress)
    lines = table((each.role, each.why_none or each.parts) for each in better)
    sections = {"Lines of the BOM": [each.text for each in bom_lines], "Better parts": lines}
    added = "".join("\n  ".join((f"\n\n{title}", *texts)) for title, texts in sections.items() if texts)
    result = {
        "verdict": design.verdict,
        "checks": design.checks,
        "suggestions": list(map(_suggested, better)),
        "bom_lines": bom_lines,
    }
    emit(result, as_json, lambda: summary.as_text(design, False) + added)
    return list(design.checks)


def _reviewed(file: Path, bom: Path | None) -> "tuple[Design, list[Outcome]]":
    from psu_desk import studies
    from psu_desk.design import Document, Services, make_design, reopen
    from psu_desk.studies.bom_import import outcomes

    document, services = Document.load(file), Services.open()
    # A saved board is reviewed as it is. Designing would mend it, and pass another board.
    design = reopen(document if document.current and not bom else document.with_values(review=True), services)
    if bom is None:
        return design, []
    rows = studies.read_bom(bom, design)
    assigned = studies.by_role(rows)
    return make_design(studies.review_document(design, assigned, rows), services), outcomes(rows, assigned)


def _suggested(suggestion: "Suggestion") -> dict[str, Any]:
    fitted = suggestion.fitted
    return {
        "role": suggestion.role,
        "part": fitted.part.id if fitted else None,
        "quantity": fitted.quantity if fitted else None,
        "parts": suggestion.parts,
        "mends": [check.id for check in suggestion.mends],
        "why_none": suggestion.why_none,
    }


def monte_carlo(
    file: DesignFile,
    samples: Annotated[int, typer.Option(help="How many boards to draw.")] = 10_000,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Draw line, ambient and tolerances at random, and give the yield and each figure's spread."""
    import numpy as np

    from psu_desk import studies

    design = designed(file, reopen=True).design
    with progress_bar() as progress:
        found = studies.monte_carlo(design, samples, seed, progress)
    spreads = {name: np.nanquantile(each.values, _QUANTILES).tolist() for name, each in found.figures.items()}
    figures = {
        name: dict(zip(("least", "median", "most"), spreads[name], strict=True))
        | {"drivers": dict(each.drivers)}
        for name, each in found.figures.items()
    }
    rows = [
        (
            each.label,
            *(show(value, each.unit) for value in spreads[name]),
            each.drivers[0][0] if each.drivers else "",
        )
        for name, each in found.figures.items()
    ]
    lines = [f"{show(found.share_passing, '%', 4)} of {samples} samples pass."]
    lines += [f"  {check} fails in {show(share, '%')}" for check, share in found.failures.items()]
    lines += table([("", "least", "median", "most", "depends most on"), *rows])
    emit({**vars(found), "figures": figures}, as_json, lambda: "\n".join(lines))


def trade_offs(
    file: DesignFile,
    save: Annotated[
        Path | None, typer.Option(help="A folder for the front's design files, numbered as listed.")
    ] = None,
    force: Force = False,
    as_json: JsonFlag = False,
) -> None:
    """Search IC, topology, frequency, ripple ratio and parts for the front of efficiency, cost and size."""
    from psu_desk import studies

    design = designed(file, reopen=True).design
    with progress_bar() as progress:
        points = studies.trade_offs(design, progress)
    front = [point for point in points if point.design]
    passing = sum(point.passes for point in points)
    rows = (
        (
            *(str(number), point.topology, show(point.fsw, "Hz"), show(point.efficiency, "%")),
            *("≥ " * bool(point.unpriced) + show(point.cost, "USD"), show(point.area_with_ic, "m²")),
            point.ic or "generic",
            ", ".join(point.part_numbers),
        )
        for number, point in enumerate(front, start=1)
    )
    lines = [
        f"{len(points)} candidates solved, of which {passing} pass; {len(front)} on the front, verified whole."
    ]
    lines += (
        table([("", "topology", "fsw", "efficiency", "cost", "area", "controller", "parts"), *rows])
        if front
        else []
    )
    if save:
        _save_front(front, save, file.stem, force)
    result = {"candidates": len(points), "passing": passing, "front": list(map(_traded, front))}
    emit(result, as_json, lambda: "\n".join(lines))


def _save_front(front: "list[TradePoint]", folder: Path, stem: str, force: bool) -> None:
    from psu_desk import studies

    documents = {}
    for number, point in enumerate(front, start=1):
        documents[folder / f"{stem}-{number}.yaml"] = studies.open_point(point).document
    save_all(documents, force)


def save_all(documents: "dict[Path, Document]", force: bool) -> None:
    """Write all of the files or, if one of them must stay, none."""
    for path, document in documents.items():
        document.target(path, force).check()
    for path, document in documents.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        document.save(path, force)


def _traded(point: "TradePoint") -> dict[str, Any]:
    assert point.design is not None
    names = (
        "topology",
        "fsw",
        "ripple_ratio",
        "efficiency",
        "cost",
        "unpriced",
        "area",
        "area_with_ic",
        "ic",
    )
    parts = {line.role: line.part.id for line in point.design.bom if line.part.mpn}
    return {name: getattr(point, name) for name in names} | {"verdict": point.design.verdict, "parts": parts}


def bench(
    file: DesignFile,
    data: Annotated[Path, typer.Argument(help="Measured efficiency, as CSV or XLSX.")],
    as_json: JsonFlag = False,
) -> None:
    """Compare measured efficiency with the prediction."""
    from psu_desk import studies

    design = designed(file, reopen=True).design
    found = studies.compare_with_bench(design, studies.read_bench(data, design.spec))
    rows = [
        (
            show(each.vin, "V"),
            show(each.iout, "A"),
            *(show(share, "%") for share in (each.efficiency, *shares)),
        )
        for each, *shares in zip(found.measured, found.predicted, found.loss_error, strict=True)
    ]
    emit(
        found,
        as_json,
        lambda: "\n".join(table([("vin", "iout", "measured", "predicted", "error in loss"), *rows])),
    )

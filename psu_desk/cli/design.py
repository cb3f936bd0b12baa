"""`design` and `simulate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from psu_desk.cli.output import JsonFlag, emit, progress_bar
from psu_desk.errors import InputError
from psu_desk.quantities import parse

if TYPE_CHECKING:
    from psu_desk.agents import DesignRun
    from psu_desk.design import Document

DesignFile = Annotated[Path, typer.Argument(help="A design file.", show_default=False)]
Save = Annotated[
    Path | None, typer.Option(help="Write the design, with its parts and their ratings, to this file.")
]
Force = Annotated[bool, typer.Option("--force", help="Replace the file, whatever it holds.")]


def design(
    file: DesignFile,
    as_json: JsonFlag = False,
    save: Save = None,
    force: Force = False,
    afresh: Annotated[bool, typer.Option("--afresh", help="Drop the saved parts and choose anew.")] = False,
    steps: Annotated[bool, typer.Option("--steps", help="Print the working too.")] = False,
    alternatives: Annotated[
        bool, typer.Option("--alternatives", help="For a power tree: try other trees, and take the best.")
    ] = False,
) -> None:
    """Design and verify a supply, or a power tree. Exits 0 only if the verdict is pass."""
    from psu_desk.cli import summary, tree
    from psu_desk.design import Document
    from psu_desk.tree import is_tree

    if is_tree(file):
        raise typer.Exit(int(tree.design(file, as_json, save, force, afresh, alternatives).verdict != "pass"))
    if alternatives:
        raise InputError(
            "this is for a file with `rails`. For one supply, see trade-offs", field="--alternatives"
        )
    document = Document.load(file)
    if save:
        document.target(save, force).check()
    run = _run(document, reopen=False, afresh=afresh)
    found = run.design
    if save:
        found.document.save(save, force)
    emit(summary.as_json(run) if as_json else None, as_json, lambda: summary.as_text(found, steps))
    raise typer.Exit(0 if found.verdict == "pass" else 1)


def designed(file: Path, reopen: bool) -> "DesignRun":
    """The five agents' run on this file. With `reopen`, a saved design keeps its parts even if they now fail."""
    from psu_desk.design import Document

    return _run(Document.load(file), reopen)


def _run(document: "Document", reopen: bool, afresh: bool = False) -> "DesignRun":
    from psu_desk.agents import Options, run_design
    from psu_desk.circuit.stepping.preparing import prepare
    from psu_desk.design import Services
    from psu_desk.llm import connected_model
    from psu_desk.runs import RunLog

    # A line, not a bar, so that a log also shows why this one run is slow.
    prepare(lambda doing, done, total: typer.echo(f"{doing}…", err=True))
    with progress_bar() as progress:
        options = Options(model=connected_model(), log=RunLog(), progress=progress)
        return run_design(document, Services.open(), options, reopen=reopen, afresh=afresh)


def simulate(
    file: DesignFile,
    vin: Annotated[str, typer.Option(help="Inputs, separated by commas. Left out: the input range.")] = "",
    iout: Annotated[str, typer.Option(help="Loads, separated by commas. Left out: full load.")] = "",
    as_json: JsonFlag = False,
) -> None:
    """Solve the stage's steady state at every pair of input and load."""
    from psu_desk import design
    from psu_desk.cli import summary

    vins, iouts = _values("--vin", vin, "V"), _values("--iout", iout, "A")
    found = design.simulate(design.Document.load(file), design.Services.open, vins, iouts)
    emit(found, as_json, lambda: summary.points_as_text(found))


def _values(option: str, text: str, unit: str) -> list[float]:
    return [value_of(option, each, unit) for each in text.split(",") if each.strip()]


def value_of(option: str, text: str, unit: str) -> float:
    """Return an option's value in this unit. An error names the option."""
    try:
        return parse(text, unit)
    except InputError as error:
        raise InputError(error.cause, field=option) from None

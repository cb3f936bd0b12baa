"""What commands print: one JSON object or text on standard output, progress on standard error."""

import contextlib
import itertools
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Annotated

import typer

from psu_desk import model_use
from psu_desk.plain_data import plain
from psu_desk.progress import Progress, silent

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object, in SI units.")]

_model_uses: list[model_use.Use] = []


def emit(result: object, as_json: bool, text: Callable[[], str]) -> None:
    """Print `result` as a JSON object, with any use of a model, or else what `text` returns."""
    if as_json:
        typer.echo(json.dumps(plain(result) | model_use.as_json(_model_uses), ensure_ascii=False, indent=1))
    else:
        typer.echo(text())


@contextlib.contextmanager
def reporting_model_use() -> Iterator[None]:
    """However the command ends, say on standard error that it used a model, or that the model failed."""
    try:
        with model_use.recording(_model_uses):
            yield
    finally:
        account = model_use.as_text(_model_uses)
        _model_uses.clear()
        if account:
            typer.echo(account, err=True)


@contextlib.contextmanager
def progress_bar() -> Iterator[Progress]:
    """A progress callback that draws on standard error if someone is watching it."""
    if not sys.stderr.isatty():
        yield silent
        return
    import rich.console
    import rich.markup
    import rich.progress

    with rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("")
        yield lambda doing, done, total: bar.update(
            task, description=rich.markup.escape(doing), completed=done, total=total or None
        )


def table(rows: Iterable[Sequence[str]]) -> list[str]:
    """Columns lined up. A row's last cell may run on, so that it does not widen its column."""
    cells = list(rows)
    columns = itertools.zip_longest(*((*row[:-1], "") for row in cells), fillvalue="")
    widths = [max(map(len, column)) for column in columns]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def with_sections(head: Sequence[str], sections: Mapping[str, Sequence[str]]) -> str:
    """Return these lines, and then each section that has any, indented under its heading."""
    lines = list(head)
    for heading, rows in sections.items():
        lines += ["", heading, *(f"  {row}" for row in rows)] if rows else []
    return "\n".join(lines)

"""The files of a KiCad project, and writing them so that nothing of the engineer's is lost."""

import contextlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from psu_desk import __version__
from psu_desk.exports.kicad_sch import forms
from psu_desk.exports.kicad_sch.forms import GENERATOR, VERSION, block, form, identity, quoted
from psu_desk.exports.kicad_sch.sheet import Page, Sheet
from psu_desk.exports.kicad_sch.symbols import Library, safe_name
from psu_desk.exports.recognising import is_kicad_sheet
from psu_desk.exports.schematic.canvas import GROUNDS
from psu_desk.review import sidecar_of
from psu_desk.storage.saving import Occupied, Target, export_target, present_content

_TABLE = "sym-lib-table"
_BOX, _PITCH, _FIRST = (58.42, 15.24), (76.2, 25.4), (25.4, 30.48)
_ROWS_MAX = 5


@dataclass(frozen=True)
class Project:
    """With several pages, the root sheet shows each as a box, to the right of the one that `feeds` it."""

    title: str
    revision: str
    pages: Sequence[Page]
    answers: str
    """What a review of it should know: its input and its loads."""
    feeds: Sequence[int | None] = ()
    notes: Sequence[str] = ()


def files_of(project: Project, name: str) -> dict[str, str]:
    """Return each sheet and the symbols, by file name. The root sheet is the first."""
    library, root, flagged = Library(name), identity("root"), set[str]()
    has_root = len(project.pages) > 1
    files, boxes = {f"{name}.kicad_sch": ""}, []
    for index, page in enumerate(project.pages):
        own = identity("sheet", page.title)
        sheet = Sheet(page, library, name, f"/{root}/{own}" if has_root else f"/{root}", index + 1, flagged)
        drawn = {net for net, _ in page.canvas.nets}
        sheet.flags([page.nets.get(net, net) for net in (*page.rails, *GROUNDS) if net in drawn])
        items = sheet.draw()
        file = f"{name}-{safe_name(page.title)}.kicad_sch" if has_root else next(iter(files))
        used = [each.text(library.name) for each in sheet.used.values()]
        title = f"{project.title}: {page.title}" if has_root else project.title
        files[file] = _sheet(
            project,
            title,
            identity("file", file) if has_root else root,
            sheet.paper,
            used,
            items,
            not has_root,
        )
        boxes.append((page.title, file, own))
    if has_root:
        paper, items = _block_diagram(project, boxes, name, root)
        files[f"{name}.kicad_sch"] = _sheet(project, project.title, root, paper, [], items, True)
    symbols = (each.text() for each in library.symbols.values())
    files[f"{name}.kicad_sym"] = block(f"kicad_symbol_lib {_heading()}", *symbols) + "\n"
    return files


def _heading() -> str:
    return f"{form('version', VERSION)} {form('generator', quoted(GENERATOR))}"


def _sheet(
    project: Project,
    title: str,
    own: str,
    paper: str,
    used: Sequence[str],
    items: Sequence[str],
    is_root: bool,
) -> str:
    made = form("comment", 1, quoted(f"Designed with PSU Desk {__version__}"))
    return (
        block(
            f"kicad_sch {_heading()}",
            form("uuid", quoted(own)),
            form("paper", quoted(paper)),
            form(
                "title_block", form("title", quoted(title[:60])), form("rev", quoted(project.revision)), made
            ),
            block("lib_symbols", *used),
            *items,
            '(sheet_instances (path "/" (page "1")))' if is_root else "",
        )
        + "\n"
    )


def _block_diagram(
    project: Project, boxes: Sequence[tuple[str, str, str]], name: str, root: str
) -> tuple[str, list[str]]:
    """The rails go from sheet to sheet by their power symbols, so the lines here only show which feeds which."""
    depths: dict[int, int] = {}
    items, corners = [], {}
    for index, (title, file, own) in enumerate(boxes):
        source = project.feeds[index]
        depths[index] = 0 if source is None else depths[source] + 1
        x, y = corners[index] = _FIRST[0] + _PITCH[0] * depths[index], _FIRST[1] + _PITCH[1] * index
        page = form(
            "project", quoted(name), form("path", quoted(f"/{root}"), form("page", quoted(index + 2)))
        )
        items.append(
            block(
                f"sheet {form('at', x, y)} {form('size', *_BOX)}",
                forms.stroke(0.1524, "solid"),
                form("uuid", quoted(own)),
                forms.field("Sheetname", title, (x, y - 0.8), justify="left bottom"),
                forms.field("Sheetfile", file, (x, y + _BOX[1] + 0.6), justify="left top"),
                form("instances", page),
            )
        )
        middle = form("at", x + _BOX[0] / 2, y + _BOX[1] / 2, 0)
        items.append(
            form(
                "text",
                quoted(project.notes[index]),
                middle,
                forms.effects(),
                form("uuid", quoted(identity("note", own))),
            )
        )
        if source is not None:
            sx, sy = corners[source][0] + _BOX[0], corners[source][1] + _BOX[1] / 2
            line = forms.points((sx, sy), (x - 7.62, sy), (x - 7.62, y + _BOX[1] / 2), (x, y + _BOX[1] / 2))
            items.append(
                form("polyline", line, forms.stroke(0.3), form("uuid", quoted(identity("feed", own))))
            )
    is_small = len(boxes) <= _ROWS_MAX and max(depths.values()) < 3
    return "A4" if is_small else "A3" if len(boxes) <= 2 * _ROWS_MAX - 1 else "A1", items


def write(project: Project, path: Path, force: bool = False) -> list[str]:
    """Write the project, and return what is left for the engineer to do.

    A sheet that has been edited stops the export. Settings, the table of libraries and answers are left as they are.
    """
    name = path.name.removesuffix(".kicad_sch")
    files = files_of(project, name)
    targets = {
        file: export_target(path.with_name(file), "a KiCad file", is_kicad_sheet, force) for file in files
    }
    for target in targets.values():
        target.check()
    for file, target in targets.items():
        target.write(files[file])
    settings = json.dumps({"meta": {"filename": f"{name}.kicad_pro", "version": 1}}, indent=2) + "\n"
    _unless_edited(path.with_name(f"{name}.kicad_pro"), settings)
    left = []
    if not _unless_edited(answers := sidecar_of(path), project.answers):
        left.append(f"{answers.name} was left as it is. See that its input and loads are still the design's")
    return left + _list_library(path.with_name(_TABLE), name)


def _unless_edited(path: Path, content: str) -> bool:
    target = Target(path, "a KiCad project", lambda own, present: "" if own.wrote(present) else "is not ours")
    with contextlib.suppress(Occupied):
        target.write(content)
    return present_content(path) == content.encode()


def _list_library(table: Path, name: str) -> list[str]:
    nickname = form("name", quoted(Library(name).name))
    place = '(uri "${KIPRJMOD}/' + quoted(f"{name}.kicad_sym")[1:] + ")"
    entry = form("lib", nickname, '(type "KiCad")', place, '(options "")', '(descr "")')
    present = present_content(table).decode(errors="replace") or "(sym_lib_table\n\t(version 7)\n)\n"
    if nickname in present or _unless_edited(table, f"{present.rstrip().removesuffix(')')}\t{entry}\n)\n"):
        return []
    return [
        f"The folder has its own {_TABLE}. Add {name}.kicad_sym to it in KiCad, under Manage Symbol Libraries"
    ]

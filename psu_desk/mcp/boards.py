"""The tools for a whole board: reviewing one that exists, and designing a power tree."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from psu_desk.cad.opening import SUFFIXES, is_board, read_board
from psu_desk.design import Services
from psu_desk.errors import InputError
from psu_desk.exports import board_review, trees
from psu_desk.exports.bom import bom_lines
from psu_desk.plain_data import plain
from psu_desk.review import Answers, review_board, sidecar_of
from psu_desk.review.answers import SIZE_MAX
from psu_desk.storage import load_typed
from psu_desk.tree import Tree, design_tree
from psu_desk.tree.timeline import timeline

_OF_A_CHECK = (
    "id",
    "ref",
    "refs",
    "rail",
    "status",
    "severity",
    "message",
    "advice",
    "replacement",
    "waiver",
)


class Boards:
    def __init__(self, services: Callable[[], Services]) -> None:
        self._services = services

    def review_board(self, path: str, bom: str = "", answers: str = "") -> dict[str, Any]:
        """Review the power of a board: the path of a KiCad project or schematic, a netlist or a bill of materials.

        It gives each regulator with its rails, the faults, margins and warnings, what is not checked, and questions.
        `answers` is text in the form of each question's `answer`, and stands in for the file beside the board.
        """
        if not is_board(Path(path)) or (bom and not is_board(Path(bom))):
            raise InputError(f"expected a file whose name ends in one of {', '.join(SUFFIXES)}")
        if len(answers) > SIZE_MAX:
            raise InputError("too long", field="answers")
        given = Answers.from_values(load_typed(answers)) if answers else Answers.load(sidecar_of(Path(path)))
        review = review_board(read_board(Path(path), Path(bom) if bom else None), given, self._services())
        data = board_review.as_data(review)
        found = (each for each in data["checks"] if each["status"] in ("fail", "warn"))
        data["checks"] = [{key: each[key] for key in _OF_A_CHECK} for each in found]
        data |= {"summary": board_review.headline(review), "not_checked": board_review.unknown_lines(review)}
        return dict(plain(data))

    def design_tree(self, text: str) -> dict[str, Any]:
        """Design several rails from the text of a design file with `rails`.

        Each rail has vout and iout_max, and may have `from` (its source) and `after` (a rail that it waits for).
        """
        if len(text) > SIZE_MAX:
            raise InputError("the design file is too long")
        designed = design_tree(Tree.from_text(text), self._services(), as_saved=True)
        return {
            "verdict": designed.verdict,
            "summary": trees.in_a_line(designed),
            "rails": [
                dict(zip(trees.RAIL_COLUMNS, trees.rail_row(designed, name), strict=True))
                for name in designed.rails
            ],
            "sequence": [trees.rise_text(each) for each in timeline(designed).rises],
            "open_items": [
                f"{rail}: {check.finding}: {check.message}" for rail, check in designed.open_checks
            ],
            "parts": [
                f"{each.ref}: {each.part.id or each.description} ({each.label})"
                for each in bom_lines(designed)
            ],
        }

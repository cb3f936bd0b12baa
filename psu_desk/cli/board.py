"""`review` of a whole board."""

from pathlib import Path
from typing import TYPE_CHECKING

from psu_desk.cli.output import emit, progress_bar, table, with_sections

if TYPE_CHECKING:
    from psu_desk.review import BoardReview

_SECTIONS = {"fault": "Faults", "margin": "Margins", "warn": "Warnings"}


def review_board(file: Path, bom: Path | None, as_json: bool) -> "BoardReview":
    from psu_desk.design import Services
    from psu_desk.exports.board_review import as_data
    from psu_desk.review import review_file, sidecar_of

    with progress_bar() as progress:
        review = review_file(file, Services.open(), bom, progress)
    data = as_data(review) | {"answers_file": sidecar_of(file)} if as_json else None
    emit(data, as_json, lambda: _as_text(review, sidecar_of(file)))
    return review


def _as_text(review: "BoardReview", answers: Path) -> str:
    from psu_desk.exports import board_review as words

    sections = {}
    for key, title in _SECTIONS.items():
        found = review.counted(key)
        sections[title] = [
            line
            for each in found
            for line in (f"{words.finding_text(each)}.", f"    {words.mend(each)} [{each.check.id}]")
        ]
    rows: list[tuple[str, ...]] = [("Rail", "Voltage", "Regulator", "From", "Can deliver")]
    for depth, output in words.in_tree_order(review):
        rail, *rest = words.tree_row(review, output)
        rows.append(("  " * depth + rail, *rest))
    sections["Power tree"] = table(rows) if review.outputs else []
    sections["Not checked"] = words.unknown_lines(review)
    waived = (each for each in review.findings if each.check.waiver)
    sections["Waived"] = [f"{words.finding_text(each)}. {each.check.waiver}" for each in waived]
    sections[f"Questions, to answer in {answers.name}"] = [
        line for each in review.questions for line in (each.text, f"    such as  {words.answer_line(each)}")
    ]
    lines = [f"{review.imported.name}: {review.verdict.upper()}", words.headline(review)]
    return with_sections(lines, sections)

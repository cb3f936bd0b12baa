"""The review of a whole board: its findings, its rails, and the questions that would settle more."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QPushButton, QTabWidget

from psu_desk.exports import board_review as words
from psu_desk.exports.words import only_margins
from psu_desk.gui import files, theme
from psu_desk.gui.pages.page import Page
from psu_desk.gui.pages.schematic import colours, show_drawing
from psu_desk.gui.session import Session
from psu_desk.gui.widgets.drawing import Drawing
from psu_desk.gui.widgets.labels import say
from psu_desk.gui.widgets.table import Cell, Row, Table, number
from psu_desk.gui.words import status_cell, tone, word
from psu_desk.review import BoardReview, Finding, Question, Reviewed, review_file, sidecar_of
from psu_desk.review.answers import record
from psu_desk.workspace.recent import remember

_FINDINGS, _RAILS, _QUESTIONS = range(3)


class BoardReviewPage(Page):
    form = "board_review"
    title: QLabel
    summary: QLabel
    bom_button: QPushButton
    again_button: QPushButton
    open_button: QPushButton
    tabs: QTabWidget
    findings: Table
    every_check: QCheckBox
    reason: QLineEdit
    waive_button: QPushButton
    drawing: Drawing
    working: Table
    parts: QLabel
    design_button: QPushButton
    questions: Table
    answer: QLineEdit
    answer_button: QPushButton
    kept: QLabel

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.path = Path()
        self.bom: Path | None = None
        self.review: BoardReview | None = None
        self._rail: Reviewed | None = None
        self.open_button.clicked.connect(session.board_requested)
        self.again_button.clicked.connect(lambda: self._review())
        self.bom_button.clicked.connect(self._add_bom)
        self.every_check.toggled.connect(self._list_findings)
        self.findings.picked.connect(self._offer_waiver)
        self.waive_button.clicked.connect(self._waive)
        self.reason.returnPressed.connect(self.waive_button.click)
        self.drawing.picked.connect(self._show_rail)
        self.design_button.clicked.connect(self._open_as_design)
        self.questions.picked.connect(
            lambda question: self.answer.setPlaceholderText(self._example(question))
        )
        self.answer_button.clicked.connect(self._answer)
        self.answer.returnPressed.connect(self.answer_button.click)
        session.rules_changed.connect(lambda: self._review())
        theme.current.changed.connect(self._draw)

    def receive(self, subject: Path) -> None:
        self.path, self.bom, self.review = subject, None, None
        self._review()

    def _review(self) -> None:
        path, bom, stores = self.path, self.bom, self.session.stores
        self.tabs.setEnabled(False)
        say(self.title, path.name)
        self.summary.setText(self.tr("Reading…"))
        self.session.jobs.start(
            "board",
            self.tr("Reviewing {}").format(path.name),
            lambda progress: review_file(path, stores.services(), bom, progress),
            self._present,
            self._refused,
            lasting=True,
        )

    def _refused(self, why: str) -> None:
        """The figures of the last good reading must not stand for files that have changed."""
        self.review = self.bom = None
        self.tabs.hide()
        self.summary.setText(why)

    def _present(self, review: BoardReview) -> None:
        is_new, self.review = self.review is None, review
        remember(self.path)
        worst = "margin" if only_margins(review.checks) else review.verdict
        said = self.tr("No fault, but too little margin") if worst == "margin" else word(worst)
        say(self.title, f"{self.path.name}: {said}", tone(worst))
        self.summary.setText(words.headline(review))
        self.kept.setText(self.tr("Answers and waivers are kept in {}.").format(sidecar_of(self.path)))
        self._list_findings()
        self._draw()
        self._show_rail("")
        rows = (Row([each.text], each) for each in review.questions)
        self.questions.fill([self.tr("Question, the most telling first")], rows, stretch=0)
        self.questions.selectRow(0)
        self.answer.setPlaceholderText(self._example(review.questions[0]) if review.questions else "")
        self.tabs.setTabText(_QUESTIONS, self.tr("Questions ({})").format(len(review.questions)))
        self.tabs.setEnabled(True)
        self.tabs.show()
        if is_new:
            self.tabs.setCurrentIndex(_FINDINGS if review.verdict == "fail" else _RAILS)

    def _list_findings(self) -> None:
        review, rows = self.review, []
        for each in review.findings if review else ():
            if self.every_check.isChecked() or each.check.status in ("fail", "warn") or each.check.waiver:
                mend = "" if each.check.status == "pass" else words.mend(each)
                cells: list[Cell | str] = [status_cell(each.check), ", ".join(each.refs[:4]), each.rail]
                rows.append(Row([*cells, Cell(f"{each.check.message}. {mend}", tip=each.check.source)], each))
        for line in words.unknown_lines(review) if review and not self.every_check.isChecked() else ():
            rows.append(Row([Cell(word("not_checked"), "muted"), "", "", line]))
        self.findings.fill(
            [self.tr("Status"), self.tr("Parts"), self.tr("Rail"), self.tr("Finding")], rows, stretch=3
        )
        self._offer_waiver(None)

    def _offer_waiver(self, finding: Finding | None) -> None:
        self.waive_button.setEnabled(finding is not None and finding.check.status != "pass")
        self.waive_button.setText(
            self.tr("Count it again") if finding and finding.check.waiver else self.tr("Waive")
        )

    def _waive(self) -> None:
        finding: Finding = self.findings.subject
        if not finding.check.waiver and not self.reason.text().strip():
            self.session.failed.emit(self.tr("A waiver needs its reason."))
            return
        self._record(
            ("waivers", finding.check.id), None if finding.check.waiver else self.reason.text(), self.reason
        )

    def _example(self, question: Question) -> str:
        return self.tr("Such as {}").format(question.example)

    def _answer(self) -> None:
        question: Question | None = self.questions.subject
        if question and self.answer.text().strip():
            self._record(question.place, self.answer.text().strip(), self.answer, question.value)

    def _record(self, place: tuple[str, ...], text: str | None, field: QLineEdit, value: str = "") -> None:
        with self.session.reporting():
            record(sidecar_of(self.path), place, text, value)
            field.clear()
            self._review()

    def _add_bom(self) -> None:
        if bom := files.table_to_open(self, self.tr("Add a bill of materials")):
            self.bom = bom
            self._review()

    def _draw(self) -> None:
        if review := self.review:
            failing = {
                each.rail: each.check.finding
                for each in reversed(review.findings)
                if each.check.status == "fail" and not each.check.waiver
            }
            marked = {str(index): failing.get(each.rail) for index, each in enumerate(review.outputs)}
            self.drawing.marks = {key: tone(finding) for key, finding in marked.items() if finding}
            show_drawing(self.drawing, words.board_diagram(review, colours()))

    def _show_rail(self, key: str) -> None:
        rail = self._rail = self.review.outputs[int(key)] if self.review and key.isdigit() else None
        limits = rail.capability.limits if rail else ()
        steps = (*rail.setting.steps, *(limits[0].steps if limits else ())) if rail else ()
        rows = [
            Row(
                [
                    each.means,
                    each.equation if each.inputs else each.id,
                    number(each.value, each.unit),
                    Cell(each.source, "muted"),
                ]
            )
            for each in steps
        ]
        for each in limits[1:]:
            rows.append(
                Row([self.tr("Next limit"), f"{each.part.ref}: {each.what}", number(each.amperes, "A"), ""])
            )
        self.working.fill(
            [self.tr("Figure"), self.tr("Working"), self.tr("Value"), self.tr("Source")], rows, stretch=3
        )
        self.parts.setText(words.parts_text(rail) if rail else "")
        self.design_button.setEnabled(bool(rail and rail.design))

    def _open_as_design(self) -> None:
        if self._rail and self._rail.design:
            self.session.document_requested.emit(self._rail.design.document.with_values(name=self._rail.rail))

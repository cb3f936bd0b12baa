"""The schematic, with failing parts outlined, and the layout guidance. Click a part for its details."""

from functools import partial
from html import escape

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QLabel

from psu_desk.exports.layout import guidance, layout_source
from psu_desk.exports.schematic import Colours, Schematic, schematic
from psu_desk.gui import theme
from psu_desk.gui.pages.page import DesignPage
from psu_desk.gui.session import Session
from psu_desk.gui.subject import Subject
from psu_desk.gui.widgets.drawing import Drawing
from psu_desk.gui.words import is_open, tone


class SchematicPage(DesignPage):
    form = "schematic"
    drawing: Drawing
    guidance: QLabel

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.drawing.picked.connect(lambda role: session.inspected.emit(Subject("part", role)))
        self.guidance.linkActivated.connect(
            lambda _: session.go("documents", self.design.board.controller.record)
        )
        theme.current.changed.connect(self._recolour)

    def present(self) -> None:
        design = self.design
        inks = colours()
        self.drawing.present("")
        self.guidance.setText(self._guidance())
        self.drawing.marks = {
            check.role: tone(check.finding) for check in reversed(design.checks) if is_open(check)
        }
        self.session.jobs.start(
            "schematic", "", lambda _: schematic(design, inks), partial(show_drawing, self.drawing)
        )

    def _guidance(self) -> str:
        lines = [f"<b>{escape(each.topic)}:</b> {escape(each.text)}" for each in guidance(self.design)]
        if layout_source(self.design):
            colour = theme.colour("accent").name()
            lines[-1] += f' <a href="layout" style="color: {colour}">{self.tr("Open that page")}</a>'
        return "<br>".join(lines)

    def _recolour(self) -> None:
        self.outdate()
        if self.isVisible():
            self.catch_up()


def colours() -> Colours:
    """Return the theme's colours for a drawing."""
    return Colours(
        *(theme.colour(token).name() for token in ("text", "muted", "accent", "border", "surface"))
    )


def show_drawing(drawing: Drawing, drawn: Schematic) -> None:
    drawing.present(drawn.svg, {role: [QRectF(*box) for box in boxes] for role, boxes in drawn.boxes.items()})

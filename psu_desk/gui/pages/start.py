"""The start page: a request to type, examples, recent designs, and work left by a crash."""

from datetime import datetime

from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QLineEdit, QPushButton

from psu_desk import paths
from psu_desk.gui.pages.page import Page
from psu_desk.gui.session import Session
from psu_desk.gui.widgets.table import Cell, Row, Table
from psu_desk.gui.widgets.tiles import Tile, Tiles
from psu_desk.quantities import show
from psu_desk.workspace import recovery
from psu_desk.workspace.examples import Example, examples
from psu_desk.workspace.recent import recent_files

_TIME = "%Y-%m-%d %H:%M"


class StartPage(Page):
    form = "start"
    logo: QLabel
    request: QLineEdit
    describe_button: QPushButton
    new_button: QPushButton
    open_button: QPushButton
    tree_button: QPushButton
    board_button: QPushButton
    review_button: QPushButton
    recovery: QFrame
    recovery_text: QLabel
    recover_button: QPushButton
    discard_button: QPushButton
    examples: Tiles
    recent: Table

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.logo.setPixmap(QIcon(str(paths.data("ui", "icons", "psu-desk.svg"))).pixmap(48))
        self.examples.fill([self._tile(example) for example in examples()])
        self.examples.picked.connect(session.example_requested)
        self.recent.opened.connect(session.open_requested)
        self.request.returnPressed.connect(self.describe_button.click)
        self.describe_button.clicked.connect(lambda: session.new_requested.emit(self.request.text()))
        self.new_button.clicked.connect(lambda: session.new_requested.emit(""))
        self.open_button.clicked.connect(lambda: session.open_requested.emit(None))
        self.tree_button.clicked.connect(lambda: session.go("tree", ""))
        self.board_button.clicked.connect(session.board_requested)
        self.review_button.clicked.connect(lambda: session.new_requested.emit(""))
        self.review_button.clicked.connect(
            lambda: session.told.emit(
                self.tr("State what the board must do, then press Review my own parts.")
            )
        )
        self.recover_button.clicked.connect(lambda: session.recovery_requested.emit(self._orphans[0]))
        self.discard_button.clicked.connect(self._discard)

    def showEvent(self, event: QShowEvent) -> None:
        self._offer_recovery()
        rows = [
            Row(
                [
                    path.name,
                    Cell(str(path.parent), "muted"),
                    f"{datetime.fromtimestamp(path.stat().st_mtime):{_TIME}}",
                ],
                path,
            )
            for path in recent_files()
        ]
        self.recent.fill([self.tr("File"), self.tr("Folder"), self.tr("Changed")], rows, stretch=1)

    def _tile(self, example: Example) -> Tile:
        kind = self.tr("Isolated, {}") if example.isolated else self.tr("Non-isolated, {}")
        return Tile(
            kind.format(show(example.power, "W")), example.name, example.summary, subject=example.path
        )

    def _offer_recovery(self) -> None:
        self._orphans = recovery.orphans()
        self.recovery.setVisible(bool(self._orphans))
        if self._orphans:
            orphan = self._orphans[0]
            text = self.tr("“{}” was not saved when PSU Desk last stopped. It was kept at {}.")
            self.recovery_text.setText(
                text.format(orphan.work.name or self.tr("Untitled"), f"{orphan.written:{_TIME}}")
            )

    def _discard(self) -> None:
        recovery.discard(self._orphans[0])
        self._offer_recovery()

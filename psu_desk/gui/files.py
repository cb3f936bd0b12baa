"""New, open and save, with the questions that keep work from being lost."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from psu_desk.errors import InputError
from psu_desk.gui import theme
from psu_desk.gui.session import Session
from psu_desk.workspace import recovery
from psu_desk.workspace.recent import recent_files

if TYPE_CHECKING:
    from psu_desk.workspace.project import Project

_Button = QMessageBox.StandardButton
_BOARDS = "*.kicad_pro *.kicad_sch *.net *.xml *.csv *.xlsx"


def ask(
    parent: QWidget,
    text: str,
    buttons: QMessageBox.StandardButton,
    labels: Mapping[QMessageBox.StandardButton, str] | None = None,
) -> int:
    """A question in plain text; the answer is the button pressed. `labels` renames buttons."""
    box = QMessageBox(QMessageBox.Icon.Question, "PSU Desk", text, buttons | _Button.Cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    for button, label in (labels or {}).items():
        box.button(button).setText(label)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return theme.dress(box).exec()


def confirm(parent: QWidget, text: str, button: QMessageBox.StandardButton = _Button.Yes) -> bool:
    return ask(parent, text, button) == button


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(_usual_folder()), kinds)
    return Path(name) if name else None


def design_to_open(parent: QWidget) -> Path | None:
    title = QCoreApplication.translate("Files", "Open a design")
    return file_to_open(
        parent, title, QCoreApplication.translate("Files", "Designs (*.yaml *.yml);;All files (*)")
    )


def table_to_open(parent: QWidget, title: str) -> Path | None:
    return file_to_open(
        parent, title, QCoreApplication.translate("Files", "Tables (*.csv *.tsv *.txt *.xlsx)")
    )


def file_to_write(parent: QWidget, title: str, stem: str, suffix: str) -> Path | None:
    """The dialog adds a missing suffix itself, so that its question about overwriting is about the real name."""
    safe = re.sub(r'[<>:"/\\|?*\x00-\x1f]+', " ", stem).strip(" .") or "design"
    dialog = QFileDialog(parent, title, str(_usual_folder() / f"{safe}{suffix}"), f"*{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def _page_for(path: Path) -> str:
    """Return the page that opens a file, or "" for one design."""
    from psu_desk.cad.opening import is_board
    from psu_desk.tree import is_tree

    return "board_review" if is_board(path) else "tree" if is_tree(path) else ""


def _usual_folder() -> Path:
    return next((path.parent for path in recent_files()), Path.home())


class FileCommands(QObject):
    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        session.new_requested.connect(self.new)
        session.open_requested.connect(self.open)
        session.board_requested.connect(self.open_board)
        session.document_requested.connect(lambda document: self._load(lambda kind: kind(document)))
        session.example_requested.connect(self.open_example)
        session.recovery_requested.connect(self.recover)
        self._noticed = ""
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            QTimer.singleShot(0, self, self.check_disk)
        return False

    def check_disk(self) -> None:
        """Take up what another program has saved. If there are changes here too, ask, once for each version."""
        project = self._session.project
        if project is None or QApplication.activeModalWidget():
            return
        with self._session.reporting():
            version = project.changed_on_disk()
            if not version or version == self._noticed:
                return
            self._noticed = version
            if project.modified:
                self._settle_versions(project)
            else:
                self._reload(project)

    def new(self, request: str = "") -> None:
        if self.may_close():
            self._session.adopt(None)
            self._session.go("requirement", request.strip() or None)

    def open(self, path: Path | None = None) -> None:
        """Open a design, a power tree or a board."""
        kinds = self.tr("Designs and boards (*.yaml *.yml {});;All files (*)").format(_BOARDS)
        path = path or file_to_open(self._window, self.tr("Open"), kinds)
        if path is not None:
            self._session.jobs.start(
                "open", "", lambda _: _page_for(path), lambda page: self._open_on(page, path)
            )

    def open_board(self) -> None:
        kinds = self.tr("KiCad projects, netlists and bills of materials ({})").format(_BOARDS)
        if path := file_to_open(self._window, self.tr("Review a board"), kinds):
            self._session.go("board_review", path)

    def _open_on(self, page: str, path: Path) -> None:
        if page:
            self._session.go(page, path)
        else:
            self._load(lambda kind: kind.open(path))

    def open_example(self, path: Path) -> None:
        self._load(lambda kind: kind.copy_of(path))

    def recover(self, orphan: recovery.Orphan) -> None:
        self._load(lambda kind: kind.recovered(orphan.work), lambda: self._session.take_over(orphan))

    def save(self) -> bool:
        project = self._session.project
        if project is None or project.path is None:
            return self.save_as()
        with self._session.reporting():
            if project.changed_on_disk():
                return self._settle_versions(project)
            return self._write(project, project.path)
        return False

    def save_as(self) -> bool:
        project = self._session.project
        if project is None:
            return False
        path = file_to_write(self._window, self.tr("Save the design"), project.name, ".yaml")
        if path is None:
            return False
        if path.resolve() == project.path:
            return self.save()
        return self._write(project, path, force=path.exists())  # The dialog has asked whether to replace it.

    def may_close(self) -> bool:
        """Offer to save what has changed. False if the user would rather stay, or the save failed."""
        project = self._session.project
        if project is None or not project.modified:
            return True
        text = self.tr("Save the changes to “{}”?").format(project.name or self.tr("Untitled"))
        answer = ask(self._window, text, _Button.Save | _Button.Discard)
        return self.save() if answer == _Button.Save else answer == _Button.Discard

    def _settle_versions(self, project: Project) -> bool:
        """Ask which version the file is to hold. Return whether this window's work is now on disk."""
        assert project.path is not None
        self._noticed = project.changed_on_disk()
        text = self.tr(
            "{} has changed on disk since it was opened here.\n\n"
            "Whichever version you choose, the other is kept on the Revisions page."
        )
        labels = {
            _Button.Yes: self.tr("Save this version"),
            _Button.No: self.tr("Load the file's version"),
            _Button.Save: self.tr("Save as…"),
        }
        buttons = _Button.Yes | _Button.No | _Button.Save
        answer = ask(self._window, text.format(project.path.name), buttons, labels)
        if answer == _Button.Yes:
            project.set_aside(self.tr("Replaced on disk"))
            return self._write(project, project.path)
        if answer == _Button.No:
            self._reload(project)
            return True
        return answer == _Button.Save and self.save_as()

    def _reload(self, project: Project) -> None:
        assert project.path is not None
        try:
            document = project.reload(self.tr("Unsaved in the window"))
        except InputError as error:
            text = self.tr("{} has changed on disk, and cannot be read now. {}")
            raise InputError(text.format(project.path.name, error)) from error
        self._noticed = ""
        self._session.edit(self.tr("load the changed file"), document)
        self._session.told.emit(self.tr("Loaded {} again, as it changed on disk").format(project.path.name))

    def _load(
        self, make: Callable[[type[Project]], Project], then: Callable[[], None] = lambda: None
    ) -> None:
        def load(_: object) -> Project:
            from psu_desk.workspace.project import Project

            return make(Project)

        def adopt(project: Project) -> None:
            self._session.adopt(project)
            then()

        if self.may_close():
            self._session.jobs.start("open", self.tr("Opening"), load, adopt)

    def _write(self, project: Project, path: Path, force: bool = False) -> bool:
        with self._session.reporting():
            project.save(path, force)
            self._noticed = ""
            self._session.told.emit(self.tr("Saved {}").format(path))
            if design := project.design:
                stores = self._session.stores
                self._session.jobs.start(
                    f"index {path}", "", lambda _: stores.remember(path, design), lambda _: None, lasting=True
                )
        self._session.announce()
        return not project.modified

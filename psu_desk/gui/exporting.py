"""The export menu. The exporters are imported when it is first used, long after launch."""

import functools
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMainWindow, QMenu, QToolButton

from psu_desk.gui import files
from psu_desk.gui.session import Session


def may_replace(name: str, path: Path) -> bool:
    """The dialog has asked whether to replace the file. It has not asked about a KiCad project's other files."""
    from psu_desk.exports.formats import KICAD_PROJECT

    return path.exists() and name != KICAD_PROJECT


class Exporter(QObject):
    def __init__(self, session: Session, menu: QMenu, window: QMainWindow) -> None:
        super().__init__(window)
        self._session, self._menu, self._window = session, menu, window
        self._written = Path()
        self._open_button = QToolButton()
        self._open_button.setText(self.tr("Open it"))
        self._open_button.setProperty("role", "link")
        self._open_button.clicked.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(self._written)))
        window.statusBar().addPermanentWidget(self._open_button)
        window.statusBar().messageChanged.connect(self._open_button.hide)
        self._open_button.hide()
        menu.aboutToShow.connect(self._list_formats)

    def export(self, name: str) -> None:
        """Ask where to, and write."""
        from psu_desk.exports import FORMATS

        project = self._session.project
        if project and (
            path := files.file_to_write(self._window, _title(name), project.name, FORMATS[name].suffix)
        ):
            self.write(name, path, force=may_replace(name, path))

    def write(self, name: str, path: Path, force: bool = False) -> None:
        from psu_desk.exports.formats import export, target_for

        session = self._session
        if session.project is None or (design := session.design) is None:
            return
        with session.reporting():
            target_for(name, path, session.project.path, force)
            session.jobs.start(
                f"export {path}",
                _title(name),
                lambda progress: export(design, name, path, progress, force),
                lambda left: self._offer(path, left),
                lasting=True,
            )

    def _offer(self, path: Path, left: list[str]) -> None:
        self._written = path
        self._session.told.emit(". ".join((self.tr("Wrote {}").format(path), *left)))
        self._open_button.show()

    def _list_formats(self) -> None:
        from psu_desk.exports import FORMATS

        self._menu.clear()
        for name in FORMATS:
            self._menu.addAction(f"{_title(name)}…", functools.partial(self.export, name))


def _title(name: str) -> str:
    from psu_desk.exports import FORMATS

    return QCoreApplication.translate("Formats", FORMATS[name].title)

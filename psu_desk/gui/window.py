"""The main window: menus, the rail of pages, the side panels and the status bar."""

import functools
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QActionGroup,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeySequence,
)
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QListWidget,
    QMainWindow,
    QMenu,
    QMessageBox,
    QStackedWidget,
    QTabWidget,
    QToolBar,
    QToolButton,
    QVBoxLayout,
)

from psu_desk import __version__
from psu_desk.gui import theme
from psu_desk.gui.activity import Activity
from psu_desk.gui.change_bar import ChangeBar
from psu_desk.gui.docks import Dock
from psu_desk.gui.exporting import Exporter
from psu_desk.gui.files import FileCommands, confirm
from psu_desk.gui.forms import load_form
from psu_desk.gui.headline import Headline
from psu_desk.gui.model_status import ModelStatus
from psu_desk.gui.navigation import PLACES, Navigator
from psu_desk.gui.preferences import LAYOUT_VERSION, preferences, stored_bytes
from psu_desk.gui.session import Session
from psu_desk.gui.smoothness import preload
from psu_desk.gui.tasks import Task
from psu_desk.workspace.recent import recent_files
from psu_desk.workspace.recovery import orphans

_MESSAGE_MS = 8000
_OPENED = (".yaml", ".yml", ".kicad_pro", ".kicad_sch", ".net")
_PRELOAD_MS = 100


class MainWindow(QMainWindow):
    rail: QListWidget
    stack: QStackedWidget
    column: QVBoxLayout
    notice: QFrame
    notice_text: QLabel
    notice_close: QToolButton
    toolbar: QToolBar
    recent_menu: QMenu
    export_menu: QMenu
    go_menu: QMenu
    theme_menu: QMenu
    new_action: QAction
    open_action: QAction
    save_action: QAction
    save_as_action: QAction
    revision_action: QAction
    report_action: QAction
    quit_action: QAction
    undo_action: QAction
    redo_action: QAction
    design_action: QAction
    cancel_action: QAction
    details_action: QAction
    assistant_action: QAction
    layout_action: QAction
    about_action: QAction

    def __init__(self) -> None:
        for _ in theme.apply(_chosen_theme()):
            pass
        super().__init__()
        load_form("main_window", self)
        session = self.session = Session(self)
        self.files = FileCommands(session, self)
        self.exporter = Exporter(session, self.export_menu, self)
        self.navigator = Navigator(self.rail, self.stack, session)
        self.details = Dock(
            self.tr("Details"), "psu_desk.gui.details.panel:DetailsPanel", self.details_action, session, self
        )
        self.assistant = Dock(
            self.tr("Assistant"), "psu_desk.gui.side_panel:SidePanel", self.assistant_action, session, self
        )
        self.change_bar = ChangeBar(session)
        self._arrange()
        for piece in (
            self.menuBar(),
            self.toolbar,
            self.statusBar(),
            self.rail,
            self.notice,
            self.change_bar,
        ):
            theme.dress(piece)
        self._connect_actions()
        self._fill_menus()
        self._connect_session()
        self._paint_icons()
        self._session_changed()

    def start(self, file: Path | None) -> None:
        self.navigator.open_first("start")
        if file is not None:
            self.files.open(file)
            if orphans():
                self.session.told.emit(self.tr("Unsaved work from an earlier run waits on the start page."))
        QTimer.singleShot(_PRELOAD_MS, self, self._preload)

    def _preload(self) -> None:
        """The overview is built ahead, since it is otherwise first wanted while a design is being worked out."""
        modules = [*(place.module for place in PLACES.values()), self.details.module, self.assistant.module]
        task = preload(modules, self.session.stores.services, self)
        task.succeeded.connect(lambda: self.session.jobs.pace("ahead", self.navigator.prepare("overview")))

    def closeEvent(self, event: QCloseEvent) -> None:
        may_drop_tree = getattr(self.navigator.pages.get("tree"), "may_drop", lambda: True)
        if not (self._may_drop_rules() and may_drop_tree() and self.files.may_close()):
            event.ignore()
            return
        stored = preferences()
        stored.setValue("geometry", self.saveGeometry())
        stored.setValue("docks", self.saveState(LAYOUT_VERSION))
        self.session.close()
        for task in self.findChildren(Task):
            if task.parent() is not self.session.jobs:  # Those that are left, such as an export, may finish.
                task.cancel()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_dropped(event, *_OPENED, ".pdf")))

    def dropEvent(self, event: QDropEvent) -> None:
        if design := _dropped(event, *_OPENED):
            self.files.open(design)
        elif datasheet := _dropped(event, ".pdf"):
            self.session.go("ics", datasheet)

    def _may_drop_rules(self) -> bool:
        unsaved = getattr(self.navigator.pages.get("rules"), "unsaved", False)
        text = self.tr("Your own rules have changes that are not saved.")
        return not unsaved or confirm(self, text, QMessageBox.StandardButton.Discard)

    def _arrange(self) -> None:
        self.notice.hide()
        self.column.insertWidget(self.column.indexOf(self.notice) + 1, self.change_bar)
        self.setAcceptDrops(True)
        self.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.South)
        self.tabifyDockWidget(self.details, self.assistant)
        self.toolbar.setContentsMargins(8, 2, 8, 2)
        self.toolbar.insertWidget(self.design_action, Headline(self.session))
        for action in (self.design_action, self.report_action, self.details_action, self.assistant_action):
            if isinstance(button := self.toolbar.widgetForAction(action), QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.statusBar().setFixedHeight(
            self.fontMetrics().height() + 11
        )  # Or each job would move every page.
        self.statusBar().addPermanentWidget(Activity(self.session))
        self.statusBar().addPermanentWidget(ModelStatus())
        if not self.restoreGeometry(stored_bytes("geometry")):
            self.resize(self.size().boundedTo(self.screen().availableSize()))
        self._introduce_assistant = not self.restoreState(stored_bytes("docks"), LAYOUT_VERSION)

    def _connect_actions(self) -> None:
        session = self.session
        for action, call in (
            (self.new_action, lambda: self.files.new()),
            (self.open_action, lambda: self.files.open()),
            (self.save_action, self.files.save),
            (self.save_as_action, self.files.save_as),
            (self.revision_action, lambda: session.go("revisions", "name")),
            (self.report_action, lambda: self.exporter.export("pdf")),
            (self.quit_action, self.close),
            (self.undo_action, session.undo),
            (self.redo_action, session.redo),
            (self.design_action, session.design_again),
            (self.cancel_action, session.jobs.cancel_seen),
            (self.layout_action, self._reset_layout),
            (self.about_action, self._about),
        ):
            action.triggered.connect(call)
        self.redo_action.setShortcuts([self.redo_action.shortcut(), QKeySequence("Ctrl+Y")])
        self.notice_close.clicked.connect(self.notice.hide)

    def _connect_session(self) -> None:
        self.session.changed.connect(self._session_changed)
        self.session.went.connect(self.navigator.go)
        self.session.failed.connect(self._show_notice)
        self.session.told.connect(lambda text: self.statusBar().showMessage(text, _MESSAGE_MS))
        self.session.inspected.connect(self.details.reveal)
        self.navigator.moved.connect(self.notice.hide)
        theme.current.icons_changed.connect(self._paint_icons)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    def _fill_menus(self) -> None:
        self.recent_menu.aboutToShow.connect(self._list_recent)
        for index, (key, place) in enumerate(each for each in PLACES.items() if not each[1].opened):
            action = self.go_menu.addAction(place.title, functools.partial(self.session.go, key, None))
            action.setShortcut(f"Ctrl+{index}" if index < 10 else "")
        group, chosen = QActionGroup(self), _chosen_theme()
        for name, text in (
            ("system", self.tr("As the system")),
            ("light", self.tr("Light")),
            ("dark", self.tr("Dark")),
        ):
            action = group.addAction(self.theme_menu.addAction(text, functools.partial(self.set_theme, name)))
            action.setCheckable(True)
            action.setChecked(name == chosen)

    def set_theme(self, name: str) -> None:
        preferences().setValue("theme", name)
        self.session.jobs.pace("theme", theme.apply(name), lasting=True)

    def _follow_system(self) -> None:
        self.set_theme(_chosen_theme())

    def _list_recent(self) -> None:
        self.recent_menu.clear()
        for path in recent_files():
            self.recent_menu.addAction(str(path).replace("&", "&&"), functools.partial(self.files.open, path))

    def _paint_icons(self) -> None:
        for action in self.toolbar.actions():
            if glyph := action.property("glyph"):
                action.setIcon(theme.icon(glyph, "text"))

    def _session_changed(self) -> None:
        project = self.session.project
        for action in (self.save_action, self.save_as_action, self.revision_action, self.design_action):
            action.setEnabled(project is not None)
        for each in (self.report_action, self.export_menu):
            each.setEnabled(self.session.design is not None)
        for action, verb, label in (
            (self.undo_action, self.tr("&Undo {}"), project.undo_label if project else ""),
            (self.redo_action, self.tr("&Redo {}"), project.redo_label if project else ""),
        ):
            action.setText(verb.format(label.replace("&", "&&")).strip())
            action.setEnabled(bool(label))
        name = f"{project.path.name if project.path else self.tr('Untitled')}[*] – " if project else "[*]"
        self.setWindowTitle(f"{name}PSU Desk")
        if self._introduce_assistant and self.session.design is not None:
            self._introduce_assistant = False
            QTimer.singleShot(_PRELOAD_MS, self, self.assistant.reveal)
        self.setWindowModified(project is not None and project.modified)

    def _show_notice(self, text: str) -> None:
        self.notice_text.setText(text[:600])
        self.notice.show()

    def _reset_layout(self) -> None:
        self.details.put_back()
        self.assistant.put_back()
        self.tabifyDockWidget(self.details, self.assistant)

    def _about(self) -> None:
        text = self.tr(
            "PSU Desk {}\n\nSwitch-mode power supplies from real parts, with every figure's working."
        )
        QMessageBox.about(self, self.tr("About PSU Desk"), text.format(__version__))


def _chosen_theme() -> str:
    return str(preferences().value("theme", "system"))


def _dropped(event: QDropEvent, *suffixes: str) -> Path | None:
    files = (Path(url.toLocalFile()) for url in event.mimeData().urls())
    return next((file for file in files if file.suffix.lower() in suffixes), None)

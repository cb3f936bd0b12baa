import functools
import gc
import sqlite3
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QThreadPool
from PySide6.QtWidgets import QMessageBox

from psu_desk.design import Document, Services, make_design
from psu_desk.gui import files
from psu_desk.gui.app import launch
from psu_desk.gui.tasks import Paced

BUCK = "name: Rail\nvin_min: 9 V\nvin_max: 16 V\nvout: 5 V\niout_max: 3 A\nswitches: external\n"


@functools.cache
def designed(text):
    """Saved with its parts, so that only the first test to open a requirement pays for choosing them."""
    return make_design(Document.from_text(text), Services.open()).document.to_text()


class User:
    """Works the window, and waits for it as a person would."""

    def __init__(self, qtbot, folder):
        self.qtbot, self.folder = qtbot, folder
        self.window = launch(None)
        self.window.resize(1366, 705)
        self.session = self.window.session
        self.errors = []
        self.session.failed.connect(self.errors.append)
        self.wait()

    def wait(self):
        self.qtbot.wait(1)
        self.qtbot.waitUntil(
            lambda: not (len(self.session.jobs) or self.window.findChildren(Paced)), timeout=120_000
        )

    def go(self, key):
        self.session.go(key)
        return self.page(key)

    def page(self, key):
        self.wait()
        self.wait()
        assert self.window.navigator.current == key
        return self.window.navigator.page(key)

    def open(self, text=BUCK, as_typed=False):
        path = self.folder / "rail.yaml"
        path.write_text(text if as_typed else designed(text), encoding="utf-8")
        self.window.files.open(path)
        self.wait()
        return path

    def click(self, button):
        assert button.isEnabled()
        button.click()
        self.wait()

    def pick(self, table, key):
        """Click the row that stands for a key, and return the details that open."""
        row = next(index for index, row in enumerate(table.rows) if getattr(row.subject, "key", None) == key)
        table.clicked.emit(table.model().index(row, 0))
        self.wait()
        return self.window.details.panel.view


@pytest.fixture(autouse=True)
def _no_collection_on_workers():
    """As in the window: a Qt object must not be destroyed by a collection that a worker thread happens to start."""
    thresholds, interval = gc.get_threshold(), sys.getswitchinterval()
    gc.set_threshold(0)
    yield
    gc.collect()
    gc.freeze()  # As the window does, so that the next collection need not search what has lasted.
    gc.set_threshold(*thresholds)
    sys.setswitchinterval(interval)


@pytest.fixture
def answer(monkeypatch):
    """Sets the button that the next questions are answered with, and returns the list of those asked."""

    def set_answer(button):
        asked = []
        monkeypatch.setattr(QMessageBox, "exec", lambda box: asked.append(box.text()) or button)
        return asked

    return set_answer


@pytest.fixture
def choose_file(monkeypatch):
    def choose(path):
        for dialog in ("file_to_open", "file_to_write"):
            monkeypatch.setattr(files, dialog, lambda *_: path)
        return path

    return choose


@pytest.fixture
def user(qtbot, tmp_path, answer, home, starter_services):
    home.mkdir(exist_ok=True)  # Copying the starter catalogue is quicker than building it again.
    with (
        closing(sqlite3.connect(starter_services.library.engine.url.database)) as starter,
        closing(sqlite3.connect(home / "parts.sqlite")) as own,
    ):
        starter.backup(own)
    user = User(qtbot, tmp_path)
    yield user
    answer(QMessageBox.StandardButton.Discard)
    user.window.close()
    assert QThreadPool.globalInstance().waitForDone(60_000)
    user.window.deleteLater()
    qtbot.wait(1)

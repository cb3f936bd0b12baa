import keyring
import pytest
from PySide6.QtCore import QThreadPool, QUrl
from PySide6.QtWidgets import QTreeWidgetItemIterator, QWidget

from psu_desk.agents import Options, run_design
from psu_desk.agents.workflow_file import load_workflow
from psu_desk.design import Document, Services
from psu_desk.evidence import Step
from psu_desk.gui.assistant import AssistantPanel, ModelSettings, RunHistory, WorkflowEditor
from psu_desk.llm import current_connection
from psu_desk.runs import RunLog
from tests.llm.server import KEY, Server, Turn, call

BUCK = Document.from_text("name: <b>Rail</b>\nvin_nom: 12 V\nvout: 3.3 V\niout_max: 3 A\n")
PATIENCE = 60_000


@pytest.fixture(scope="module")
def services():
    return Services.open()


@pytest.fixture(scope="module")
def run(services):
    return run_design(BUCK, services)


@pytest.fixture
def panel(qtbot, services, run):
    widget = AssistantPanel(lambda: services)
    qtbot.addWidget(widget)
    widget.show_design(run.design, run)
    yield widget
    assert QThreadPool.globalInstance().waitForDone(PATIENCE)


@pytest.fixture
def connected(monkeypatch):
    def connect(server):
        monkeypatch.setenv("PSU_DESK_LLM_URL", server.url)
        monkeypatch.setenv("DEEPSEEK_API_KEY", KEY)

    return connect


def rows(tree):
    return [each.value() for each in QTreeWidgetItemIterator(tree)]


def row(tree, words):
    return next(item for item in rows(tree) if words in item.text(0))


def asked(qtbot, panel, question):
    with qtbot.waitSignal(panel.conversation.answered, timeout=PATIENCE) as signal:
        panel.ask(question)
    return signal.args[0]


def test_each_agent_shows_its_confidence_and_a_figure_opens_to_its_inputs(qtbot, panel):
    assert panel.mode.text() == "offline"
    assert row(panel.agents, "Calculation").text(0) == "Calculation · 100% · continue"
    row(panel.agents, "size_stage").setExpanded(True)
    step = row(panel.agents, "(inductance_min)")
    step.setExpanded(True)
    assert "Output voltage: 3.3 V (stated)." in [step.child(n).text(0) for n in range(step.childCount())]
    with qtbot.waitSignal(panel.cited) as signal:
        panel.agents.itemClicked.emit(step, 0)
    assert isinstance(signal.args[0], Step)


def test_a_proposal_is_applied_only_by_its_button_and_is_logged(qtbot, panel):
    with qtbot.assertNotEmitted(panel.applied):
        answer = asked(qtbot, panel, "What if 400 kHz?")
    with qtbot.waitSignal(panel.applied) as signal:
        panel.conversation.card.apply_button.click()
    assert signal.args[1].stated["fsw"] == 400e3
    assert RunLog().events(answer.id)[-1].text == "Applied: Switching frequency 400 kHz"


def test_a_proposal_lapses_when_the_design_changes(qtbot, panel):
    answer = asked(qtbot, panel, "What if 400 kHz?")
    panel.show_design(answer.proposal.design)
    assert panel.conversation.card is None
    assert "earlier state" in panel.conversation.transcript.toPlainText()


def test_a_question_stays_text_and_a_citation_opens_its_subject(qtbot, panel, run):
    asked(qtbot, panel, "Why this <i>inductor</i>?")
    assert "<i>inductor</i>" in panel.conversation.transcript.toPlainText()
    with qtbot.waitSignal(panel.cited) as signal:
        panel.conversation.transcript.anchorClicked.emit(QUrl("fact:0"))
    assert signal.args[0] == run.design.draft.parts["inductor"].part


def test_a_lying_model_is_never_shown_and_the_panel_says_degraded(qtbot, panel, connected):
    with Server(call("answer", text="It is 99.99 % efficient.")) as server:
        connected(server)
        asked(qtbot, panel, "What is the efficiency?")
    everything = [
        panel.conversation.transcript.toPlainText(),
        *(item.text(0) for item in rows(panel.working)),
    ]
    assert panel.mode.text() == "degraded"
    assert "plain tool result" in everything[0]
    assert "99.99" not in " ".join(everything)


def test_stop_cancels_a_stalled_model_and_keeps_the_question(qtbot, panel, connected):
    with Server(Turn(stall=True)) as server:
        connected(server)
        panel.ask("What is the efficiency?")
        qtbot.waitUntil(lambda: bool(server.requests), timeout=PATIENCE)
        panel.conversation.button.click()
        qtbot.waitUntil(lambda: panel.conversation.button.text() == "Ask", timeout=PATIENCE)
    assert (panel.conversation.question.text(), panel.conversation.answers) == ("What is the efficiency?", [])


@pytest.fixture
def owner(qtbot):
    """As in the window, a dialog has a parent. Without one, deleting its task can free it halfway, and Qt crashes."""
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def test_settings_test_the_connection_and_keep_the_key_in_the_keyring(qtbot, owner, monkeypatch):
    ring = {}
    monkeypatch.setattr(keyring, "set_password", lambda _, name, key: ring.update({name: key}))
    monkeypatch.setattr(keyring, "get_password", lambda _, name: ring.get(name))
    dialog = ModelSettings(owner)
    with Server(call("ready")) as server:
        dialog.url.setText(server.url)
        for key, said in (("sk-wrong", "refused the API key"), (KEY, "deepseek-flash answered")):
            dialog.key.setText(key)
            dialog.test_button.click()
            qtbot.waitUntil(dialog.test_button.isEnabled, timeout=PATIENCE)
            assert said in dialog.status.text()
    assert current_connection() is None
    dialog.connect_button.click()
    assert (current_connection().url, ring) == (server.url, {server.url: KEY})


def test_the_workflow_editor_saves_only_what_reads(qtbot):
    dialog = WorkflowEditor()
    qtbot.addWidget(dialog)
    shipped = dialog.editor.toPlainText()
    dialog.editor.setPlainText(shipped.replace("steps: 8", "steps: many"))
    assert not dialog.save_button.isEnabled()
    assert dialog.status.text().startswith("line ")
    dialog.editor.setPlainText(shipped.replace("steps: 8", "steps: 9"))
    dialog.save_button.click()
    assert load_workflow().agents["conversation"].steps == 9


def test_a_past_run_is_shown_and_replayed(qtbot, owner, services):
    logged = run_design(BUCK, services, Options(log=RunLog()))
    dialog = RunHistory(lambda: services, owner)
    qtbot.waitUntil(lambda: bool(dialog.runs.rows), timeout=PATIENCE)
    dialog.runs.picked.emit(logged.id)
    dialog.replay_button.click()
    qtbot.waitUntil(lambda: "same result" in dialog.status.text(), timeout=PATIENCE)
    assert row(dialog.view, "Verification")

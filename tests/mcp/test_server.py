import asyncio
import os
import sys

from mcp import Client, StdioServerParameters

from psu_desk.agents.tools import TOOLS
from psu_desk.mcp import build_server
from tests.llm.server import Server, call

BUCK = "vin_nom: 12 V\nvout: 3.3 V\niout_max: 3 A\n"


async def session():
    server = StdioServerParameters(
        command=sys.executable, args=["-m", "psu_desk", "mcp"], env=dict(os.environ)
    )
    async with Client(server) as client:
        calls = [
            ("explain_part", {"role": "inductor"}),
            ("intake", {"text": "48V转12V 10A 隔离"}),
            ("design", {"text": "vout: 3.3 V"}),
            ("design", {"text": BUCK}),
            ("rank_parts", {"role": "switch"}),
            ("try_part", {"role": "switch", "part": "candidate.switch.2"}),
            ("operating_point", {"vin": 12, "iout": 1.5}),
        ]
        return (await client.list_tools()).tools, [await client.call_tool(*call) for call in calls]


def test_the_sdks_client_designs_and_asks_over_standard_streams():
    tools, (too_early, read, incomplete, designed, ranked, tried, point) = asyncio.run(session())
    assert {"design", "what_if", "search_documents", "look_up_part"} <= {tool.name for tool in tools}
    assert all(tool.annotations.read_only_hint and tool.description for tool in tools)
    assert too_early.is_error and "no design is open" in too_early.content[0].text
    assert read.structured_content["spec"] == {"vin_nom": 48, "vout": 12, "iout_max": 10, "isolated": True}
    assert incomplete.is_error and "iout_max" in incomplete.content[0].text
    assert designed.structured_content["verdict"] == "pass"
    assert ranked.structured_content["facts"][0]["id"] == "candidate.switch.1"
    assert tried.structured_content["facts"][0]["id"] == "trial1.verdict"
    assert "at 12 V in and 1.5 A out" in point.structured_content["facts"][0]["text"]


def called(*calls):
    async def in_this_process():
        async with Client(build_server()) as client:
            return [await client.call_tool(*call) for call in calls]

    return asyncio.run(in_this_process())


def test_a_misnamed_argument_is_refused():
    point, designed = called(("operating_point", {"v_in": 12}), ("design", {"text": BUCK, "isolated": True}))
    assert point.is_error and "no argument v_in. Did you mean vin?" in point.content[0].text
    assert designed.is_error and "no argument isolated" in designed.content[0].text
    for tool in asyncio.run(build_server().list_tools()):
        assert tool.input_schema["additionalProperties"] is False


def test_a_value_may_be_a_boolean_or_a_number_and_a_models_use_is_reported(monkeypatch):
    given = []

    def what_if(desk, changes: dict[str, str]):
        """Stands for any tool that calls a model."""
        given.append(changes)
        server.client().probe()
        return []

    monkeypatch.setitem(TOOLS, "what_if", what_if)
    with Server(call("ready")) as server:
        [result] = called(("what_if", {"changes": {"isolated": True, "fsw": 300000, "vout": "5 V"}}))
    assert given == [{"isolated": "true", "fsw": "300000", "vout": "5 V"}]
    assert result.structured_content["model_use"]["calls"] == 1


def test_a_host_can_try_isolation():
    _, tried = called(("design", {"text": BUCK}), ("what_if", {"changes": {"isolated": True}}))
    assert not tried.is_error
    assert tried.structured_content["facts"][0]["id"] == "trial1.verdict"


def test_the_records_of_ics_need_no_design():
    every, one, none = called(
        ("list_ics", {}), ("show_ic", {"part": "TPS5430"}), ("show_ic", {"part": "NE555"})
    )
    assert "TPS5430" in {each["part"] for each in every.structured_content["ics"]}
    assert one.structured_content["pins"]["8"] == "PH"
    assert none.is_error and "no record of NE555" in none.content[0].text


def test_a_host_runs_a_test_in_time_at_its_own_point(in_time):
    _, plugged, unknown = called(
        ("design", {"text": BUCK}),
        ("transient", {"test": "hot_plug", "vin": 12}),
        ("transient", {"test": "surge"}),
    )
    facts = {fact["id"]: fact for fact in plugged.structured_content["facts"]}
    assert 12 < facts["test1.input_peak"]["value"] < 24
    assert unknown.is_error and "brown_out" in unknown.content[0].text


def test_a_board_is_reviewed_with_answers_and_a_tree_is_designed(tmp_path):
    from tests.netlists import BUCK, as_kicad, netlist

    path = tmp_path / "main.net"
    path.write_text(as_kicad(netlist(BUCK)))
    reviewed, other, tree = called(
        ("review_board", {"path": str(path), "answers": "loads: {+5V: 4 A}"}),
        ("review_board", {"path": str(tmp_path / "notes.txt")}),
        ("design_tree", {"text": "vin_nom: 5\nrails: {3V3: {vout: 3.3, iout_max: 50m}}"}),
    )
    assert "rail-load:U1" in [each["id"] for each in reviewed.structured_content["checks"]]
    assert other.is_error and tree.structured_content["verdict"] == "pass"
    assert list(tmp_path.glob("*.yaml")) == []

"""Each tool is the agents' own, with the design given as the text of a design file. Nothing is ever saved."""

import functools
import inspect
import threading
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import Tool, ToolAnnotations

from psu_desk import model_use
from psu_desk.agents import Options, run_design
from psu_desk.agents.desk import Desk
from psu_desk.agents.ledger import Ledger
from psu_desk.agents.schemas import parameters_of
from psu_desk.agents.starting import start_run
from psu_desk.agents.tools import TOOLS
from psu_desk.agents.tools.reading import overview
from psu_desk.design import Design, Document, Services
from psu_desk.design.file.document import SIZE_MAX
from psu_desk.errors import InputError, PsuDeskError, suggestion
from psu_desk.ics import catalogue, listing
from psu_desk.mcp.boards import Boards
from psu_desk.runs import RunLog
from psu_desk.spec import FIELDS
from psu_desk.spec.intake import read_request

_READ_ONLY = ToolAnnotations(read_only_hint=True, open_world_hint=False)
_DESIGNS_KEPT = 8
_INSTRUCTIONS = (
    "PSU Desk designs and verifies switch-mode power supplies from real parts. Call `design` first; the other tools"
    " then work on that design, or on an earlier one named by `revision`. Every result is a list of facts. Quote"
    " their text: do not calculate, recall ratings or pass verdicts yourself. No tool changes or saves anything."
)


class _Host:
    """The designs that this host has asked for, each with what tools have said of it. Calls take turns."""

    def __init__(self, services: Callable[[], Services], log: RunLog) -> None:
        self.services, self._log = functools.cache(services), log
        self._lock = threading.Lock()
        self._desks: dict[str, Desk] = {}

    def design(self, text: str) -> dict[str, Any]:
        """Design and verify a supply from the text of a design file: lines such as `vin_min: 9 V`."""
        if len(text) > SIZE_MAX:
            raise InputError("the design file is too long")
        with self._lock:
            run = run_design(Document.from_text(text), self.services(), Options(log=self._log), reopen=True)
            desk = self._desk("design", run.design)
            self._desks.pop(run.design.revision, None)
            self._desks = dict([*self._desks.items(), (run.design.revision, desk)][-_DESIGNS_KEPT:])
            facts = [fact.as_json() for fact in overview(desk)]
        return {
            "revision": run.design.revision,
            "verdict": run.design.verdict,
            "facts": facts,
            "open_items": run.open_items,
        }

    def call(self, name: str, revision: str = "", **arguments: Any) -> dict[str, Any]:
        with self._lock:
            if revision and revision not in self._desks:
                raise InputError("unknown; call `design` again", field="revision")
            earlier = self._desks.get(revision or next(reversed(self._desks), ""))
            desk = self._desk(name, earlier.design if earlier else None, self._log)
            if earlier:
                desk.ledger, desk.candidates = earlier.ledger, earlier.candidates
            with desk.run.logging_failure():
                facts = desk.use(name, **arguments)
            desk.judge("done", desk.findings)
            desk.run.finish("answered", desk.ledger, result="")
        return {"facts": [fact.as_json() for fact in facts]}

    def _desk(self, name: str, design: Design | None, log: RunLog | None = None) -> Desk:
        run = start_run("mcp", name, Options(log=log))
        agent = replace(run.workflow.agents["conversation"], tools=tuple(TOOLS))
        return Desk(run, agent, self.services(), Ledger(), design, said=None)


def intake(text: str) -> dict[str, Any]:
    """Read a requirement in English or Chinese into design-file fields, with questions for what it leaves open."""
    return read_request(text).as_json()


def list_ics() -> dict[str, Any]:
    """List the regulators, controllers, drivers, references and optocouplers that have a record of their pins."""
    return {"ics": [asdict(each) for each in listing.listed(catalogue())], "folders": listing.own_folders()}


def show_ic(part: str) -> dict[str, Any]:
    """Give an IC's pins by number, its figures in SI units with their datasheet pages, and its support circuits."""
    return asdict(listing.shown(listing.record_named(part, catalogue()), catalogue()))


class _Server(MCPServer):
    """Refuses an argument that a tool does not have. The SDK would drop it, and so answer another question."""

    async def list_tools(self) -> list[Tool]:
        tools = await super().list_tools()
        for tool in tools:
            tool.input_schema = tool.input_schema | {"additionalProperties": False}
        return tools

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        for tool in await self.list_tools():
            if tool.name == name:
                _require_known(tool, arguments)
        return await super().call_tool(name, arguments, context)


def _require_known(tool: Tool, arguments: dict[str, Any]) -> None:
    known = tool.input_schema["properties"]
    for name in arguments:
        if name not in known:
            shown = name[:40]
            raise ToolError(
                f"{tool.name} has no argument {shown}.{suggestion(shown, known)} It takes: {', '.join(known)}."
            )


def build_server(services: Callable[[], Services] = Services.open) -> MCPServer:
    server = _Server("psu-desk", instructions=_INSTRUCTIONS, log_level="WARNING")
    host = _Host(services, RunLog())

    def add(
        name: str, work: Callable[..., Any], signature: inspect.Signature, description: str | None
    ) -> None:
        def tool(**arguments: Any) -> Any:
            uses: list[model_use.Use] = []
            try:
                with model_use.recording(uses):
                    return work(**arguments) | model_use.as_json(uses)
            except PsuDeskError as error:
                raise ToolError(f"{error}\n{model_use.as_text(uses)}".strip()) from None

        tool.__signature__ = signature.replace(return_annotation=dict[str, Any])  # type: ignore[attr-defined]
        tool.__name__, tool.__annotations__ = name, {}
        server.add_tool(tool, description=" ".join((description or "").split()), annotations=_READ_ONLY)

    boards = Boards(host.services)
    plain: Callable[..., Any]
    for plain in (intake, list_ics, show_ic, boards.review_board, boards.design_tree):
        add(plain.__name__, plain, inspect.signature(plain), plain.__doc__)
    add(
        "design",
        host.design,
        inspect.signature(host.design),
        f"{host.design.__doc__} Keys: {', '.join(FIELDS)}.",
    )
    revision = inspect.Parameter("revision", inspect.Parameter.KEYWORD_ONLY, default="", annotation=str)
    for name, tool in TOOLS.items():
        parameters = [*parameters_of(tool), revision]
        add(name, functools.partial(host.call, name), inspect.Signature(parameters), tool.__doc__)
    return server

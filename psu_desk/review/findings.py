"""A check of a board, with the parts that it is about."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from psu_desk.evidence import Check, Message, Priority, compared

Result = Literal["pass", "warn", "not_checked", "margin", "fault"]


@dataclass(frozen=True)
class Finding:
    """The check's `role` is the first designator, so that its id is one that a waiver can name."""

    check: Check
    refs: tuple[str, ...] = ()
    rail: str = ""
    replacement: str = ""

    @property
    def ref(self) -> str:
        return self.check.role


@dataclass(frozen=True)
class BoardRule:
    """A check that only a whole board has."""

    id: str
    title: str
    advice: str
    source: str = "The schematic's connections"
    priority: Priority = "safety"

    def found(
        self, refs: Sequence[str], finding: Result, detail: Message, rail: str = "", **more: Any
    ) -> Finding:
        """`finding` is a status, or a failure's severity."""
        failed = finding in ("fault", "margin")
        fields: dict[str, Any] = {"title": self.title, "advice": self.advice, "source": self.source, **more}
        fields |= {"status": "fail" if failed else finding, "severity": finding if failed else None}
        check = Check(self.id, self.priority, message="", role=refs[0] if refs else "", **fields)
        return Finding(check.saying(detail), tuple(refs), rail)

    def compared(
        self,
        refs: Sequence[str],
        value: float,
        limit: float,
        unit: str,
        rail: str,
        at_most: bool = True,
        failure: Result = "fault",
        **more: Any,
    ) -> Finding:
        check = compared(self.id, self.title, value, limit, unit, at_most)
        assert check.detail
        figures = {"value": value, "limit": limit, "unit": unit, "margin": check.margin}
        return self.found(
            refs, "pass" if check.status == "pass" else failure, check.detail, rail, **figures, **more
        )

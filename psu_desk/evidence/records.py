"""Ratings, figures, checks, obligations and passages."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from psu_desk.evidence.message import Message, against_limit, worded
from psu_desk.quantities import show

Bound = Literal["min", "typ", "max"]
Status = Literal["pass", "warn", "fail", "not_checked"]
Priority = Literal["safety", "performance", "cost"]
Severity = Literal["fault", "margin"]
Verdict = Literal["pass", "incomplete", "fail"]
PRIORITIES: tuple[Priority, ...] = ("safety", "performance", "cost")

Corner = Mapping[str, float]
"""Where a figure holds: at least `vin` and `iout`."""


def at_point(vin: float, iout: float) -> str:
    """Where a step was worked, as it reads in a sentence."""
    return f"at {show(vin, 'V')} and {show(iout, 'A')}"


@dataclass(frozen=True)
class Rating:
    """One figure of a part. For an estimate, `source` says how it was made."""

    value: float
    source: str
    condition: str = ""
    bound: Bound = "typ"
    estimated: bool = False


@dataclass(frozen=True)
class Figure:
    """A solved value and the corner at which it is worst."""

    value: float
    unit: str
    corner: Corner
    label: str = ""


@dataclass(frozen=True)
class Assumption:
    """A value that the tool supplied because the engineer did not."""

    field: str
    value: float | str | bool
    unit: str
    why: str


@dataclass(frozen=True)
class Check:
    """One rule applied to one role (or to the whole design), at its worst corner."""

    rule: str
    priority: Priority
    status: Status
    message: str
    role: str = ""
    value: float | None = None
    limit: float | None = None
    unit: str = ""
    corner: Corner = field(default_factory=dict)
    everywhere: bool = False
    """It is the same at every corner, as a price or a height is."""
    title: str = ""
    expression: str = ""
    inputs: Mapping[str, float] = field(default_factory=dict)
    margin: float | None = None
    """Distance inside the limit, as a fraction of the limit. Negative when the limit is broken."""
    source: str = ""
    advice: str = ""
    repair: str = ""
    """What to change if it fails, for the send-back to act on."""
    required: bool = False
    """It checks something that the engineer stated."""
    estimates: tuple[str, ...] = ()
    """The estimated figures that it rests on."""
    waiver: str = ""
    """The engineer's reason for accepting it."""
    severity: Severity | None = None
    """Of a failure. A fault will not work, or is past a rating. A margin breaks only derating or a house limit."""
    advisory: bool = False
    """It could only have warned, so the verdict does not wait for it."""
    test: str = ""
    """The test in time that it is of, if any."""
    known: str = ""
    """`catalogue` where it rests on a distributor's row of the IC."""
    detail: Message | None = None
    """What was found, or why nothing could be, as typed values. `message` is then its wording, after the title."""

    def __post_init__(self) -> None:
        if self.status != "fail":
            object.__setattr__(self, "severity", None)
        elif self.severity is None:
            object.__setattr__(self, "severity", "fault")

    def saying(self, detail: Message) -> "Check":
        """Return it with this detail, and the message that words it."""
        return replace(self, detail=detail, message=check_message(self.title, self.status, detail))

    @property
    def statement(self) -> str:
        """Its message without the title, and without saying that it is not checked."""
        return worded(self.detail) if self.detail else self.message

    @property
    def finding(self) -> str:
        """The word to show: a failure's severity, or else the status."""
        return self.severity or self.status

    @property
    def blocks(self) -> bool:
        """Whether it keeps the verdict from `pass`."""
        if self.waiver:
            return False
        return self.status == "fail" or (self.status == "not_checked" and not self.advisory)

    @property
    def id(self) -> str:
        return f"{self.rule}:{self.role}" if self.role else self.rule


def compared(rule: str, title: str, value: float, limit: float, unit: str, at_most: bool = True) -> Check:
    """Return the check of one figure against one limit. If either is NaN, it is not checked."""
    margin = (limit - value if at_most else value - limit) / (abs(limit) or 1.0)
    if math.isnan(margin):
        return Check(rule, "safety", "not_checked", "", title=title).saying(Message("a figure is not known"))
    status: Status = "pass" if margin >= -1e-9 else "fail"
    check = Check(rule, "safety", status, "", value=value, limit=limit, unit=unit, title=title, margin=margin)
    return check.saying(against_limit(value, limit, unit, at_most, status == "pass"))


def check_message(title: str, status: Status, detail: Message) -> str:
    """Return the whole message of a check."""
    template = "{title}: not checked: {detail}" if status == "not_checked" else "{title}: {detail}"
    return worded(Message(template, {"title": title, "detail": detail}))


@dataclass(frozen=True)
class Obligation:
    """What the tool cannot see, handed to the engineer. Without a `value` it is theirs to fill in."""

    id: str
    text: str
    value: float | None = None
    unit: str = ""
    source: str = ""
    role: str = ""
    essential: bool = False
    """The circuit does not work without it. Beside a real IC it is an open check instead."""


@dataclass(frozen=True)
class Passage:
    """A place in a document. `page` counts from 1; `boxes` are (left, bottom, right, top) in PDF points."""

    id: str
    file: str
    page: int
    text: str
    heading: str = ""
    score: float = 0.0
    document: str = ""
    boxes: tuple[tuple[float, float, float, float], ...] = ()


def verdict(checks: Iterable[Check]) -> Verdict:
    """`fail` if a check fails; else `incomplete` if one that could have failed is unchecked."""
    counted = [check for check in checks if not check.waiver]
    if any(check.status == "fail" for check in counted):
        return "fail"
    if not counted or any(check.blocks for check in counted):
        return "incomplete"
    return "pass"

"""The records that everything cites, and the equations that make them."""

from psu_desk.evidence.equation import Counterpart, Equation, Step
from psu_desk.evidence.expression import Expression
from psu_desk.evidence.message import Message, Quantity, against_limit, worded
from psu_desk.evidence.records import (
    PRIORITIES,
    Assumption,
    Bound,
    Check,
    Corner,
    Figure,
    Obligation,
    Passage,
    Priority,
    Rating,
    Severity,
    Status,
    Verdict,
    at_point,
    check_message,
    compared,
    verdict,
)
from psu_desk.evidence.sheet import Sheet

__all__ = [
    "PRIORITIES",
    "Assumption",
    "Bound",
    "Check",
    "Corner",
    "Counterpart",
    "Equation",
    "Expression",
    "Figure",
    "Message",
    "Obligation",
    "Passage",
    "Priority",
    "Quantity",
    "Rating",
    "Severity",
    "Sheet",
    "Status",
    "Step",
    "Verdict",
    "against_limit",
    "at_point",
    "check_message",
    "compared",
    "verdict",
    "worded",
]

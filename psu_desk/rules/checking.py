"""Applying rules to facts. A fact is a number, a word, a `Rating`, or an array with one value for each corner."""

import functools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from psu_desk.evidence import (
    Check,
    Corner,
    Expression,
    Message,
    Rating,
    Severity,
    Status,
    against_limit,
    check_message,
)
from psu_desk.rules.rule import Rule, full_name

Facts = Mapping[str, Any]
# Rounding must not fail a value that sits exactly on its limit: 0.8 x 75 V is 60 V.
_ROUNDING = 1e-9


class Outcome(NamedTuple):
    """One rule on one role. `slack` is how far inside the limit each corner is: NaN if unknown, infinite if exempt."""

    rule: Rule
    role: str
    slack: NDArray[np.float64]
    value: Any = math.nan
    limit: Any = math.nan
    unknown: Message | None = None
    has_corner: bool = True
    """Whether `where` selects any of these corners."""


def run_rules(
    rules: Iterable[Rule], facts: Facts, corners: Sequence[Corner], passed: bool = True
) -> list[Check]:
    """One check for each rule and role that applies, at its worst corner; without `passed`, only the open ones."""
    found = outcomes(rules, facts)
    return [_check(each, facts, corners) for each in found if passed or not _passes(each.slack)]


def _passes(slack: NDArray[np.float64]) -> bool:
    return bool(slack[slack.argmin()] >= 0)


def outcomes(rules: Iterable[Rule], facts: Facts) -> Iterator[Outcome]:
    """Each rule that applies, at every corner. A role is whatever has a fact `<role>.kind`."""
    kinds = {name.removesuffix(".kind"): kind for name, kind in facts.items() if name.endswith(".kind")}

    @functools.cache
    def roles_of(each: tuple[str, ...]) -> list[str]:
        return list(kinds) if "part" in each else [role for role, kind in kinds.items() if kind in each]

    for rule in rules:
        for role in roles_of(rule.each) if rule.each else [facts.get(f"{rule.role}.role", rule.role)]:
            if outcome := apply_rule(rule, role, facts):
                yield outcome


def apply_rule(rule: Rule, role: str, facts: Facts) -> Outcome | None:
    """None if the rule does not apply. In a rule, `part.x` is the fact `<role>.x`."""
    for name in rule.circumstances:
        if full_name(name, role) not in facts:
            return None
    outcome = _apply_reading(rule, role, facts)
    if rule.other_reading is None:
        return outcome
    other = _apply_reading(rule.other_reading, role, facts)
    if _finding(outcome) == _finding(other):
        return outcome or other
    return _unchecked(rule, role, _because(rule.ambiguity))


def _finding(outcome: Outcome | None) -> Status:
    if outcome is None:
        return "pass"
    if (outcome.slack < 0).any():
        return "fail"
    return "pass" if outcome.has_corner and not np.isnan(outcome.slack).any() else "not_checked"


def _apply_reading(rule: Rule, role: str, facts: Facts) -> Outcome | None:
    if rule.doubt:
        return _unchecked(rule, role, _because(rule.doubt))
    try:
        if not _applies(rule, role, facts):
            return None
        for name in rule.ratings:
            if full_name(name, role) not in facts:
                raise KeyError(full_name(name, role))
        value, limit = _evaluate(rule.value, role, facts), _evaluate(rule.limit, role, facts)
        slack = (limit - value if rule.at_most else value - limit) + abs(limit) * _ROUNDING * (
            not rule.strict
        )
        if rule.strict:
            slack = np.where(slack == 0, -_ROUNDING, slack)
        selected = _evaluate(rule.where, role, facts) if rule.where else True
        if rule.where:
            slack = np.where(selected, slack, np.inf)
    except KeyError as missing:
        return _unchecked(rule, role, _why_missing(rule, role, missing.args[0], facts))
    except (TypeError, ValueError):
        return _unchecked(rule, role, Message("the rule mixes words, numbers and corners wrongly"))
    return Outcome(
        rule,
        role,
        np.atleast_1d(slack),
        value,
        limit,
        has_corner=not rule.where or bool(np.count_nonzero(selected)),
    )


def _unchecked(rule: Rule, role: str, why: Message) -> Outcome:
    return Outcome(rule, role, np.full(1, np.nan), unknown=why)


def _because(reason: str) -> Message:
    """A reason that the code or the block behind a fact has put into words."""
    return Message("{reason}", {"reason": reason})


def _why_missing(rule: Rule, role: str, name: str, facts: Facts) -> Message:
    for written, meant in rule.undeclared.items():
        if full_name(written, role) == name:
            template = "{fact} is no fact. Did you mean {meant}?" if meant else "{fact} is no fact"
            return Message(template, {"fact": written, "meant": meant})
    if reason := facts.get(f"{name}.unknown"):
        return _because(reason)
    return Message("{fact} is not known", {"fact": name})


def _applies(rule: Rule, role: str, facts: Facts) -> bool:
    """Whether `when` holds. Raises `KeyError` with the fact's name if that turns on something unknown."""
    unknown = ""
    for condition in rule.conditions:
        try:
            if np.count_nonzero(_evaluate(condition, role, facts)):
                continue
        except KeyError as missing:
            unknown = missing.args[0]
            continue
        blank = [full_name(name, role) for name in condition.names if _is_blank(facts[full_name(name, role)])]
        if not blank:
            return False
        unknown = blank[0]
    if unknown:
        raise KeyError(unknown)
    return True


def _is_blank(fact: Any) -> bool:
    if isinstance(fact, np.ndarray):
        return bool(np.isnan(fact).all())
    return isinstance(fact, float) and math.isnan(fact)


def _evaluate(expression: Expression, role: str, facts: Facts) -> Any:
    values = {}
    for name in expression.names:
        fact = facts[full_name(name, role)]
        values[name] = fact.value if isinstance(fact, Rating) else fact
    return expression(values)


def _check(outcome: Outcome, facts: Facts, corners: Sequence[Corner]) -> Check:
    if outcome.rule.where and not outcome.has_corner:
        outcome = _unchecked(
            outcome.rule,
            outcome.role,
            Message("no corner meets `where: {where}`", {"where": outcome.rule.where.text}),
        )
    rule, slack = outcome.rule, outcome.slack
    unknown = np.isnan(slack)
    worst = int(np.where(unknown, np.inf, slack).argmin())
    required = rule.requirement in facts.get("spec.stated", ())
    # A limit that the tool assumed guides its own designs, and only warns on somebody's board.
    advisory = not rule.fails or bool(rule.requirement and not required and facts.get("spec.review"))
    status: Status = "pass"
    if slack[worst] < 0:
        status = "warn" if advisory else "fail"
    elif unknown.any():
        status = "not_checked"
    found: dict[str, Any] = {}
    if status == "not_checked":
        detail = outcome.unknown or _why_unknown(outcome, facts)
    else:
        found = _figures(outcome, facts, worst) | {
            "corner": corners[worst],
            "everywhere": len(slack) < len(corners),
        }
        detail = against_limit(found["value"], found["limit"], rule.unit, rule.at_most, status == "pass")
    return Check(
        rule=rule.id,
        priority=rule.priority,
        status=status,
        message=check_message(rule.title, status, detail),
        detail=detail,
        role=outcome.role,
        unit=rule.unit,
        title=rule.title,
        expression=rule.check,
        source=rule.source,
        advice=rule.advice,
        repair=rule.repair,
        required=required,
        severity=_severity(outcome, facts, required, found.get("estimates", ()))
        if status == "fail"
        else None,
        advisory=advisory,
        **found,
    )


def _severity(outcome: Outcome, facts: Facts, required: bool, estimates: Sequence[str]) -> Severity:
    """A failure that cannot be shown to be a mere margin is a fault.

    But a board that exists has its own copper, so it is not called faulty on cooling that was only estimated.
    """
    rule = outcome.rule
    if facts.get("spec.review") and any(name.endswith(".rth") for name in estimates):
        return "margin"
    if rule.requirement and not required:
        return "margin"
    if rule.fault_when is None:
        return rule.severity
    try:
        faulty = np.logical_and(_evaluate(rule.fault_when, outcome.role, facts), outcome.slack < 0)
    except (KeyError, TypeError, ValueError):
        return "fault"
    return "fault" if faulty.any() else "margin"


def _why_unknown(outcome: Outcome, facts: Facts) -> Message:
    """A fact `x.unknown` says why `x` might be NaN."""
    if np.any(facts.get("unsolved", 0)):
        return Message("the circuit has no solution at some corner")
    names = [full_name(name, outcome.role) for name in (*outcome.rule.value.names, *outcome.rule.limit.names)]
    blank = [
        name for name in names if isinstance(facts[name], float | np.ndarray) and np.isnan(facts[name]).any()
    ]
    if not blank:
        return Message("a figure that it needs could not be worked out")
    explained = [name for name in blank if facts.get(f"{name}.unknown")]
    return _why_missing(outcome.rule, outcome.role, (explained or blank)[0], facts)


def _figures(outcome: Outcome, facts: Facts, corner: int) -> dict[str, Any]:
    rule = outcome.rule
    used = {
        (full := full_name(name, outcome.role)): facts[full]
        for name in (*rule.value.names, *rule.limit.names)
    }
    estimates = [name for name, fact in used.items() if isinstance(fact, Rating) and fact.estimated]
    for name in used:
        estimates += facts.get(f"{name}.estimates", ())
    limit = _at(outcome.limit, corner)
    return {
        "value": _at(outcome.value, corner),
        "limit": limit,
        "margin": float(outcome.slack[corner]) / (abs(limit) or 1),
        "inputs": {name: _at(fact, corner) for name, fact in used.items() if not isinstance(fact, str)},
        "estimates": tuple(dict.fromkeys(estimates)),
    }


def _at(fact: Any, corner: int) -> float:
    if isinstance(fact, np.ndarray):
        return float(fact.flat[corner if fact.size > 1 else 0])
    return float(fact.value if isinstance(fact, Rating) else fact)

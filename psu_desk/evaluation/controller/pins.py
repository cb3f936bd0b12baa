"""The controller's pins: each is connected, and within its limits. Its support parts are within its maker's ranges."""

from collections.abc import Iterator
from dataclasses import replace

from psu_desk.control.support import Support
from psu_desk.evaluation.controller.small_stress import BiasPoint, figure
from psu_desk.evaluation.stage.build import Build
from psu_desk.evidence import Check, Rating, Status, against_limit, check_message
from psu_desk.ics import Pin
from psu_desk.ics.block import VALUES
from psu_desk.quantities import show

LIMITS, CONNECTED, RANGE, PLACED = "pin-limits", "pin-connected", "part-range", "part-placed"
VALUE = "part-value"
RULES = (LIMITS, CONNECTED, RANGE, PLACED, VALUE)
_FAR = 10.01
"""A value within this factor of the usual one is taken to do the same job."""
_MAINS = ("LINE", "NEUTRAL")
ENABLE_LEVEL = "enable-level"
_ROUNDING = 0.002


def checks(build: Build, support: Support | None, bias: BiasPoint | None) -> list[Check]:
    """Only a real IC with a record has pins to hold to anything."""
    controller = build.controller
    if controller.generic:
        return [*_other_limits(build, bias), *_far_values(build, support), *_unplaced(build)]
    if not controller.has_pins:
        message = f"The {controller.name}'s pins are not known, so neither its connections nor their limits are checked"
        advice = "Describe it in a file in the folder ics of your data folder."
        return [
            Check(CONNECTED, "safety", "not_checked", message, "controller", title="Its pins", advice=advice)
        ]
    return [
        *_limits(build, bias),
        *_other_limits(build, bias),
        *_connections(build),
        *_sequencing(build, bias),
        *_loose_ends(build),
        *_ranges(build),
        *_far_values(build, support),
        *_unplaced(build),
    ]


def _limits(build: Build, bias: BiasPoint | None) -> list[Check]:
    """A check for each limit that is broken, or else one for the closest call."""
    board = build.board
    if bias is None:
        return []
    connected = (pin for pin in board.controller.pins if len(board.nets.get(pin.net, ())) > 1)
    found = [check for pin in connected for check in _of_pin(build, bias, pin)]
    failed = {check.rule: check for check in found if check.status == "fail"}
    if failed or not found:
        return list(failed.values())
    closest = min(found, key=lambda check: check.margin or 0.0)
    message = f"Every pin is within its limits. At the closest call, {closest.message}"
    return [replace(closest, rule=LIMITS, title="The controller's pins", message=message, detail=None)]


def _other_limits(build: Build, bias: BiasPoint | None) -> list[Check]:
    """The broken limits of the other ICs that have a record, such as the drivers."""
    board = build.board
    failed = {}
    for component in board.components:
        if bias is None or component.record is None or component.role == "controller" or not component.nets:
            continue
        for pin in (pin for pin in component.record.pins if pin.net in component.nets):
            placed = replace(
                pin, net=component.nets[pin.net], to=component.nets.get(pin.to, board.names["ICGND"])
            )
            for check in _of_pin(build, bias, placed):
                if check.status == "fail":
                    failed[component.role, check.rule] = replace(check, role=component.role, repair="part")
    return list(failed.values())


def _of_pin(build: Build, bias: BiasPoint, pin: Pin) -> Iterator[Check]:
    volts = bias.voltages[pin.net] - bias.voltages[pin.to]
    set_by_the_ic = pin.drives or pin.swings
    if pin.highest and not set_by_the_ic:
        yield _held(pin, "voltage", volts.max(), pin.highest, "V")
    if pin.clamp_current_max and pin.number in bias.clamps:
        amperes = bias.clamps[pin.number].current(bias.voltages).max()
        yield _held(pin, "clamp current", amperes, pin.clamp_current_max, "A")
    # A switch node's undershoot is a diode's drop, for which its maker allows, or else ringing.
    if pin.lowest and not set_by_the_ic and pin.net not in build.board.nodes:
        yield _held(pin, "lowest voltage", volts.min(), pin.lowest, "V")
    if (threshold := figure(pin.runs_above, build.controller)) is not None:
        needed = Rating(threshold, build.controller.part.source, bound="min")
        yield _held(pin, "voltage at the lowest input", volts[bias.low_line].min(), needed, "V")


def _held(pin: Pin, what: str, value: float, limit: Rating, unit: str) -> Check:
    title = f"{pin.name} (pin {pin.number}), {what}"
    check = _compared(f"{LIMITS}.{pin.name}", title, float(value), limit, unit)
    return replace(
        check, role="controller", advice="Change what feeds this pin, or clamp it.", repair="controller"
    )


def _compared(rule: str, title: str, value: float, limit: Rating, unit: str) -> Check:
    at_most = limit.bound != "min"
    margin = (limit.value - value if at_most else value - limit.value) / (abs(limit.value) or 1.0)
    status: Status = "pass" if margin >= -_ROUNDING else "fail"
    detail = against_limit(value, limit.value, unit, at_most, status == "pass")
    return Check(
        rule=rule,
        priority="safety",
        status=status,
        message=check_message(title, status, detail),
        detail=detail,
        value=value,
        limit=limit.value,
        unit=unit,
        everywhere=True,
        title=title,
        margin=margin,
        source=limit.source,
    )


def _connections(build: Build) -> list[Check]:
    board = build.board
    pins = board.controller.pins
    lone = [pin for pin in pins if pin.net in board.nets and _is_alone(build, pin)]
    listed = ", ".join(f"{pin.name} (pin {pin.number})" for pin in lone)
    done = f"All {len(pins)} pins are connected, or left as the datasheet says"
    return [
        Check(
            CONNECTED,
            "safety",
            "not_checked" if lone else "pass",
            f"Nothing on the board goes to {listed}" if lone else done,
            role="controller",
            title="The controller's connections",
            source=board.controller.record.pins_source if board.controller.record else "",
            advice="Give the parts on those pins, or design again to have them fitted.",
        )
    ]


def _is_alone(build: Build, pin: Pin) -> bool:
    board = build.board
    return len(board.nets[pin.net]) < 2 and pin.net not in (*board.nodes, *board.signals)


def _sequencing(build: Build, bias: BiasPoint | None) -> Iterator[Check]:
    """The pull-up is linear, so the pin's voltage falls in step with its supply."""
    spec, record, name = build.spec, build.plan.ic, build.controller.name
    lacking = {
        "power-good": spec.power_good and not record.good_pin,
        "enable": spec.enable_supply_max and not record.enable_pin,
    }
    for pin in (pin for pin, lacks in lacking.items() if lacks):
        message, advice = f"The {name} has no {pin} pin", "Choose an IC that has one."
        yield Check(
            f"{pin}-pin",
            "safety",
            "fail",
            message,
            "controller",
            title="Sequencing",
            advice=advice,
            repair="controller",
        )
    if not (spec.enable_supply_min and spec.enable_supply_max and record.enable_pin):
        return
    title, net = (
        "Enable pin at its lowest pull-up, against its threshold",
        build.board.controller.nets[record.enable_pin.number],
    )
    if bias is None or record.enable_threshold is None:
        yield Check(
            ENABLE_LEVEL,
            "safety",
            "not_checked",
            f"{title}: its threshold is not known",
            "controller",
            title=title,
        )
        return
    volts = float(bias.voltages[net].min()) * spec.enable_supply_min / spec.enable_supply_max
    needed = Rating(record.enable_threshold, record.part.source, bound="min")
    yield replace(_compared(ENABLE_LEVEL, title, volts, needed, "V"), role="controller", repair="controller")


def _loose_ends(build: Build) -> Iterator[Check]:
    """A part of the engineer's own block, with an end on a net that nothing else is on, does nothing."""
    board, plan = build.board, build.plan
    own = [block for block in plan.blocks if plan.catalogue.is_own(block)]
    for role in dict.fromkeys(role for block in own for role in block.parts):
        nets = {net for component in board.of(role) for net in component.nets.values()}
        if lone := sorted(
            net for net in nets if len(board.nets[net]) < 2 and net not in (*board.nodes, *_MAINS)
        ):
            message = f"Nothing else on the board is on the net {', '.join(lone)} of {role}"
            advice = "Check the net's name in your file."
            yield Check(
                CONNECTED, "safety", "not_checked", message, role, title="Its connections", advice=advice
            )


def _ranges(build: Build) -> Iterator[Check]:
    for symbol, allowed in build.plan.ic.ranges.items():
        role = build.plan.role_for(symbol)
        planned = build.plan.parts.get(role)
        value = planned.value_of(build.parts[role]) if planned and role in build.parts else None
        if planned is None or value is None:
            continue
        title, unit = f"{planned.label}, against its maker's range", VALUES[planned.kind][1]
        ends = (
            Rating(allowed.least, allowed.source, bound="min"),
            Rating(allowed.most, allowed.source, bound="max"),
        )
        found = [_compared(RANGE, title, value, end, unit) for end in ends if 0 < end.value < float("inf")]
        closest = min(found, key=lambda check: check.margin or 0.0)
        yield replace(closest, role=role, advice="Choose a value in that range.", repair="controller")


def _far_values(build: Build, support: Support | None) -> Iterator[Check]:
    """A value that no check reads is in doubt where it is far from the usual one. More decoupling does no harm."""
    if not any(fitted.fixed for role, fitted in build.parts.items() if role in build.plan.parts):
        return
    for part, step in support.unjudged() if support else ():
        usual = step.calculated or step.value
        ratio = step.value / usual if usual else 1.0
        only_a_least = part.kind == "capacitor" and (
            part.value is not None or part.role not in build.plan.sized
        )
        if ratio < 1 / _FAR or (ratio > _FAR and not only_a_least):
            values = f"It is {show(step.value, step.unit)} where {show(usual, step.unit)} is usual"
            yield Check(
                VALUE,
                "safety",
                "not_checked",
                f"{values}, and nothing here works out what that does",
                part.role,
                title="A value far from the usual",
                source=step.source,
                advice="Bring it nearer, or see to its effect yourself and waive this check.",
            )


def _unplaced(build: Build) -> Iterator[Check]:
    controller = build.controller
    for role in dict.fromkeys(component.role for component in build.board.unplaced):
        check = Check(
            PLACED,
            "safety",
            "fail",
            f"The {controller.name} has no pin for {role}",
            role,
            title="A place for the part",
            advice="Take the part out, or name a controller that uses it.",
            repair="controller",
        )
        unknown = replace(
            check, status="not_checked", message=f"Where {role} goes on this controller is not known"
        )
        yield check if controller.has_pins else unknown

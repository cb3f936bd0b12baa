"""Which blocks a board has: those that its IC's record names, and those that any board may need."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from psu_desk.control.controller import ASSUMED, Controller, ground_offset
from psu_desk.errors import InputError
from psu_desk.evidence import Expression, Rating
from psu_desk.ics import Block, BlockPart, BlockStep, Catalogue, Ic, Use, catalogue
from psu_desk.ics.block import VALUES
from psu_desk.ics.entries import expression, terms
from psu_desk.ics.figures import CONTROLLER_RATINGS
from psu_desk.ics.ic import ENABLE
from psu_desk.parts import Fitted
from psu_desk.spec import Spec

_OUTER_ENABLE = "outer_enable"


@dataclass(frozen=True)
class Situation:
    """What a block's conditions may read. `locked` has the roles whose parts are given, and not to be sized."""

    controller: Controller
    spec: Spec
    topology: object
    locked: Collection[str]

    @cached_property
    def numbers(self) -> dict[str, tuple[float, str]]:
        spec = self.spec
        highest = max(spec.vin_max, spec.vin_surge or 0.0) + ground_offset(spec)
        return spec.numbers() | {"vout_size": (abs(spec.vout), "V"), "supply_highest": (highest, "V")}

    def figure(self, name: str) -> Rating | None:
        """The IC's figure of this name. One limit never stands for the other, and a review assumes nothing."""
        name = name.removeprefix("ic_")
        if name not in CONTROLLER_RATINGS:
            return None
        rating, bound = self.controller.named(name), CONTROLLER_RATINGS[name].bound
        if rating is None or {bound, rating.bound} == {"min", "max"}:
            return None
        return None if self.spec.review and rating.source == ASSUMED else rating

    def flag(self, name: str) -> Any:
        """A name that is no number of the sheet. Raises `KeyError` if it is none of these."""
        owner, _, key = name.partition(".")
        match owner:
            case "spec":
                return getattr(self.spec, key)
            case "topology":
                return getattr(self.topology, key)
            case "trait":
                return self.controller.trait(key)
            case "stated":
                return key in self.spec.stated
            case "locked":
                return key in self.locked
            case "has":
                return key in self.controller or key in self.ranges
            case "generic":
                return self.controller.generic
            case "inner_switches":
                return self.controller.integrated
        raise KeyError(name)

    @cached_property
    def ranges(self) -> dict[str, float]:
        """The maker's limits on support parts, as `ROLE_least` and `ROLE_most`."""
        found: dict[str, float] = {}
        for role, allowed in self.controller.record.ranges.items():
            ends = {f"{role}_least": allowed.least, f"{role}_most": allowed.most}
            found |= {name: value for name, value in ends.items() if 0 < value < float("inf")}
        return found

    def holds(self, condition: Expression | None) -> bool:
        """A condition that needs an unknown figure is taken to hold, so that the block says what it lacks."""
        try:
            return all(term({name: self._value(name) for name in term.names}) for term in terms(condition))
        except KeyError:
            return True

    def _value(self, name: str) -> Any:
        if name in self.numbers:
            return self.numbers[name][0]
        rating = self.figure(name)
        return rating.value if rating else self.flag(name)


@dataclass(frozen=True)
class Instance:
    """A block on a board. `role` is the power part that it is repeated for. An optional one may be left off."""

    block: Block
    nets: Mapping[str, str] = field(default_factory=dict)
    role: str = ""
    copies: int = 1
    left_off: bool = False

    @cached_property
    def parts(self) -> dict[str, BlockPart]:
        parts = self.block.parts
        if self.copies == 1:
            return dict(parts)
        return {role: replace(part, copies=self.copies) for role, part in parts.items()}


@dataclass(frozen=True, eq=False)
class Plan:
    catalogue: Catalogue
    ic: Ic
    situation: Situation
    instances: tuple[Instance, ...]

    @cached_property
    def blocks(self) -> tuple[Block, ...]:
        """Those that the board has."""
        return tuple(each.block for each in self.instances if not each.left_off)

    @cached_property
    def accessories(self) -> tuple[Instance, ...]:
        """Those that are sized with the power stage, and worked at all of its points."""
        return tuple(each for each in self.instances if each.block.accessory and not each.left_off)

    @cached_property
    def parts(self) -> dict[str, BlockPart]:
        """Every role that has a place."""
        return {role: part for each in self.instances for role, part in each.parts.items()}

    @cached_property
    def sized(self) -> dict[str, BlockPart]:
        """The roles that are sized with the controller, by their blocks' steps or by the loop's synthesis."""
        own = (each for each in self.instances if not (each.block.sized_in_code or each.block.accessory))
        return {role: part for each in own for role, part in each.parts.items()}

    @cached_property
    def ways(self) -> dict[str, list[BlockStep]]:
        """The steps that may give each name, in the order in which they are tried."""
        found: dict[str, list[BlockStep]] = {}
        for step in sorted((s for block in self.blocks for s in block.steps), key=lambda step: step.fallback):
            for name in step.names:
                found.setdefault(name, []).append(step)
        return found

    @cached_property
    def defaults(self) -> dict[str, tuple[Expression, str]]:
        return {name: row for block in reversed(self.blocks) for name, row in block.defaults.items()}

    @cached_property
    def valued(self) -> dict[str, BlockPart]:
        """The parts that have a value, by the step that gives it."""
        parts = (part for block in self.blocks for part in block.parts.values())
        return {part.step: part for part in parts if part.kind in VALUES}

    @cached_property
    def bound(self) -> dict[str, str]:
        """The role of each part whose symbol is no role itself."""
        return {part.symbol: role for role, part in self.parts.items() if part.symbol not in self.parts}

    def role_for(self, symbol: str) -> str:
        """Return the role that is bound to this symbol. Most often that is the symbol itself."""
        return self.bound.get(symbol, symbol)

    def role_at(self, power_role: str, function: str) -> str:
        """Return the role that acts as this for one power part, or "" if there is none."""
        for each in self.instances:
            if each.role == power_role:
                for role, part in each.block.parts.items():
                    if part.acts_as == function:
                        return role
        return ""

    def values(self, parts: Mapping[str, Fitted]) -> dict[str, float]:
        """The values of these support parts, under the names of the steps that size them."""
        found: dict[str, float] = {}
        for role, fitted in parts.items():
            planned = self.parts.get(role)
            if planned is None:
                continue
            if (value := planned.value_of(fitted)) is not None:
                found[planned.step] = value
            if planned.tolerance and (tolerance := fitted.part.get("tolerance")):
                name = planned.tolerance.text
                found[name] = max(tolerance, found.get(name, 0.0))
        return found


def plan_for(situation: Situation, roles: Sequence[Mapping[str, Any]], as_built: bool) -> Plan:
    """`roles` describes the power parts, as `role.name`, `role.kind` and so on.

    A board `as_built`, or under review, has an optional block only if it has one of its parts. With a controller of
    the engineer's own, a review may leave out any.
    """
    known, ic, spec = catalogue(), situation.controller.record, situation.spec
    all_optional = spec.review and situation.controller.own
    common, instances = known.blocks[situation.flag("topology.common_block")], []
    for instance in _instances((*ic.blocks, Use(common)), known, situation, roles, set()):
        block = instance.block
        for role in block.parts.keys() & {each["role.name"] for each in roles}:
            raise InputError(f"the block {block.title} has a part {role}, which is a role of the power stage")
        may_lack = (block.optional and (as_built or spec.review)) or (all_optional and bool(block.parts))
        lacks = may_lack and not any(role in situation.locked for role in block.parts)
        instances.append(replace(instance, left_off=lacks))
    return Plan(known, ic, situation, tuple(instances))


def _wires_enable(block: Block) -> bool:
    on_it = [part for part in block.parts.values() if any(ENABLE in place.values() for place in part.places)]
    return bool(on_it) and len(on_it) == len(block.parts)


def _instances(
    uses: Sequence[Use],
    known: Catalogue,
    situation: Situation,
    roles: Sequence[Mapping[str, Any]],
    seen: set[str],
) -> Iterator[Instance]:
    for use in uses:
        block, named = use.block, known.blocks.get(situation.spec.feedback)
        if named and named.family == block.family:
            block = named
        if block.family in seen or not (situation.holds(use.when) and situation.holds(block.when)):
            continue
        seen.add(block.family)
        if situation.spec.enable_supply_max and block.name != _OUTER_ENABLE and _wires_enable(block):
            continue
        if block.each == "leg":
            switches = (
                role for role in roles if (role["role.kind"], role["role.side"]) == ("mosfet", "primary")
            )
            yield Instance(
                block, use.nets, copies=max(sum(role["role.positions"] for role in switches) // 2, 1)
            )
        elif not block.each:
            yield Instance(block, use.nets)
        else:
            for role in roles:
                if expression(block.each)(role):
                    yield Instance(
                        block.for_role(role["role.name"]), use.nets, role["role.name"], role["role.positions"]
                    )
        further = [Use(known.blocks[name], nets=use.nets) for name in block.uses]
        yield from _instances(further, known, situation, roles, seen)

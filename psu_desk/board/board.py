"""The one record of a circuit. The bill of materials, the schematic, the netlists and the checks of pins read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from psu_desk.ics import Ic, Pin
from psu_desk.parts import Part


@dataclass(frozen=True)
class Component:
    """One physical part. `nets` gives the net on each terminal.

    A terminal is named by its function (D, G, S; A, K; "primary.dot"; 1 for a capacitor's positive end), or for the
    controller by its pin number. `numbers` gives a terminal's pins where the package settles them.
    """

    ref: str
    role: str
    label: str
    kind: str
    part: Part | None
    """None where no part was found or given."""
    nets: Mapping[str, str]
    position: str
    """The designator of the first of the parts that are in parallel with it."""
    section: str = ""
    """The title of its block. The power stage has none."""
    numbers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    footprint: str = ""
    record: Ic | None = None
    pins: tuple[Pin, ...] = ()
    """The controller's, with their limits."""
    custom: bool = False
    fixed: bool = False

    @property
    def by_number(self) -> dict[str, str]:
        """The net on each pin. A terminal whose pin is not known keeps its name."""
        return {
            pin: net for terminal, net in self.nets.items() for pin in self.numbers.get(terminal, (terminal,))
        }

    @property
    def is_numbered(self) -> bool:
        """Whether the pin of every terminal is known."""
        return all(terminal in self.numbers or terminal.isdigit() for terminal in self.nets)

    @property
    def is_p_channel(self) -> bool:
        return self.part is not None and self.part.traits.get("channel", "").upper().startswith("P")

    def function_of(self, pin: str) -> str:
        """Return a pin's name in its datasheet, or else that of its terminal."""
        for each in self.record.pins if self.record else ():
            if each.number == pin:
                return each.name
        return next((terminal for terminal, pins in self.numbers.items() if pin in pins), pin)


@dataclass(frozen=True)
class Section:
    """The parts of one block, or of several with one title."""

    title: str
    components: tuple[Component, ...]


@dataclass(frozen=True, eq=False)
class Board:
    components: tuple[Component, ...]
    inner: tuple[Component, ...]
    """What the solved circuit has but the board does not: a regulator's switches, a transformer's leakage."""
    nodes: Mapping[str, str]
    """For each net of the power stage, the solver's node that has its voltage, but for a shunt's drop."""
    names: Mapping[str, str]
    """The net that each name in an IC's or a block's file stands for."""
    sensed: str = ""
    """The place of the current sensor, if there is one."""

    signals: tuple[str, ...] = ()
    """The nets by which other rails hold this one off, or wait for it."""

    @cached_property
    def nets(self) -> dict[str, list[tuple[Component, str]]]:
        """The terminals on each net."""
        found: dict[str, list[tuple[Component, str]]] = {}
        for component in self.components:
            for terminal, net in component.nets.items():
                found.setdefault(net, []).append((component, terminal))
        return found

    @property
    def controller(self) -> Component:
        return self.of("controller")[0]

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        titles = dict.fromkeys(each.section for each in self.components if each.section)
        return tuple(
            Section(title, tuple(c for c in self.components if c.section == title)) for title in titles
        )

    @property
    def unplaced(self) -> list[Component]:
        """The parts that no block of this controller has a place for."""
        return [each for each in self.components if not each.nets]

    def of(self, *roles: str) -> list[Component]:
        return [each for role in roles for each in self.components if each.role == role]

    def refs_of(self, role: str) -> list[str]:
        """Return the designators of a role's parts. A regulator's inner switch has the regulator's."""
        if any(each.role == role and each.part for each in self.inner):
            return [self.controller.ref]
        return [each.ref for each in self.of(role)]

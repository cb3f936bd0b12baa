"""What the engineer says of a board that its schematic does not: the file NAME.psu-desk.yaml beside it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from psu_desk.board import Component
from psu_desk.design import Document, Wanted
from psu_desk.design.file.part_records import KEYS, read_wanted
from psu_desk.design.given.fixed_parts import GIVEN
from psu_desk.errors import InputError, suggestion
from psu_desk.evidence import Message, Rating
from psu_desk.parts.numbers import is_base_of, number_key
from psu_desk.quantities import parse
from psu_desk.recognition.identifying import Imported
from psu_desk.spec import read_stated
from psu_desk.spec.reading import canonical_keys, naming
from psu_desk.storage import load_typed, read_text, write_atomic
from psu_desk.storage.yaml_editing import rewrite

SUFFIX = ".psu-desk.yaml"
SIZE_MAX = 1_000_000
FORMAT_VERSION = 1
CONDITIONS = ("ambient_min", "ambient_max", "cooling", "derating")
_COOLING = "rth_ambient"
_RANGE = ("vin_min", "vin_nom", "vin_max")
_SECTIONS = ("inputs", "voltages", "loads", "answers", "waivers")
_T = TypeVar("_T")


@dataclass(frozen=True)
class Answer:
    """Figures of one part. `value` is what the part read when they were given, so that they do not outlive it."""

    wanted: Wanted
    value: str = ""


@dataclass(frozen=True)
class Answers:
    """A rail goes by any of its nets or by its regulator's designator; a part by its number or designator."""

    inputs: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """The lowest and highest voltage. Under "" is that of the board's only input."""
    voltages: Mapping[str, float] = field(default_factory=dict)
    loads: Mapping[str, float] = field(default_factory=dict)
    parts: Mapping[str, Answer] = field(default_factory=dict)
    waivers: Mapping[str, str] = field(default_factory=dict)
    conditions: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def load(cls, path: Path) -> "Answers":
        """With no file, nothing is answered."""
        try:
            return cls.from_values(load_typed(read_text(path, SIZE_MAX)) if path.exists() else {})
        except InputError as error:
            raise InputError(f"{path.name}: {error}") from None

    @classmethod
    def from_values(cls, content: object) -> "Answers":
        values = canonical_keys(_mapping(content))
        for key in values.keys() - {*_SECTIONS, *CONDITIONS, _COOLING, *_RANGE, "format_version"}:
            known = (*_SECTIONS, *CONDITIONS, _COOLING, *_RANGE)
            raise InputError(
                f"unknown key.{suggestion(key, known)} It has: {', '.join(known)}", field=key[:60]
            )
        if parse(values.get("format_version") or FORMAT_VERSION) != FORMAT_VERSION:
            raise InputError(
                f"this PSU Desk reads format {FORMAT_VERSION}; a later one needs a later release"
            )
        inputs = _section(values, "inputs", _range)
        if only := {key: values[key] for key in _RANGE if values.get(key) not in (None, "")}:
            inputs[""] = _range(only)
        return cls(
            inputs,
            _section(values, "voltages", lambda entry: parse(entry, "V")),
            _section(values, "loads", _load),
            _section(values, "answers", _answer),
            Document.from_values({"waivers": values.get("waivers")}).waivers,
            read_stated({key: values[key] for key in (*CONDITIONS, _COOLING) if key in values}),
        )


def sidecar_of(board: Path) -> Path:
    """A project, its schematic and its netlist share one."""
    return board.with_name(board.stem + SUFFIX)


def record(path: Path, place: tuple[str, ...], text: str | None, value: str = "") -> None:
    """Write one answer into the file, or take it out with None. Everything else in it stays as it was typed."""
    before = read_text(path, SIZE_MAX) if path.exists() else ""
    content = dict(_mapping(load_typed(before)))
    entry = content
    for key in place[:-1]:
        key = next((typed for typed in entry if typed.lower() == key.lower()), key)
        entry[key] = dict(entry[key]) if isinstance(entry.get(key), Mapping) else {}
        entry = entry[key]
    if text is None:
        entry.pop(place[-1], None)
    elif place[0] == "inputs":
        entry[place[-1]] = text
    else:
        entry |= {place[-1]: text} | ({"value": value} if value else {})
    Answers.from_values(content)
    write_atomic(path, rewrite(before, content))


def answered(imported: Imported, answers: Answers) -> tuple[Imported, list[Message]]:
    """Return the board with the engineer's figures on its parts, and a line for each answer that fits no part."""
    components, used = [], set()
    for component in imported.board.components:
        for name, answer in answers.parts.items():
            if _is_for(name, answer, component):
                component = _with(component, answer.wanted)
                used.add(name)
        components.append(component)
    template = "The answer for {name} is not used: the board has no such part, or its value has changed"
    strays = [Message(template, {"name": name}) for name in answers.parts if name not in used]
    return replace(imported, board=replace(imported.board, components=tuple(components))), strays


def _is_for(name: str, answer: Answer, component: Component) -> bool:
    if name.upper() == component.ref.upper():
        return not answer.value or answer.value == component.label
    numbers = (component.part.mpn if component.part else "", component.label)
    is_ic = component.kind == "ic"
    return any(number_key(name) == number_key(each) or (is_ic and is_base_of(name, each)) for each in numbers)


def _with(component: Component, wanted: Wanted) -> Component:
    part = component.part
    assert part
    given = {key: Rating(value, GIVEN, bound=KEYS[key].bound) for key, value in wanted.ratings.items()}
    ratings, traits = {**part.ratings, **given}, {**part.traits, **wanted.traits}
    return replace(
        component, part=replace(part, kind=wanted.kind or part.kind, ratings=ratings, traits=traits)
    )


def _mapping(entries: object) -> Mapping[str, Any]:
    if not isinstance(entries or {}, Mapping):
        raise InputError("expected lines of `key: value`")
    return entries if isinstance(entries, Mapping) else {}


def _section(values: Mapping[str, Any], name: str, read: Callable[[Any], _T]) -> dict[str, _T]:
    found = {}
    with naming(name):
        for key, entry in _mapping(values.get(name)).items():
            with naming(str(key)[:60]):
                if entry not in (None, ""):
                    found[str(key).strip()] = read(entry)
    return found


def _range(entry: object) -> tuple[float, float]:
    """From `12 V`, `9 V to 16 V`, or `vin_min` and `vin_max`."""
    if isinstance(entry, Mapping):
        ends = {key.removeprefix("vin_"): each for key, each in canonical_keys(entry).items()}
        if not ends or ends.keys() - {"min", "nom", "max"}:
            raise InputError("give vin_min and vin_max")
        volts = [parse(ends[key], "V") for key in ("min", "nom", "max") if key in ends]
    else:
        volts = [parse(each, "V") for each in str(entry).replace("..", " to ").split(" to ", 1)]
    if min(volts) * max(volts) <= 0 or (sorted(volts, key=abs) != volts and sorted(volts) != volts):
        raise InputError("give the lowest voltage and then the highest, on one side of zero")
    return min(volts, key=abs), max(volts, key=abs)


def _load(entry: object) -> float:
    amperes = parse(entry, "A")
    if amperes < 0:
        raise InputError("give a load's size, without the sign")
    return amperes


def _answer(entry: object) -> Answer:
    figures = canonical_keys(_mapping(entry))
    value = str(figures.pop("value", ""))
    if "fsw" in figures:
        figures["fsw_fixed"] = figures.pop("fsw")
    for key in figures.keys() & {"mpn", "maker", "quantity", "price", "own"}:
        raise InputError("put this in the schematic's fields; an answer gives only figures", field=key)
    return Answer(read_wanted(figures), value)

"""Outside `topologies/`, Python asks what a stage or an IC declares, and never which one it is."""

import ast
from pathlib import Path

import pytest

import psu_desk
from psu_desk import topologies
from psu_desk.control import controllers
from psu_desk.spec import complete

PACKAGE = Path(psu_desk.__file__).parent
ALLOWED = {
    "spec/fields.py": "It lists the values that the field `topology` accepts",
    "spec/reading.py": "It knows another spelling of one of those values",
    "spec/intake/choices.py": "It reads an engineer's words for each topology",
    "datasheets/subject.py": "It reads from a datasheet's words which topology the IC is for",
    "datasheets/figures.py": "It reads which of a datasheet's two switches is the main one",
    "recognition/switching.py": "It reads from a board's connections which topology it has",
    "recognition/isolated.py": "It does the same for a stage with a transformer",
    "exports/words.py": "It writes LLC and SEPIC in capitals",
}
STATED = {"vin_min": 36, "vin_max": 60, "vout": 12, "iout_max": 2}
VARIANTS = ({}, {"reset": "active_clamp"})
COMMON_ROLES = {"switch", "rectifier", "cin", "cout", "cout_bulk"}


def telling_roles():
    """Return the roles that only some topologies have."""
    found = set()
    for name in topologies.names():
        topology = topologies.get(name)
        for variant in VARIANTS:
            spec, _ = topology.complete(complete(STATED | variant)[0])
            found |= {role.name for role in topology.roles(spec)}
    return found - COMMON_ROLES


# `linear` is also a kind of IC, which records and catalogues do name.
NAMES = {*topologies.names(), *(each.part.mpn for each in controllers())} - {"linear"}
ROLES = telling_roles()


def offences(source):
    """Return each topology's or IC's name that is a string or an import, and each role that is looked for.

    A name counts wherever it stands, since a tuple or a table can carry it to a comparison.
    """
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and node.value in NAMES:
            found.append(node.value)
        elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("psu_desk.topologies"):
            found += NAMES.intersection([*node.module.split("."), *(each.name for each in node.names)])
        elif isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
            in_roles = ast.unparse(node.comparators[0]).endswith("roles")
            if in_roles and getattr(node.left, "value", None) in ROLES:
                found.append(node.left.value)
    return found


def test_no_module_tests_for_a_topology_or_an_ic():
    found = {}
    for path in PACKAGE.rglob("*.py"):
        module = path.relative_to(PACKAGE).as_posix()
        if not module.startswith("topologies/") and (named := offences(path.read_text(encoding="utf-8"))):
            found[module] = named
    assert {module: named for module, named in found.items() if module not in ALLOWED} == {}
    assert ALLOWED.keys() <= found.keys(), "An exception is no longer needed"


@pytest.mark.parametrize(
    "source",
    [
        'spec.topology == "buck"',
        'KINDS = ("flyback", "llc")',
        'controller.name != "TPS54360"',
        '"clamp_switch" not in build.roles',
        "from psu_desk.topologies.flyback.netlist import CLAMP_VOLTAGE",
    ],
)
def test_each_way_of_testing_for_one_is_found(source):
    assert offences(source)

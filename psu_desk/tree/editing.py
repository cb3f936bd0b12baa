"""Taking a rail's design back into its tree, after the engineer has worked on it alone."""

from psu_desk.design import Document
from psu_desk.errors import InputError
from psu_desk.spec import FIELDS
from psu_desk.storage import load_typed
from psu_desk.tree.file import Tree
from psu_desk.tree.record import TreeDesign

_SECTIONS = ("parts", "stage", "waivers")


def with_rail(designed: TreeDesign, name: str, edited: Document) -> Tree:
    """Return the tree with what was changed in a rail's document. A change of load is a change of its own."""
    tree, before = designed.saved, designed.rails[name].document
    typed = load_typed(edited.to_text())
    entry = {section: typed.get(section) for section in _SECTIONS}
    for key in (*before.stated, *edited.stated):
        if before.stated.get(key) != edited.stated.get(key):
            entry[key] = typed.get(key)
    if "iout_max" in entry and tree.fed_by(name):
        own = tree.rails[name].load + edited.stated["iout_max"] - before.stated["iout_max"]
        if own < 0:
            raise InputError("that is less than the rails on it draw", field=FIELDS["iout_max"].label)
        entry["iout_max"] = f"{own:.4g} A" if own else None
    documents = {each: design.document for each, design in designed.rails.items()}
    return tree.with_entries({name: entry}).with_chosen(documents | {name: edited})

"""Several rails on one board: their loads, losses and sequence. Each rail is a design."""

from psu_desk.tree.designing import design_tree
from psu_desk.tree.file import Rail, Tree, is_tree
from psu_desk.tree.record import TreeDesign

__all__ = ["Rail", "Tree", "TreeDesign", "design_tree", "is_tree"]

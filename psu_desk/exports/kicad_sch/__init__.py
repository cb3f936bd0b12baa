"""A KiCad project: the drawn schematic on KiCad's grid, with symbols made from the product's own pin data."""

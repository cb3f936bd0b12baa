"""What is ordered and what is wound."""

from psu_desk.design import BomLine, Design
from psu_desk.exports.bom import Built, Gap, bom_lines, line_price, supply
from psu_desk.exports.report.blocks import Blocks, Bullets, Cell, Heading, Paragraph, Picture, table


def magnetics(design: Design) -> Blocks:
    """A page for each wound part, to be handed to the winder."""
    lines = {line.role: line for line in design.bom}
    for place, (role, sheet) in enumerate(design.build_sheets.items()):
        yield Heading(f"{lines[role].ref}, {lines[role].label.lower()}: {sheet.title}", new_page=place > 0)
        yield from table({"Material": 2, "What to use": 8}, sheet.materials)
        yield Picture(sheet.drawing, "Cross-section of the winding window")
        rows = (
            (
                row.winding.replace("_", " "),
                row.start,
                row.finish,
                str(row.turns),
                row.wire,
                str(row.layers),
                row.insulation,
            )
            for row in sheet.rows
        )
        columns = {"In winding order": 1.7, "Start pin>": 0.8, "Finish pin>": 0.8, "Turns>": 0.8, "Wire": 3.2}
        yield from table(columns | {"Layers>": 0.8, "Insulation": 2.6}, rows)
        yield from table({"Test": 2, "Limit": 8}, sheet.tests)
        yield Bullets(sheet.notes)


def parts(design: Built) -> Blocks:
    columns = {"Ref.": 0.75, "Qty>": 0.5, "Part": 2.7, "Description": 3.1, "Source": 2.3, "USD each>": 1.05}
    lines = bom_lines(design)
    yield from table(columns, map(_row, lines))
    prices = [price for line in lines if (price := line_price(line)) is not None]
    total = f"The parts with a price come to {sum(prices):.2f} USD, at about 100 pieces."
    unpriced = [line for line in lines if line.part.price is None]
    left_out = [line.ref for line in unpriced if line.part.mpn or isinstance(line, Gap)]
    left_out += ["the parts that are only specified"] * (len(unpriced) > len(left_out))
    if left_out:
        total += f" That leaves out {', '.join(left_out)}, so it is not the cost of the board."
    yield Paragraph(total if prices else "No part has a price.")


def _row(line: BomLine) -> tuple[Cell | str, ...]:
    part = line.part
    notes = (part.maker, supply(line) if line.custom or line.fixed else "")
    name = Cell(part.mpn, ". ".join(filter(None, notes))) if part.mpn else supply(line)
    price = Cell("—") if part.price is None else Cell(f"{part.price:.4f}", part.price_date or "undated")
    return (
        line.ref,
        str(line.quantity),
        name,
        Cell(line.description, line.label),
        Cell("", part.source),
        price,
    )

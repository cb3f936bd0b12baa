"""Reading what CAD tools write: KiCad's schematics, netlists and bills of materials. Nothing here writes to them."""

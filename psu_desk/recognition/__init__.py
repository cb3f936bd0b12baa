"""An imported board's parts, regulators and rails, found from its connections."""

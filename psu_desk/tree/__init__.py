"""Several rails on one board."""

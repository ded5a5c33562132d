"""Each game's `History`."""

"""A finished game's analysis, as text and as a chart."""

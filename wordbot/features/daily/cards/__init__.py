"""The day's card of grids."""

"""One word a day for each server."""

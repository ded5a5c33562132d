"""What the command line needs to know of every layer's failures, without importing the layers."""


class Explained(Exception):
    """A failure whose message says it all. Anything else is a bug, and keeps its traceback."""

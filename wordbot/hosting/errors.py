class HostError(Exception):
    """A command cannot go on. The message is one sentence that tells the host what to fix."""

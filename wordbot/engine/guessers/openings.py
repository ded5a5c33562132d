"""First moves that were worked out in advance."""

from collections.abc import Mapping
from typing import TypeAlias

Openings: TypeAlias = Mapping[str, Mapping[str, str]]
"""By the fingerprint of the words of one length, and then by position."""

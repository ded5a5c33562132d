"""Where a database is: in a file, or on a PostgreSQL server."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

_SCHEMES = ("postgresql", "postgres")
_NOT_A_PATH = re.compile(
    r"[a-z][\w+]+:/|postgres(ql)?(:|//)|.{2,}:.*@|.*\bpassword=", re.IGNORECASE
)


@dataclass(frozen=True, repr=False)
class DatabaseUrl:
    """It prints without its user, password and options."""

    secret: str

    def __post_init__(self) -> None:
        """Raises `ValueError`, whose message may quote the password."""
        parts = urlsplit(self.secret)
        if parts.scheme not in _SCHEMES or not self.secret.startswith(f"{parts.scheme}://"):
            raise ValueError("it is not PostgreSQL's")
        # A password with a bare @, /, ? or # would be cut there, and its rest shown as the host.
        if self.secret.count("@") > min(1, parts.netloc.count("@")):
            raise ValueError("its password is not percent-encoded")
        if "=" in parts.path:
            raise ValueError("its options do not follow a ?")
        for host in parts.netloc.rpartition("@")[2].split(","):
            _ = urlsplit(f"//{host}").port  # which raises unless it is a port

    def __repr__(self) -> str:
        parts = urlsplit(self.secret)
        return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"


Location = Path | DatabaseUrl

URL_FORM = (
    "a URL such as postgresql://user:password@host/name, with any @, /, ? or # in the password "
    "written as %40, %2F, %3F or %23"
)


def is_meant_as_url(text: str) -> bool:
    """So that a mistyped one never becomes a file's name, password and all."""
    return bool(_NOT_A_PATH.match(text.strip()))

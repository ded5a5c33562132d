"""A URL's options, which providers write for libpq, Prisma or node-postgres, put as asyncpg's."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from wordbot.database.errors import UnusableDatabase
from wordbot.database.location import DatabaseUrl

_CONNECT_SECONDS = 5
_MOST_CONNECTIONS, _FEWEST_CONNECTIONS = 9, 2
_IGNORED = {
    # They tune another client, or say how to notice a dead connection, which the session does.
    *("pgbouncer", "pool", "pool_timeout", "socket_timeout", "statement_cache_size"),
    *("max_connection_lifetime", "max_idle_connection_lifetime", "uselibpqcompat"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("sslcompression", "sslsni"),
    # They only label the connection.
    *("application_name", "fallback_application_name", "supa", "workaround"),
}
_SSL_MODES = {"true": "require", "1": "require", "no-verify": "require"} | dict.fromkeys(
    ("false", "0"), "disable"
)
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")


@dataclass(frozen=True)
class UrlOptions:
    dsn: str = field(repr=False)
    timeout: float
    connections: int
    """The most to open."""
    schema: str | None
    trusts_system: bool
    """Whether the server's certificate is verified by the authorities that this machine trusts."""
    asks_for_binding: bool


def read_options(url: DatabaseUrl) -> UrlOptions:
    """Raises `ValueError`, which may quote the URL, or `UnusableDatabase`."""
    base, _, query = url.secret.partition("?")
    pairs = parse_qsl(query, strict_parsing=True)
    options = {name: value for name, value in pairs if name not in _IGNORED}
    timeout = float(options.pop("connect_timeout", 0))
    limit = int(options.pop("connection_limit", _MOST_CONNECTIONS))
    schema = options.pop("schema", None)
    if _is_required(options, "gssencmode") or "require_auth" in options:
        name = "require_auth" if "require_auth" in options else "gssencmode"
        raise UnusableDatabase(
            f"The URL of {url} sets {name}, which wordbot's driver cannot enforce, so put "
            "sslmode=verify-full in its place, which encrypts and proves who the server is."
        )
    # asyncpg cannot bind a login to its TLS connection. That is meant to expose an impostor, and
    # so is verifying the certificate, so a URL that asks for the one gets the other.
    asks_for_binding = _is_required(options, "channel_binding")
    _settle_ssl_mode(options, must_verify=asks_for_binding)
    trusts_system = _take_system_roots(options, url)
    for name in _FILES:
        if name in options and not os.access(options[name], os.R_OK):
            raise UnusableDatabase(
                f"The {name} file in the URL of {url} cannot be read, so check its path."
            )
    return UrlOptions(
        f"{base}?{urlencode(options)}",
        timeout if timeout > 0 else _CONNECT_SECONDS,
        min(max(limit, _FEWEST_CONNECTIONS), _MOST_CONNECTIONS),
        schema,
        trusts_system,
        asks_for_binding,
    )


def _is_required(options: dict[str, str], name: str) -> bool:
    """Takes out an option that asyncpg lacks. A misspelt value must not pass for a lax one."""
    value = options.pop(name, "disable")
    if value not in ("disable", "prefer", "require"):
        raise ValueError(name)
    return value == "require"


def _settle_ssl_mode(options: dict[str, str], *, must_verify: bool) -> None:
    if short := options.pop("ssl", None):
        options.setdefault("sslmode", short)
    if mode := options.get("sslmode"):
        options["sslmode"] = _SSL_MODES.get(mode, mode)
    if accept := options.pop("sslaccept", None):
        must_verify |= accept != "accept_invalid_certs"
        if "sslcert" in options and "sslkey" not in options:  # Prisma's name for the authority's
            options.setdefault("sslrootcert", options.pop("sslcert"))
    if must_verify or options.get("sslrootcert") == "system":
        options["sslmode"] = "verify-full"


def _take_system_roots(options: dict[str, str], url: DatabaseUrl) -> bool:
    """Whether to verify by this machine's authorities, since no other is named."""
    root = options.get("sslrootcert", os.environ.get("PGSSLROOTCERT"))
    if options.get("sslmode") != "verify-full" or root not in (None, "system"):
        return False
    with suppress(RuntimeError, OSError):  # a service may have no home
        if root is None and (Path.home() / ".postgresql/root.crt").exists():
            return False
    options.pop("sslrootcert", None)
    # asyncpg would pass over these in silence.
    others = [n for n in options if n.startswith("ssl") and n not in ("sslmode", "sslnegotiation")]
    if others:
        raise UnusableDatabase(
            f"The URL of {url} sets {others[0]}, which works only with an sslrootcert file, so "
            "add the file of the authority that signed the server's certificate."
        )
    return True

"""How a command ends when it cannot go on: one sentence on stderr, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

from wordbot.errors import Explained
from wordbot.i18n import TranslatableError, _

BAD_INPUT = 2
INTERRUPTED = 130


def fail(reason: object, status: int = BAD_INPUT) -> NoReturn:
    typer.echo(str(reason), err=True)
    raise typer.Exit(status)


def refuse_options(setting: str, **options: object) -> None:
    """An option that would be ignored is more likely a mistake than a wish."""
    for name, value in options.items():
        if value:
            flag = f"--{name.replace('_', '-')}"
            fail(_("{flag} does not go with {setting}.", flag=flag, setting=setting))


@contextmanager
def clean_exit() -> Iterator[None]:
    try:
        yield
    except TranslatableError as error:
        fail(error.message)
    except Explained as error:
        fail(error)
    except EOFError:
        return
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None

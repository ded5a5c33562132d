"""The `wordbot` command. Each subcommand imports what it needs, so that all start quickly."""

import sys
from collections.abc import Sequence

import typer

from wordbot.config import Settings

app = typer.Typer(
    help="Lingo and Wheel word games for Discord and the terminal.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.callback()
def _group() -> None:
    pass


@app.command()
def run() -> None:
    """Run the bot on Discord, with DISCORD_TOKEN from the environment or .env."""
    from wordbot.hosting.run import CannotRun, run

    try:
        run(Settings())
    except CannotRun as error:
        sys.exit(str(error))


def main(arguments: Sequence[str] | None = None) -> None:
    app(arguments, prog_name="wordbot")

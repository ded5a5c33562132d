"""The `wordbot` command. Each subcommand imports what it needs, so that all start quickly."""

import sys
from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

import typer

from wordbot.errors import Explained
from wordbot.hosting.errors import HostError
from wordbot.hosting.supervision import OnFatal, supervised
from wordbot.runtime.process import loading_for_good, tune_process
from wordbot.terminal.commands import app as terminal

if TYPE_CHECKING:
    from wordbot.config import Settings

app = typer.Typer(
    help="Lingo and Wheel word games for Discord and the terminal.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Rich's tables show a flag as taking a value, and break words in two
)
app.add_typer(terminal)


def _settings() -> "Settings":
    from wordbot.config import Settings

    return Settings()


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"wordbot {version('wordbot')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version and exit."
        ),
    ] = False,
) -> None:
    pass


@app.command()
def run(
    on_fatal: Annotated[
        OnFatal | None,
        typer.Option(help="On a fault that no restart can cure, exit with status 78, or idle."),
    ] = None,
) -> None:
    """Run the bot on Discord. It takes DISCORD_TOKEN from the environment or .env."""
    from wordbot.hosting.signals import on_stop_signal

    on_stop_signal(sys.exit)  # for as long as the imports take
    with loading_for_good():
        from wordbot.hosting.run import run

    with supervised(on_fatal):
        run(_settings())


@app.command()
def demo(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Serve the page on this port.")
    ] = None,
) -> None:
    """Try the bot in your browser, on a simulated Discord. Needs no token."""
    if not find_spec("simcord"):
        raise HostError(
            "The demo needs the `demo` extra, so run `make demo` or `pip install '.[demo]'` in "
            "wordbot's source folder."
        )
    from wordbot.demo.serve import serve

    serve(port)


@app.command()
def doctor(
    online: Annotated[
        bool,
        typer.Option("--online", help="Also log in, and check the application and its commands."),
    ] = False,
    channel: Annotated[
        int | None,
        typer.Option(
            metavar="ID", help="With --online, also post, edit and delete in this channel."
        ),
    ] = None,
) -> None:
    """Check the settings, database, word lists and assets. Changes nothing."""
    if channel is not None and not online:
        raise typer.BadParameter("it needs --online too.", param_hint="--channel")
    from wordbot.hosting.doctor import Finding, Verdict, examine

    verdicts = set()

    def report(finding: Finding) -> None:
        typer.echo(finding)
        verdicts.add(finding.verdict)

    for finding in examine():
        report(finding)
    if online:
        from wordbot.hosting.online import report_online

        report_online(channel, report)
    raise typer.Exit(1 if Verdict.FAULT in verdicts else 0)


@app.command()
def backup(
    destination: Annotated[
        str | None,
        typer.Argument(help="A file or folder. The default is backups/ beside the database."),
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace an earlier backup of that name.")
    ] = False,
) -> None:
    """Copy the database, even while the bot runs. Prints the copy's path."""
    from wordbot.hosting.backup import backup

    typer.echo(backup(_settings().location, destination, overwrite=overwrite))


@app.command()
def restore(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A backup, such as one in backups/.")],
) -> None:
    """Put a backup in the database's place. The database is set aside. Stop the bot first."""
    from wordbot.hosting.restore import restore

    typer.echo(restore(_settings(), file))


@app.command()
def transfer(
    destination: Annotated[
        str, typer.Argument(help="A new SQLite file, or an empty PostgreSQL database's URL.")
    ],
) -> None:
    """Copy everything into another database, and verify the copy. Stop the bot first."""
    from wordbot.hosting.transfer import transfer

    typer.echo(transfer(_settings().location, destination))


def main(arguments: Sequence[str] | None = None) -> None:
    tune_process()
    try:
        app(arguments, prog_name="wordbot")
    except Explained as error:
        sys.exit(str(error))

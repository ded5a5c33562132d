"""`wordbot doctor`: what would stop the bot, and how to fix it. It changes nothing."""

import asyncio
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from lzma import LZMAError
from pathlib import Path

from dotenv import dotenv_values

from wordbot.config import BadSettings, Settings, variable
from wordbot.content import ContentError, load_lexicon
from wordbot.content.bundled import load_openings
from wordbot.content.puzzles import load_puzzles
from wordbot.database.checkup import backup_fault, check_up
from wordbot.database.errors import UnusableDatabase
from wordbot.database.location import DatabaseUrl, Location
from wordbot.database.migrate import scripts
from wordbot.database.sqlite.shelf import Occasion, Shelf
from wordbot.engine.lingo.length import DEFAULT_LINGO_LENGTH
from wordbot.engine.words.languages import language_named
from wordbot.hosting.errors import HostError
from wordbot.hosting.tokens import ODD, has_usual_shape, require_token
from wordbot.render.pictures import lettering
from wordbot.render.wheel import spin
from wordbot.resources import ASSETS, MIGRATIONS

_REINSTALL = "Reinstall wordbot, or in a checkout run `git restore assets migrations`."


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAULT = "fault"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<8} {self.subject:<9} {self.text}"


Findings = Iterator[tuple[Verdict, str]]


def examine() -> Iterator[Finding]:
    try:
        settings = Settings()
    except BadSettings as error:
        yield Finding(Verdict.FAULT, "settings", f"{error} Then run this again for the rest.")
        checks = {}
    else:
        checks = {
            "settings": _variable_names(),
            "token": _token(settings),
            "database": _database(settings.location),
            "backups": _backups(settings),
            "words": _words(settings),
        }
    for subject, findings in (checks | {"assets": _assets()}).items():
        yield from (Finding(verdict, subject, text) for verdict, text in findings)


def _variable_names() -> Findings:
    """A misspelt name is otherwise ignored in silence."""
    known = [variable(field) for field in Settings.model_fields]
    in_file = dotenv_values(".env", encoding="utf-8-sig")
    for name in sorted({name.upper() for name in [*os.environ, *in_file]} - set(known)):
        if name.startswith("WORDBOT_"):
            nearest = get_close_matches(name, known, n=1, cutoff=0)[0]
            yield Verdict.WARNING, f"{name} is not a setting. Did you mean {nearest}?"
    source = f"and {Path('.env').absolute()}" if in_file else "alone, with no .env in this folder"
    yield Verdict.OK, f"Read from the environment {source}."


def _token(settings: Settings) -> Findings:
    try:
        token = require_token(settings)
    except HostError as error:
        yield Verdict.FAULT, str(error)
        return
    if has_usual_shape(token):
        yield Verdict.OK, "Set. Only Discord can say whether it is current."
    else:
        yield Verdict.WARNING, ODD


def _database(location: Location) -> Findings:
    try:
        checkup = asyncio.run(check_up(location))
    except UnusableDatabase as error:
        yield Verdict.FAULT, str(error)
        return
    if checkup.warning:
        yield Verdict.WARNING, checkup.warning
    yield Verdict.OK, checkup.summary


def _backups(settings: Settings) -> Findings:
    if isinstance(database := settings.location, DatabaseUrl):
        yield Verdict.OK, "None is made on PostgreSQL. `wordbot backup` says how to make your own."
        return
    if not settings.backups:
        yield Verdict.OK, "WORDBOT_BACKUPS is 0, so no daily backup is made and none is deleted."
        return
    shelf = Shelf(database)
    try:
        fault, dailies = asyncio.run(backup_fault(database)), shelf.copies(Occasion.DAILY)
    except OSError as error:
        fault, dailies = error.strerror, []
    if fault:
        advice = "Check its permissions and free space. The bot tries again every hour."
        yield Verdict.WARNING, f"The daily backup to {shelf.folder} fails ({fault}). {advice}"
    elif dailies:
        yield Verdict.OK, f"The newest daily backup is {dailies[-1].path}."
    else:
        yield Verdict.OK, f"The bot will make one a day in {shelf.folder}."


def _words(settings: Settings) -> Findings:
    folder = language_named(settings.language).folder or ASSETS / "words"
    try:
        lexicon = load_lexicon(settings.dictionary, settings.secrets, settings.language)
    except ContentError as error:
        names = [variable(name) for name in ("dictionary", "secrets") if getattr(settings, name)]
        advice = f"Fix the file, or change {' or '.join(names)}." if names else _REINSTALL
        yield Verdict.FAULT, f"{error} {advice}"
        return
    except (OSError, UnicodeError, EOFError, LZMAError):
        yield Verdict.FAULT, f"The lists in {folder} cannot be read. {_REINSTALL}"
        return
    if not lexicon.valid or not lexicon.secrets:
        yield Verdict.FAULT, f"A list in {folder} is empty. {_REINSTALL}"
        return
    yield Verdict.OK, f"{len(lexicon.valid):,} accepted; {len(lexicon.secrets):,} can be picked."
    if not any(len(word) == DEFAULT_LINGO_LENGTH for word in lexicon.secrets):
        advice = "Add some, or players must give Lingo another `length`."
        yield Verdict.WARNING, f"No secret has {DEFAULT_LINGO_LENGTH} letters. {advice}"


def _assets() -> Findings:
    uses: dict[Path, Callable[[], object]] = {
        MIGRATIONS: lambda: scripts()[0].read_text(encoding="utf-8"),
        ASSETS / "puzzles": load_puzzles,
        lettering.FONT: lambda: lettering.font(20),
        spin.ARCHIVE: lambda: spin.spin_animation(1, 0),
    }
    sound = True
    for path, use in uses.items():
        try:
            use()
        except Exception as error:  # each format's reader has errors of its own
            sound = False
            yield Verdict.FAULT, f"{path} is missing or damaged ({error}). {_REINSTALL}"
    if sound:
        yield Verdict.OK, "The migrations, puzzles, font and wheel load."
    if not load_openings():
        yield (
            Verdict.WARNING,
            f"The computer has no stored openings, so starts slowly. {_REINSTALL}",
        )

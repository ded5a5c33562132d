"""`wordbot bench`: every strategy plays the same secrets."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

import typer
from rich import box
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table

from wordbot.engine.guessers import LingoGuesser, WheelGuesser
from wordbot.engine.guessers.lingo.guesser import LINGO_STRATEGIES
from wordbot.engine.guessers.parsing import MAX_LENGTH
from wordbot.engine.guessers.wheel.guesser import WHEEL_STRATEGIES
from wordbot.engine.lingo.length import DEFAULT_LINGO_LENGTH
from wordbot.engine.options import Kind
from wordbot.engine.refusals import Malformed
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.i18n import Message, Plural, _, ngettext, number
from wordbot.terminal.console import open_console
from wordbot.terminal.solver.playout import Costs, play_out

_STRATEGIES = {Kind.LINGO: LINGO_STRATEGIES, Kind.WHEEL: WHEEL_STRATEGIES}
_TITLES = {Kind.LINGO: Message("Lingo"), Kind.WHEEL: Message("Wheel")}
_UNITS = {Kind.LINGO: "guesses", Kind.WHEEL: "misses"}
_TOTALS = {Kind.LINGO: Message("Total guesses"), Kind.WHEEL: Message("Total misses")}


def read_strategies(kind: Kind, entries: Sequence[str]) -> list[str]:
    """The strategies named, or all of the game's if none is."""
    known = _STRATEGIES[kind]
    names = [name.strip().lower() for entry in entries for name in entry.split(",")]
    if unknown := [name for name in names if name not in known]:
        raise Malformed(
            "{game} has no strategy {typed}; choose from {strategies}.",
            game=_TITLES[kind],
            typed=repr(unknown[0]),
            strategies=", ".join(known),
        )
    return list(dict.fromkeys(names or known))


@dataclass(frozen=True)
class Bench:
    kind: Kind
    strategies: Sequence[str]
    length: int | None = None
    sample: int | None = None
    seed: int = 0
    hard: bool = False
    opener: str | None = None
    language: Language = ENGLISH

    def run(self, secrets: Sequence[str], valid: Sequence[str], *, as_json: bool) -> None:
        words = self._of_length(secrets)
        played = Random(self.seed).sample(words, min(self.sample or len(words), len(words)))
        tallies = self._play(words, valid, sorted(played))
        if as_json:
            typer.echo(json.dumps(self._report(len(words), tallies), indent=2))
        else:
            console = open_console()
            console.print(self._title(len(played), len(words)))
            console.print(self._table(tallies))

    def _of_length(self, secrets: Sequence[str]) -> list[str]:
        lengths = sorted({len(word) for word in secrets if len(word) <= MAX_LENGTH})
        if not lengths:
            raise Malformed(
                Plural(
                    "The list has no word of {n} letter or fewer.",
                    "The list has no word of {n} letters or fewer.",
                    MAX_LENGTH,
                )
            )
        if self.length and self.length not in lengths:
            raise Malformed(
                Plural(
                    "The list has no word of {n} letter, only of {lengths}.",
                    "The list has no word of {n} letters, only of {lengths}.",
                    self.length,
                    lengths=", ".join(map(str, lengths)),
                )
            )
        if self.length:
            lengths = [self.length]
        elif self.kind is Kind.LINGO:
            usual = len(self.opener) if self.opener else DEFAULT_LINGO_LENGTH
            lengths = [min(lengths, key=lambda length: abs(length - usual))]
        return [word for word in secrets if len(word) in lengths]

    def _play(
        self, words: Sequence[str], valid: Sequence[str], played: Sequence[str]
    ) -> dict[str, Costs]:
        console, tallies = open_console(stderr=True), {}
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        progress = Progress(
            *columns, console=console, redirect_stdout=False, auto_refresh=console.is_terminal
        )
        for strategy in self.strategies:
            guesser = self._guesser(words, valid, strategy)
            with progress:
                task = progress.add_task(f"{strategy:12}", total=len(played))
                tallies[strategy] = play_out(guesser, played, partial(progress.advance, task))
            progress.remove_task(task)
        return tallies

    def _guesser(
        self, words: Sequence[str], valid: Sequence[str], strategy: str
    ) -> LingoGuesser | WheelGuesser:
        if self.kind is Kind.WHEEL:
            return WheelGuesser(words, strategy, self.language)
        return LingoGuesser(words, valid, self.hard, self.opener, strategy, self.language)

    def _title(self, games: int, words: int) -> str:
        game = _TITLES[self.kind]
        return ngettext(
            "{game}: {games} on a list of {n} word",
            "{game}: {games} on a list of {n} words",
            words,
            game=_("{game}, hard mode", game=game) if self.hard else game,
            games=ngettext("{n} game", "{n} games", games),
        )

    def _table(self, tallies: dict[str, Costs]) -> Table:
        headers = (str(_TOTALS[self.kind]), _("Mean"), _("Worst"), _("Seconds"))
        numbers = (Column(header, justify="right") for header in headers)
        table = Table(_("Strategy"), *numbers, box=box.MARKDOWN, show_edge=False)
        best = min(tally.total for tally in tallies.values())
        for name, tally in tallies.items():
            cells = (
                number(tally.total),
                f"{tally.mean:.3f}",
                str(tally.worst),
                f"{tally.seconds:.1f}",
            )
            table.add_row(name, *cells, style="green" if tally.total == best else None)
        return table

    def _report(self, words: int, tallies: dict[str, Costs]) -> dict[str, object]:
        results = [
            {
                "strategy": name,
                "games": tally.games,
                "total": tally.total,
                "mean": round(tally.mean, 4),
                "worst": tally.worst,
                "seconds": round(tally.seconds, 2),
                "distribution": tally.games_by_cost,
            }
            for name, tally in tallies.items()
        ]
        rules = {"hard": self.hard, "opener": self.opener} if self.kind is Kind.LINGO else {}
        unit = _UNITS[self.kind]
        return {"game": self.kind, "unit": unit, "words": words, **rules, "results": results}

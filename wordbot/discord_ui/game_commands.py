"""`/lingo` and `/wheel`. Each command names its options and hands over to a shared handler."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from wordbot.discord_ui import playing
from wordbot.discord_ui.packs import complete_pack
from wordbot.discord_ui.reply import Interaction, Reply, answer
from wordbot.discord_ui.starting import start_command
from wordbot.engine import actions
from wordbot.engine.guessers.skill import Skill
from wordbot.engine.options import (
    MAX_COMPUTERS,
    MAX_LINGO_LENGTH,
    MIN_LENGTH,
    Kind,
    Pace,
    Picker,
    Rules,
    Turns,
)
from wordbot.engine.wedges import MAX_ROUNDS


class OneOf(app_commands.Transformer[Any]):
    """Offers an enum's lower-case values as choices."""

    def __init__(self, choices: type[StrEnum]) -> None:
        self._enum = choices

    @property
    def choices(self) -> list[app_commands.Choice[int | float | str]]:
        return [app_commands.Choice(name=member.value, value=member.value) for member in self._enum]

    async def transform(self, interaction: discord.Interaction[Any], value: str, /) -> StrEnum:
        return self._enum(value)


_SHARED_DESCRIPTIONS = {
    "rules": "classic (the default), or the television show",
    "picker": "Who picks the secret: the bot (the default) or me",
    "pace": "live (the default): minutes a turn; slow: 12 hours a turn",
    "bots": "Computer players to seat (default: 0)",
    "skill": "How well computer players play (default: normal)",
    "pack": "Play with one of this server's own packs",
}

lingo = app_commands.Group(name="lingo", description="Guess the word from clues")
wheel = app_commands.Group(name="wheel", description="Call letters to fill in the board")


@lingo.command(name="start", description="Start a game of Lingo here")
@app_commands.describe(
    length="Letters in the word (default: 5)",
    turns="rotate (the default): in order; open: anyone, any time; solo: only you",
    attempts="Guesses allowed in all (default: 0, unlimited)",
    hard="Every guess must use the letters found so far",
    first_letter="Give away the first letter",
    **_SHARED_DESCRIPTIONS,
)
@app_commands.autocomplete(pack=complete_pack)
async def _lingo_start(
    interaction: Interaction,
    length: Range[int, MIN_LENGTH, MAX_LINGO_LENGTH] | None = None,
    turns: Transform[Turns, OneOf(Turns)] | None = None,
    attempts: Range[int, 0, 100] | None = None,
    hard: bool | None = None,
    first_letter: bool | None = None,
    rules: Transform[Rules, OneOf(Rules)] | None = None,
    picker: Transform[Picker, OneOf(Picker)] | None = None,
    pace: Transform[Pace, OneOf(Pace)] | None = None,
    bots: Range[int, 0, MAX_COMPUTERS] | None = None,
    skill: Transform[Skill, OneOf(Skill)] | None = None,
    pack: str | None = None,
) -> None:
    given = {name: value for name, value in locals().items() if name != "interaction"}
    await answer(interaction, start_command, Kind.LINGO, **given)


@lingo.command(name="guess", description="Guess a word")
@app_commands.describe(word="Your guess")
async def _lingo_guess(interaction: Interaction, word: str) -> None:
    await answer(interaction, playing.guess_here, word)


@wheel.command(name="start", description="Open a game of Wheel here")
@app_commands.describe(
    length="Letters in the word (default: any)",
    misses="Misses allowed in all (default: 0, unlimited)",
    rounds="Rounds in the show (default: 3)",
    **_SHARED_DESCRIPTIONS,
)
@app_commands.autocomplete(pack=complete_pack)
async def _wheel_start(
    interaction: Interaction,
    rules: Transform[Rules, OneOf(Rules)] | None = None,
    length: Range[int, MIN_LENGTH, 20] | None = None,
    misses: Range[int, 0, 26] | None = None,
    rounds: Range[int, 1, MAX_ROUNDS] | None = None,
    bots: Range[int, 0, MAX_COMPUTERS] | None = None,
    skill: Transform[Skill, OneOf(Skill)] | None = None,
    picker: Transform[Picker, OneOf(Picker)] | None = None,
    pace: Transform[Pace, OneOf(Pace)] | None = None,
    pack: str | None = None,
) -> None:
    given = {name: value for name, value in locals().items() if name != "interaction"}
    await answer(interaction, start_command, Kind.WHEEL, **given)


@wheel.command(name="guess", description="Call a letter, or buy a vowel in the show")
@app_commands.describe(letter="One letter, A to Z")
async def _wheel_guess(interaction: Interaction, letter: str) -> None:
    await answer(
        interaction, playing.act_here, Kind.WHEEL, lambda r: actions.Guess(r.player, letter)
    )


@wheel.command(name="solve", description="Try the whole answer")
@app_commands.rename(text="answer")
@app_commands.describe(text="The word or phrase")
async def _wheel_solve(interaction: Interaction, text: str) -> None:
    await answer(interaction, playing.act_here, Kind.WHEEL, lambda r: actions.Solve(r.player, text))


def _add_action(
    group: app_commands.Group,
    name: str,
    description: str,
    make_action: Callable[[Reply], actions.Action],
) -> None:
    @group.command(name=name, description=description)
    async def command(interaction: Interaction) -> None:
        await answer(interaction, playing.act_here, Kind(group.name), make_action)


def _add_table_commands(group: app_commands.Group) -> None:
    _add_action(group, "begin", "Close the lobby and play", lambda r: actions.Begin(r.player))
    _add_action(group, "join", "Take a seat in this game", lambda r: actions.Join(r.player))
    _add_action(group, "leave", "Give up your seat", lambda r: actions.Leave(r.player))
    _add_action(group, "stop", "End the game and reveal the secret", playing.stop)

    @group.command(name="board", description="Bring the board back to the foot of the channel")
    async def board(interaction: Interaction) -> None:
        await answer(interaction, playing.repost_board, Kind(group.name))


_add_action(wheel, "spin", "Spin the wheel in the show", lambda r: actions.Spin(r.player))
_add_action(wheel, "pass", "Pass, once no consonants are left", lambda r: actions.Pass(r.player))
_add_table_commands(lingo)
_add_table_commands(wheel)

"""Challenges, from the wait for a word to the start of the game."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from sqlalchemy import func, select

from wordbot.database.errors import StorageError
from wordbot.engine.options import Kind
from wordbot.engine.registry import definition_of
from wordbot.engine.setup import read_picked_word
from wordbot.engine.words.language import ENGLISH
from wordbot.features.challenge.waiting import Challenge, WaitingChallenges
from wordbot.features.stats.stumpers import look_up_stumper
from wordbot.features.stats.tables import results
from wordbot.messaging.flood import CHALLENGES, FloodGate
from wordbot.play.games import GameService, Replacing
from wordbot.play.record import Record
from wordbot.runtime.app import App
from wordbot.runtime.places import Audience, Place


@dataclass(frozen=True)
class WonWord:
    """A word that beat the computer at its best in a DM, where no server's board can list it."""

    game_id: int
    kind: Kind
    word: str = field(repr=False)
    language: str = ENGLISH.code


class Challenges:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._waiting = app[WaitingChallenges]
        self._games = app[GameService]
        self._flood = app[FloodGate]

    async def wait_for_word(self, challenge: Challenge) -> Challenge:
        self._flood.admit(challenge.player, CHALLENGES)
        return await self._waiting.keep(challenge)

    async def offer_unlisted(self, challenge: Challenge, word: str) -> int | None:
        """Keep a word that the dictionary lacks, if the game can take one. Gives the offer's id."""
        if not definition_of(challenge.options).takes_unlisted_words:
            return None
        return (await self._waiting.keep(replace(challenge, word=word))).id

    async def replayable(self, player: int, place: Place) -> list[WonWord]:
        """Their words that won by DM and have yet to be played there. The newest is first."""
        if place.guild_id is None or place.audience is Audience.MEMBER:
            return []
        won_by_dm = results.c.guild_id.is_(None) & results.c.won
        newest = func.max(results.c.game_id)
        rows = await self._database.read(
            select(newest, results.c.kind, results.c.stumper)
            .where(results.c.player_id == player, results.c.stumper.is_not(None))
            .where((results.c.guild_id == place.guild_id) | won_by_dm)
            .group_by(results.c.kind, results.c.stumper)
            .having(func.count(results.c.guild_id) == 0)
            .order_by(newest.desc())
        )
        return [
            WonWord(game_id, Kind(kind), *await look_up_stumper(self._database, None, player, word))
            for game_id, kind, word in rows
        ]

    async def start(
        self,
        challenge: Challenge,
        text: str,
        cause_id: int,
        *,
        unlisted_ok: bool = False,
        replacing: Replacing | None = None,
    ) -> Record:
        options, lexicon = challenge.options, await self._games.library.lexicon(challenge.options)
        word = read_picked_word(text, options, lexicon, unlisted_ok=unlisted_ok)
        await self._games.require_free(challenge.place, replacing)
        self._flood.admit(challenge.player, CHALLENGES)
        record = await self._games.start(
            challenge.place,
            options,
            challenge.player,
            picked=word,
            cause_id=cause_id,
            replacing=replacing,
        )
        with suppress(StorageError):  # the game is saved, and the wait lapses by itself
            await self._waiting.drop(challenge.player)
        return record

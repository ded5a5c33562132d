"""Challenges, from the wait for a word to the start of the game."""

from contextlib import suppress
from dataclasses import replace

from wordbot.engine.registry import definition_of
from wordbot.engine.setup import read_picked_word
from wordbot.service.flood import CHALLENGES, FloodGate
from wordbot.service.games import GameService, Replacing
from wordbot.storage.challenges import Challenge, ChallengeStore, WonWord
from wordbot.storage.errors import StorageError
from wordbot.storage.games import Record
from wordbot.storage.places import Audience, Place


class Challenges:
    def __init__(self, store: ChallengeStore, games: GameService, flood: FloodGate) -> None:
        self._store = store
        self._games = games
        self._flood = flood

    async def wait_for_word(self, challenge: Challenge) -> Challenge:
        self._flood.admit(challenge.player, CHALLENGES)
        return replace(challenge, id=await self._store.keep(challenge, self._games.clock.now()))

    async def waiting_for_word(self, player: int) -> Challenge | None:
        return await self._store.waiting_for_word(player, self._games.clock.now())

    async def take_lapsed(self, player: int) -> Challenge | None:
        """Their challenge whose word never came, which is then forgotten."""
        return await self._store.take_lapsed(player, self._games.clock.now())

    async def offer_unlisted(self, challenge: Challenge, word: str) -> int | None:
        """Keep a word that the dictionary lacks, if the game can take one. Gives the offer's id."""
        if not definition_of(challenge.options).takes_unlisted_words:
            return None
        return await self._store.keep(replace(challenge, word=word), self._games.clock.now())

    async def offer(self, offer_id: int, player: int) -> Challenge | None:
        return await self._store.get(offer_id, player, self._games.clock.now())

    async def replayable(self, player: int, place: Place) -> list[WonWord]:
        """Their words that won by DM and have yet to be played before this audience."""
        if place.guild_id is None or place.audience is Audience.MEMBER:
            return []
        return await self._store.won_by_dm(player, place.guild_id)

    async def cancel(self, player: int) -> None:
        await self._store.drop(player)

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
            await self.cancel(challenge.player)
        return record

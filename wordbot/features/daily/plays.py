"""Who has played each day's word, and how they did."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime

from sqlalchemy import Connection, bindparam, case, insert, select, update

from wordbot.database.errors import Conflict, StorageError
from wordbot.engine.game import Game
from wordbot.engine.lingo.daily_summary import DailyPlay
from wordbot.engine.scores.practice import Practice
from wordbot.engine.words.language import ENGLISH
from wordbot.features.daily.card_versions import follow_play
from wordbot.features.daily.practice import why_practice
from wordbot.features.daily.streaks import carry_forward
from wordbot.features.daily.tables import (
    DIRECT_MESSAGES,
    IS_UNFINISHED,
    daily_plays,
    of_the_day,
    the_day,
)
from wordbot.features.members.tables import locales, names
from wordbot.features.stats.tables import results
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.play.tables import IS_LIVE, games
from wordbot.runtime.app import App
from wordbot.runtime.places import Audience, Place

_play = daily_plays.c
_ITS_RESULT = (results.c.game_id == _play.game_id) & (results.c.player_id == _play.player_id)
_ITS_NAME = (names.c.guild_id == _play.guild_id) & (names.c.player_id == _play.player_id)
_BY_GAME = select(daily_plays).where(_play.game_id == bindparam("game"))
_ADD = insert(daily_plays)
_CHANGE = update(daily_plays).where(_play.game_id == bindparam("game"))
_ANY = select(_play.day).where(of_the_day(daily_plays)).limit(1)
_READERS = (
    select(_play.player_id, locales.c.locale)
    .outerjoin_from(daily_plays, locales, locales.c.player_id == _play.player_id)
    .where(_play.guild_id == bindparam("guild"), _play.day >= bindparam("date"))
    .distinct()
    .order_by(_play.player_id)
)
_OWN = (
    select(_play.game_id, _play.language)
    .where(of_the_day(daily_plays), _play.player_id == bindparam("player"))
    .order_by(_play.game_id)
)
_COUNTS = _play.practice.is_(None)
_HAS_ENDED = select(~IS_LIVE).where(games.c.id == _play.game_id).scalar_subquery()
# A game that was set aside as unreadable has ended with no word to the daily.
_UNFINISHED = select(_play.game_id).where(
    _play.player_id == bindparam("player"), IS_UNFINISHED, ~_HAS_ENDED
)
_STANDING = case(
    (_play.practice == Practice.LATE, 2),
    (~_COUNTS, 3),
    (results.c.won, 0),
    (~results.c.won, 1),
    else_=2,
)
_PLAYS = (
    select(_play.player_id, case((_COUNTS, results.c.won.is_not(None)), else_=_HAS_ENDED))
    .add_columns(case((_COUNTS & results.c.won, results.c.effort)))
    .add_columns(names.c.name, _play.language, _play.practice)
    .select_from(daily_plays.outerjoin(names, _ITS_NAME).outerjoin(results, _ITS_RESULT))
    .where(of_the_day(daily_plays))
    .order_by(_STANDING, results.c.effort.nulls_last(), results.c.finished_at, _play.game_id)
)
_IS_THEIRS = _play.player_id.in_(bindparam("players", expanding=True))
_PLAYS_OF_SOME = _PLAYS.where(_IS_THEIRS)
_GAMES_OF_SOME = select(*_play["player_id", "language", "game_id"]).where(
    of_the_day(daily_plays), _IS_THEIRS
)


class DailyPlays:
    """In every method, a `guild_id` of None is a DM."""

    def __init__(self, app: App) -> None:
        self._database = app.database
        self._games = app[GameStore]
        self._clock = app.clock

    async def game_ids(self, guild_id: int | None, player: int, day: date) -> dict[str, int]:
        """By language, in the order that they opened them."""
        rows = await self._database.look_up(_OWN, the_day(guild_id, day) | {"player": player})
        return {row.language: row.game_id for row in rows}

    async def unfinished(self, player: int) -> list[int]:
        """Oldest first."""
        rows = await self._database.look_up(_UNFINISHED, {"player": player})
        return sorted(game_id for (game_id,) in rows)

    async def day_of(self, record: Record) -> date:
        return (await self.terms_of(record))[0]

    async def terms_of(self, record: Record) -> tuple[date, Practice | None]:
        """Its day, and why it does not count."""
        play = (await self._database.look_up(_BY_GAME, {"game": record.id}))[0]
        return play.day, Practice(play.practice) if play.practice else None

    async def create(self, guild_id: int | None, day: date, game: Game, now: datetime) -> Record:
        """Raises `Conflict` if the player already has a game for that day and language."""
        server, player, language = guild_id or DIRECT_MESSAGES, game.starter, game.options.language

        def create(connection: Connection) -> Record:
            own = connection.execute(_OWN, the_day(server, day) | {"player": player})
            if language in [row.language for row in own]:
                raise Conflict("That daily has been opened already.")
            play = {"player_id": player, "guild_id": server, "day": day, "language": language}
            play["practice"] = why_practice(connection, player, server, day)
            place = Place(None, guild_id or None, Audience.MEMBER)
            record = self._games.insert(connection, place, game, None, now)
            connection.execute(_ADD, play | {"game_id": record.id, "live": True})
            follow_play(connection, record)
            carry_forward(connection, server, player, day)
            return record

        return await self._database.transact(create, scope=server)

    async def note_opened(self, record: Record, cause_id: int) -> None:
        """Its player is looking at it, so results wait for them and a DM may be meant for it."""
        if not record.game.outcome:
            opened = {"game": record.id, "opened_at": self._clock.now(), "cause_id": cause_id}
            with suppress(StorageError):  # they have their board, and a guess will tell as much
                await self._database.write(_CHANGE, opened, durable=False)

    async def has_opened_since(self, guild_id: int | None, player: int, day: date) -> bool:
        theirs = select(_play.day).filter_by(player_id=player, guild_id=guild_id or DIRECT_MESSAGES)
        return bool(await self._database.value(theirs.where(_play.day >= day).limit(1)))

    async def any_on(self, guild_id: int, day: date) -> bool:
        return bool(await self._database.value(_ANY, the_day(guild_id, day)))

    async def readers(self, guild_id: int, since: date) -> dict[int, str]:
        """The locale of each member who has played there since then."""
        rows = await self._database.read(_READERS, the_day(guild_id, since))
        return {player: locale or ENGLISH.code for player, locale in rows}

    async def games(
        self, guild_id: int | None, day: date, players: Collection[int]
    ) -> dict[tuple[int, str], Game]:
        """By player and language."""
        key = the_day(guild_id, day) | {"players": list(players)}
        rows = await self._database.look_up(_GAMES_OF_SOME, key)
        whose = {game_id: (player, language) for player, language, game_id in rows}
        return {whose[record.id]: record.game for record in await self._games.get_all(whose)}

    async def of(
        self, guild_id: int | None, day: date, players: Collection[int] | None = None
    ) -> list[DailyPlay]:
        """The best first. With `players`, only theirs."""
        query = _PLAYS if players is None else _PLAYS_OF_SOME
        rows = await self._database.read(
            query, the_day(guild_id, day) | {"players": [*(players or ())]}
        )
        return [
            DailyPlay(player, bool(finished), guesses, name, language, why and Practice(why))
            for player, finished, guesses, name, language, why in rows
        ]

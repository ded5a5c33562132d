"""Challenges that have yet to start."""

from dataclasses import dataclass, field, replace
from datetime import timedelta

from sqlalchemy import Column, ColumnElement, Connection, Index, Text, delete, insert, select

from wordbot.database.driver import AnyRow
from wordbot.database.schema import (
    Moment,
    Number,
    control_id,
    member_id,
    required,
    server_id,
    table,
)
from wordbot.engine.challenge import USUAL_CHALLENGE
from wordbot.engine.options import Kind, Mode, Options
from wordbot.engine.skill import Skill
from wordbot.engine.words.language import ENGLISH
from wordbot.runtime.app import App
from wordbot.runtime.places import Audience, Place

KEPT_FOR = timedelta(hours=1)
_LAPSED_KEPT_FOR = timedelta(weeks=1)
"""So that a word which comes late can be told why it is not played."""


@dataclass(frozen=True)
class Challenge:
    player: int
    place: Place
    kind: Kind = USUAL_CHALLENGE
    skill: Skill = Skill.BEST
    word: str | None = field(default=None, repr=False)
    """An unlisted word that waits for "Try anyway". Without one, the challenge waits for a DM."""
    id: int | None = field(default=None, compare=False)
    """Set once it is stored."""
    language: str = ENGLISH.code
    cause_id: int | None = field(default=None, compare=False)
    """Of the interaction that began its wait."""

    @property
    def options(self) -> Options:
        return Options(self.kind, mode=Mode.CHALLENGE, skill=self.skill, language=self.language)


waiting = table(
    "waiting_challenges",
    control_id(),
    member_id(),
    server_id(nullable=True),
    required("channel_id", Number),
    required("kind", Text),
    required("skill", Text),
    Column("word", Text),
    required("expires_at", Moment),
    required("audience", Text),
    required("language", Text),
    Column("cause_id", Number),
    Index("waiting_challenges_by_player", "player_id"),
)
_LACKS_WORD = waiting.c.word.is_(None)


class WaitingChallenges:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._clock = app.clock

    async def keep(self, challenge: Challenge) -> Challenge:
        """Store it in place of the player's last of the same sort."""
        now, player = self._clock.now(), challenge.player
        same_sort = _LACKS_WORD if challenge.word is None else ~_LACKS_WORD
        old = (
            ((waiting.c.player_id == player) & same_sort)
            | (waiting.c.expires_at <= now - _LAPSED_KEPT_FOR)
            | ((waiting.c.expires_at <= now) & ~_LACKS_WORD)
        )
        own = "kind", "skill", "word", "language", "cause_id"
        row = {name: getattr(challenge, name) for name in own} | vars(challenge.place)

        def keep(connection: Connection) -> Challenge:
            connection.execute(delete(waiting).where(old))
            new = insert(waiting).values(player_id=player, expires_at=now + KEPT_FOR, **row)
            return replace(challenge, id=connection.scalar(new.returning(waiting.c.id)))

        return await self._database.transact(keep, scope=player)

    async def get(self, challenge_id: int, player: int) -> Challenge | None:
        return await self._find(player, waiting.c.id == challenge_id)

    async def for_word(self, player: int) -> Challenge | None:
        return await self._find(player, _LACKS_WORD)

    async def take_lapsed(self, player: int) -> Challenge | None:
        """Their challenge whose word never came, which is then forgotten."""
        lapsed = delete(waiting).where(_LACKS_WORD, waiting.c.expires_at <= self._clock.now())
        rows = await self._database.write(lapsed.filter_by(player_id=player).returning(waiting))
        return _challenge(rows[0]) if rows else None

    async def drop(self, player: int) -> None:
        await self._database.write(delete(waiting).filter_by(player_id=player))

    async def _find(self, player: int, condition: ColumnElement[bool]) -> Challenge | None:
        live = select(waiting).where(condition, waiting.c.expires_at > self._clock.now())
        rows = await self._database.look_up(live.filter_by(player_id=player))
        return _challenge(rows[0]) if rows else None


def _challenge(row: AnyRow) -> Challenge:
    place = Place(row.channel_id, row.guild_id, Audience(row.audience))
    rest = row.word, row.id, row.language, row.cause_id
    return Challenge(row.player_id, place, Kind(row.kind), Skill(row.skill), *rest)

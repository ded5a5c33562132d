"""Challenges that have yet to start, and words that could be played again in a server."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from wordbot.engine.challenge import USUAL_CHALLENGE
from wordbot.engine.options import Kind, Mode, Options
from wordbot.engine.skill import Skill
from wordbot.engine.words.language import ENGLISH
from wordbot.storage.database import Database
from wordbot.storage.driver import Row
from wordbot.storage.places import Audience, Place
from wordbot.storage.stumpers import SPELLINGS, spelt_stumper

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


@dataclass(frozen=True)
class WonWord:
    """A word that beat the computer at its best in a DM, where no server's board can list it."""

    game_id: int
    kind: Kind
    word: str = field(repr=False)
    language: str = ENGLISH.code


class ChallengeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(self, challenge: Challenge, now: datetime) -> int:
        """Store it in place of the player's last of the same sort, and return its id."""
        async with self._database.transaction(scope=challenge.player) as transaction:
            await transaction.execute(
                "DELETE FROM waiting_challenges"
                " WHERE expires_at + CASE WHEN word IS NULL THEN ? ELSE 0 END <= ?"
                " OR (player_id = ? AND (word IS NULL) = ?)",
                (
                    *(_LAPSED_KEPT_FOR.total_seconds(), now.timestamp()),
                    *(challenge.player, challenge.word is None),
                ),
            )
            ((challenge_id,),) = await transaction.execute_fetchall(
                "INSERT INTO waiting_challenges (player_id, guild_id, channel_id, kind, skill,"
                " word, expires_at, audience, language, cause_id)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                (
                    *(challenge.player, challenge.place.guild_id, challenge.place.channel_id),
                    *(challenge.kind, challenge.skill, challenge.word),
                    *((now + KEPT_FOR).timestamp(), challenge.place.audience),
                    *(challenge.language, challenge.cause_id),
                ),
            )
        return int(challenge_id)

    async def get(self, challenge_id: int, player: int, now: datetime) -> Challenge | None:
        rows = await self._database.read(
            "SELECT * FROM waiting_challenges WHERE id = ? AND player_id = ? AND expires_at > ?",
            (challenge_id, player, now.timestamp()),
        )
        return _challenge(rows[0]) if rows else None

    async def waiting_for_word(self, player: int, now: datetime) -> Challenge | None:
        rows = await self._database.read(
            "SELECT * FROM waiting_challenges"
            " WHERE player_id = ? AND word IS NULL AND expires_at > ?",
            (player, now.timestamp()),
        )
        return _challenge(rows[0]) if rows else None

    async def take_lapsed(self, player: int, now: datetime) -> Challenge | None:
        rows = await self._database.write(
            "DELETE FROM waiting_challenges"
            " WHERE player_id = ? AND word IS NULL AND expires_at <= ? RETURNING *",
            (player, now.timestamp()),
        )
        return _challenge(rows[0]) if rows else None

    async def won_by_dm(self, player: int, guild_id: int) -> list[WonWord]:
        """The newest first, without those that they have played in that server."""
        rows = await self._database.read(
            f"SELECT id, kind, stumper, {SPELLINGS}, json_extract(state, '$.options.language')"
            " FROM (SELECT max(game_id) AS id, kind, stumper FROM results"
            " WHERE player_id = ? AND stumper IS NOT NULL"
            " AND (guild_id = ? OR (guild_id IS NULL AND won))"
            " GROUP BY kind, stumper HAVING count(guild_id) = 0"
            ") AS words LEFT JOIN games USING (id) ORDER BY id DESC",
            (player, guild_id),
        )
        return [
            WonWord(game_id, Kind(kind), spelt_stumper(word, spellings), language or ENGLISH.code)
            for game_id, kind, word, spellings, language in rows
        ]

    async def drop(self, player: int) -> None:
        await self._database.write("DELETE FROM waiting_challenges WHERE player_id = ?", (player,))


def _challenge(row: Row) -> Challenge:
    place = Place(row["channel_id"], row["guild_id"], Audience(row["audience"]))
    kind, skill = Kind(row["kind"]), Skill(row["skill"])
    rest = row["word"], row["id"], row["language"], row["cause_id"]
    return Challenge(row["player_id"], place, kind, skill, *rest)

"""Which game a word sent by DM is for: the one that the member acted in last, if that is clear.

Times come from Discord's ids, which order a member's acts whichever process saw them.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache

from discord.utils import snowflake_time, time_snowflake
from sqlalchemy import Executable, bindparam, case, func, literal, select, union_all

from wordbot.database.schema import Number
from wordbot.engine.costs import would_give
from wordbot.engine.options import Pace
from wordbot.engine.play import may_move
from wordbot.features.challenge.waiting import Challenge, WaitingChallenges
from wordbot.features.daily.daily import Daily
from wordbot.features.daily.tables import daily_plays
from wordbot.features.daily.which_game import could_be_a_guess
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.play.tables import IS_LIVE, carried_players, games, moved_by_person, moves
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

_LOOK_BACK = timedelta(weeks=1)
_STALE = timedelta(hours=1)
"""After this long, what they did last says little about what they mean now."""
_AT_THE_TABLE = timedelta(minutes=10)
"""For how long after a move in a public game a word may be meant for their next turn."""
_JUST_ENDED = timedelta(minutes=1)
_MOST_CARRIED = 5


@dataclass(frozen=True)
class Target:
    what: Record | Challenge
    cause_id: int = 0
    """Of the member's last act there, if that is known."""
    only_looked: bool = False

    @property
    def race(self) -> Record | None:
        what = self.what
        return what if isinstance(what, Record) and what.game.flow.has_own_boards else None

    @property
    def language(self) -> str:
        what = self.what
        return what.language if isinstance(what, Challenge) else what.game.options.language


@dataclass(frozen=True)
class Targets:
    all: list[Target]
    """The likeliest first."""
    is_clear: bool
    missed_a_race: bool
    """Whether their last act was in a race that has only just ended."""


@dataclass(frozen=True)
class _Activity:
    record: Record
    cause_id: int
    """Of the member's last interaction or message there."""
    only_looked: bool
    """Whether that just opened a daily's board."""
    ended_at: datetime | None


async def targets_of(app: App, player: int, here: Place, text: str, message_id: int) -> Targets:
    now = snowflake_time(message_id)
    acts = await _activity_since(app, player, max(0, time_snowflake(now - _LOOK_BACK)))
    found = {}
    for act in acts:
        record = act.record
        is_fresh = act is acts[0] and now - snowflake_time(act.cause_id) < _AT_THE_TABLE
        if _is_private_move(record, player, here) or (
            is_fresh and await _could_be_next_move(app, record, player, text)
        ):
            found[record.id] = Target(record, act.cause_id, act.only_looked)
    assert here.channel_id is not None
    live = await app[GameStore].live_in(here.channel_id)
    for record in [*await app[Daily].unfinished(player, here), *filter(None, [live])]:
        found.setdefault(record.id, Target(record))
    targets = list(found.values())
    if waiting := await app[WaitingChallenges].for_word(player):
        targets.append(Target(waiting, waiting.cause_id or message_id))
    targets = sorted(_suited_to(text, targets), key=lambda target: target.cause_id, reverse=True)

    first = targets[0] if targets else None
    age = now - snowflake_time(first.cause_id if first else 0)
    is_clear = first is None or _is_clear(targets, player, here, age)
    missed_a_race = False
    if acts and (first is None or first.cause_id < acts[0].cause_id):
        last, game = acts[0], acts[0].record.game
        just_ended = last.ended_at is not None and app.clock.now() - last.ended_at < _JUST_ENDED
        missed_a_race = just_ended and game.begun and game.flow.has_own_boards
        # They have played something else since it asked, and its board is public.
        was_left = first and isinstance(first.what, Challenge) and first.what.place != here
        is_clear = is_clear and not (missed_a_race or was_left)
    return Targets(targets, is_clear, missed_a_race)


async def _activity_since(app: App, player: int, cause_id: int) -> list[_Activity]:
    """Their live games, the latest first, led by their very last even if that has ended.

    Being carried into a game by Play again counts.
    """
    rows = await app.database.read(_latest_acts(), {"player": player, "since": cause_id})
    return [
        _Activity(record, *facts)
        for game_id, *facts in rows
        if (record := await app[GameStore].get(game_id))
    ]


@cache
def _latest_acts() -> Executable:
    player, since = bindparam("player", type_=Number), bindparam("since", type_=Number)
    moved = select(moves.c.game_id, moves.c.cause_id, moves.c.cause_id.label("move"))
    looked = select(daily_plays.c.game_id, daily_plays.c.cause_id, literal(0))
    carried = select(carried_players.c.game_id).filter_by(player_id=player)
    carried = carried.order_by(carried_players.c.game_id.desc()).limit(_MOST_CARRIED)
    is_recent = moves.c.cause_id > since
    acts = union_all(
        moved.where(moved_by_person(player), is_recent),
        moved.where(moves.c.game_id.in_(carried), moves.c.version == 0, is_recent),
        looked.where(daily_plays.c.player_id == player, daily_plays.c.cause_id > since),
    ).subquery()
    # Grouped before the join, so that a game is read once and not for each move.
    last = func.max(acts.c.cause_id)
    only_looked = (last > func.max(acts.c.move)).label("only_looked")
    latest = select(acts.c.game_id, last.label("cause_id"), only_looked).group_by("game_id").cte()
    very_last = select(func.max(latest.c.cause_id)).correlate(None).scalar_subquery()
    is_last = (moves.c.game_id == games.c.id) & (moves.c.version == games.c.version)
    ended_at = case((~IS_LIVE, select(moves.c.made_at).where(is_last).scalar_subquery()))
    return (
        select(latest, ended_at)
        .join_from(latest, games, games.c.id == latest.c.game_id)
        .where(IS_LIVE | (latest.c.cause_id == very_last))
        .order_by(latest.c.cause_id.desc())
    )


def _is_private_move(record: Record, player: int, here: Place) -> bool:
    """Whether they could guess there with nobody else seeing the word."""
    game = record.game
    is_racer = game.flow.has_own_boards and player in game.seating
    return not game.outcome and (is_racer or record.place.channel_id in (None, here.channel_id))


async def _could_be_next_move(app: App, record: Record, player: int, text: str) -> bool:
    game = record.game
    if player not in game.seating or player not in game.movers or record.place.is_private_slot:
        return False
    return await is_legal_move(app, record, player, text)


async def is_legal_move(app: App, record: Record, player: int, text: str) -> bool:
    context = await app[GameService].context(record.game.options)
    return would_give(record.game, record.game.read(player, text), context) is not None


def _suited_to(text: str, targets: list[Target]) -> list[Target]:
    """A challenge or a daily takes only a word, and nobody guesses in a challenge under way."""
    in_channels = [t for t in targets if isinstance(t.what, Record) and t.what.place.channel_id]
    if len(text.split()) > 1 or not any(map(str.isalpha, text)):
        targets = in_channels
    elif in_channels and not could_be_a_guess(text):
        targets = [t for t in targets if t in in_channels or isinstance(t.what, Challenge)]
    takes_it = [
        t
        for t in targets
        if isinstance(t.what, Challenge) or not t.what.game.definition.computer_only
    ]
    return takes_it or targets


def _is_clear(targets: list[Target], player: int, here: Place, age: timedelta) -> bool:
    first, races = targets[0], [target.race.game for target in targets if target.race]
    racing = [game for game in races if player in game.seating.active]
    if first.race:
        is_only_use = len(targets) == 1 and may_move(first.race.game, player)
        return age < _STALE or is_only_use or (len(targets) == 1 and first.race.place == here)
    if isinstance(first.what, Challenge):
        if racing:
            return False
    elif first.what.place.channel_id not in (None, here.channel_id):
        return False  # the whole channel would see it
    elif any(game.begun and game.options.pace is not Pace.SLOW for game in racing):
        return False
    return len(targets) == 1 or (age < _STALE and not first.only_looked)

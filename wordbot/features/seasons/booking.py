"""Writing a season: a party's points, a void, and a guest's adoption."""

from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import timedelta
from functools import cache
from operator import attrgetter
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from wordbot.database.database import batches, save
from wordbot.database.schema import Number
from wordbot.engine.party.party import Party
from wordbot.engine.party.tally import Tally
from wordbot.engine.scores.season import Finish, Month, Ranks, finishes, month_for, total
from wordbot.features.seasons.reading import MEMBERS_BY_TOTAL, SEASON
from wordbot.features.seasons.tables import (
    CLOSE,
    of_the_season,
    season_scores,
    season_totals,
    seasons,
    the_season,
)
from wordbot.features.settings.servers import read_settings
from wordbot.features.void import Void
from wordbot.play.hooks import GameEnd
from wordbot.play.tables import moves
from wordbot.runtime.jobs import AT_ONCE

_AFTER_THE_PODIUM = timedelta(seconds=30)

_STARTED_AT = select(moves.c.made_at).filter_by(game_id=bindparam("game"), version=0)
_PLAYERS = bindparam("players", type_=Number, expanding=True)
_SCORES = select(season_scores).where(
    of_the_season(season_scores), season_scores.c.player_id.in_(_PLAYERS)
)
_DROP_TOTALS = delete(season_totals).where(
    of_the_season(season_totals), season_totals.c.player_id.in_(_PLAYERS)
)
_IN_THE_GAMES = season_scores.c.game_id.in_(bindparam("games", expanding=True))
_FINISHES = select(*season_scores.c["game_id", "player_id", *Finish._fields]).where(_IN_THE_GAMES)
_DROP_SCORES = delete(season_scores).filter_by(player_id=bindparam("player")).where(_IN_THE_GAMES)
_SET_SCORE = update(season_scores).filter_by(
    game_id=bindparam("game"), player_id=bindparam("player")
)


def book_party(connection: Connection, end: GameEnd) -> None:
    record, party, guild_id = end.record, end.record.game.contest, end.record.place.guild_id
    if not (guild_id and isinstance(party, Party)):
        return
    placed = finishes(end.results, party.played_by, party.called_off_by, party.passengers)
    if not placed:
        return
    calendar = read_settings(connection, guild_id).calendar
    started_at = connection.execute(_STARTED_AT, {"game": record.id}).scalar_one()
    month = month_for(started_at, end.now, calendar)
    if _is_closed(connection, guild_id, month):
        month = Month.of(calendar.today(end.now))
    key, season = the_season(guild_id, month), {"guild_id": guild_id, "month": str(month)}

    earlier = _scores(connection, guild_id, str(month), placed)
    points = {player: [row["points"] for row in earlier[player]] for player in placed}
    old = {player: total(points[player]) for player in placed if points[player]}
    worth = {finish: finish.points for finish in set(placed.values())}  # a large tie's is dear
    new = {player: total([*points[player], worth[placed[player]]]) for player in placed}
    members = Counter({row.points: row[1] for row in connection.execute(MEMBERS_BY_TOTAL, key)})
    before, after = Ranks(members), Ranks(members - Counter(old.values()) + Counter(new.values()))
    rows = []
    for player, finish in placed.items():
        tally = party.tallies.get(player, Tally())
        rows.append(
            {"game_id": record.id, "player_id": player, **season, "finished_at": end.now}
            | {"format": party.format.type, "score": tally.points, "fastest": tally.fastest_seconds}
            | {**finish._asdict(), "points": worth[finish]}
            | {"old_total": old.get(player, 0), "new_total": new[player]}
            | {"old_rank": before.of(old[player]) if player in old else None}
            | {"new_rank": after.of(new[player])}
        )
    connection.execute(insert(season_scores), rows)
    _recount(connection, guild_id, str(month), placed)
    save(connection, seasons, [season])
    due_at = max(calendar.end_of(month.last), end.now + _AFTER_THE_PODIUM)
    CLOSE.schedule(connection, due_at, guild_id=guild_id, key=str(month))


def void_scores(connection: Connection, void: Void) -> None:
    """Takes the member out of those parties, and moves the others up."""
    guild_id, player = void.guild_id, void.player
    theirs = select(season_scores).filter_by(player_id=player, guild_id=guild_id)
    gone = {r.game_id: r._asdict() for r in connection.execute(theirs) if r.game_id in void.games}
    changed = {row["month"]: {player} for row in gone.values()}
    points_for = cache(attrgetter("points"))  # a large tie's are dear
    for game_ids in batches(list(gone)):
        connection.execute(_DROP_SCORES, {"games": game_ids, "player": player})
        moved = []
        for game_id, other, *finish in connection.execute(_FINISHES, {"games": game_ids}):
            old = Finish(*finish)
            if (new := old.without(_finish(gone[game_id]))) != old:
                figures = {"place": new.place, "tied": new.tied, "points": points_for(new)}
                moved.append({"game": game_id, "player": other} | figures)
                changed[gone[game_id]["month"]].add(other)
        if moved:
            connection.execute(_SET_SCORE, moved)
    for month, players in changed.items():
        _recount(connection, guild_id, month, players)
        CLOSE.schedule(connection, AT_ONCE, guild_id=guild_id, key=month)


def merge_seasons(connection: Connection, guest_id: int, guild_id: int) -> None:
    """A month that the server has too keeps the server's post, or its lack of one."""
    own = select(seasons.c.month).filter_by(guild_id=guild_id).correlate(None)
    connection.execute(delete(seasons).filter_by(guild_id=guest_id).where(seasons.c.month.in_(own)))
    connection.execute(update(season_scores).filter_by(guild_id=guest_id).values(guild_id=guild_id))
    totals = delete(season_totals).filter_by(guild_id=guest_id)
    taken = connection.execute(totals.returning(*season_totals.c["month", "player_id"]))
    for month, player in taken.all():
        _recount(connection, guild_id, month, [player])


def _is_closed(connection: Connection, guild_id: int, month: Month) -> bool:
    return any(row.closed for row in connection.execute(SEASON, the_season(guild_id, month)).all())


def _finish(row: dict[str, Any]) -> Finish:
    return Finish(*(row[name] for name in Finish._fields))


def _scores(
    connection: Connection, guild_id: int, month: str, players: Collection[int]
) -> defaultdict[int, list[dict[str, Any]]]:
    by_player = defaultdict(list)
    for row in connection.execute(_SCORES, the_season(guild_id, month) | {"players": [*players]}):
        by_player[row.player_id].append(row._asdict())
    return by_player


def _recount(connection: Connection, guild_id: int, month: str, players: Collection[int]) -> None:
    connection.execute(_DROP_TOTALS, the_season(guild_id, month) | {"players": [*players]})
    totals = [
        {
            "player_id": player,
            "guild_id": guild_id,
            "month": month,
            "points": total([row["points"] for row in rows]),
            "parties": len(rows),
            "wins": sum(_finish(row).is_win for row in rows),
            "best_score": max(row["score"] for row in rows),
            "fastest": min((r["fastest"] for r in rows if r["fastest"] is not None), default=None),
        }
        for player, rows in _scores(connection, guild_id, month, players).items()
    ]
    save(connection, season_totals, totals)

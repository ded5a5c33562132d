"""Taking a member's results away, and moving up those whom they beat in a party."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Table,
    bindparam,
    delete,
    select,
    tuple_,
    update,
)

from wordbot.database.database import save
from wordbot.engine.contest import Placing, Result
from wordbot.engine.definition import Definition
from wordbot.engine.game import Game
from wordbot.engine.party.career import Career
from wordbot.engine.party.party import Party
from wordbot.engine.party.rules import PartyRules
from wordbot.engine.party.tally import Tally
from wordbot.engine.registry import definitions
from wordbot.engine.scores.figures import MEDALS
from wordbot.engine.scores.totals import (
    ALL_GAMES,
    Period,
    Totals,
    guesses_to_win,
    scores_for,
    totals_for,
)
from wordbot.features.stats.stumpers import remove_stumpers
from wordbot.features.stats.tables import (
    careers,
    delete_own,
    honours,
    lingo_wins,
    results,
    skills,
    standings,
    totals,
)
from wordbot.features.void import Void
from wordbot.play.states import load_game
from wordbot.play.tables import games


class Booked(NamedTuple):
    """A row of `results`."""

    game_id: int
    definition: Definition[Any]
    result: Result
    day: date


def games_with_results(guild_id: int, player: int, since: date | None) -> Select[int]:
    """The ids of those that a void from that day on would take from the member."""
    kinds = [each.key for each in definitions()]
    theirs = select(results.c.game_id).filter_by(player_id=player, guild_id=guild_id)
    theirs = theirs.where(tuple_(*results.c["kind", "rules", "mode"]).in_(kinds))
    if since is None:
        return theirs
    day, midnight = results.c.counted_on, datetime.combine(since, time(), UTC)
    return theirs.where((day >= since) | (day.is_(None) & (results.c.finished_at >= midnight)))


def _results_of(connection: Connection, guild_id: int, player: int) -> list[Booked]:
    """Oldest first."""
    return _read(connection, (results.c.player_id == player) & (results.c.guild_id == guild_id))


def _read(connection: Connection, which: ColumnElement[bool]) -> list[Booked]:
    known: dict[tuple[str, ...], Definition[Any]] = {each.key: each for each in definitions()}
    in_order = select(results).where(which).order_by(results.c.finished_at, results.c.game_id)
    found = []
    for row in connection.execute(in_order):
        if definition := known.get((row.kind, row.rules, row.mode)):
            placing = Placing(row.place, row.field_size) if row.place else None
            figures = row.won, row.effort, row.winnings, row.against_computer, row.ranked
            result = Result(row.player_id, *figures, row.stumper, placing)
            finished_at: datetime = row.finished_at
            day = row.counted_on or finished_at.date()  # the earliest results had no day
            found.append(Booked(row.game_id, definition, result, day))
    return found


def void_results(connection: Connection, void: Void) -> None:
    guild_id, player = void.guild_id, void.player
    who = {"player_id": player, "guild_id": guild_id}
    theirs = _results_of(connection, guild_id, player)
    if not (gone := [booked for booked in theirs if booked.game_id in void.games]):
        return
    ids = [{"game": booked.game_id} for booked in gone]
    for table in (results, skills):
        one = delete(table).filter_by(player_id=player, game_id=bindparam("game"))
        connection.execute(one, ids)
    _rank(connection, guild_id, gone, -1)
    wins = Counter(guesses_to_win(booked.definition, booked.result) for booked in gone)
    fewer = [who | {"guesses": guesses, "wins": -n} for guesses, n in wins.items() if guesses]
    save(connection, lingo_wins, fewer, ("wins",))
    words = [
        {"player_id": player, "venue": guild_id, "board": definition.name}
        | {"period": period.key(day), "score": result.effort, "word": result.stumper}
        for _id, definition, result, day in gone
        if result.stumper
        for period in Period
    ]
    remove_stumpers(connection, words)
    new_winners = set[int]()
    for booked in gone:
        if found := _party(connection, booked):
            _void_party(connection, guild_id, booked, *found)
            new_winners |= _move_up(connection, guild_id, booked, *found)
    # A score may have no game to its name, where points come with each move.
    connection.execute(delete_own(standings, who).filter_by(score=0, games=0))
    _drop_empty(connection, who, lingo_wins, "wins")
    left = [booked for booked in theirs if booked.game_id not in void.games]
    _recount_totals(connection, who, left, {name for b in gone for name in _names(b)})
    for winner in sorted(new_winners):
        own = _results_of(connection, guild_id, winner)
        _recount_totals(connection, who | {"player_id": winner}, own, {PartyRules.name, ALL_GAMES})
    if any(booked.definition.name == PartyRules.name for booked in gone):
        _recount_career(connection, who, left)


def _names(booked: Booked) -> tuple[str, ...]:
    return totals_for(booked.definition)


def _rank(connection: Connection, guild_id: int, some: Sequence[Booked], sign: int) -> None:
    """Add those results to the leaderboards, or take them off."""
    entries = [
        {"player_id": result.player, "guild_id": guild_id, "period": period.key(day)}
        | {"board": board, "score": sign * score, "games": sign}
        for _id, definition, result, day in some
        for board, score in scores_for(definition, result).items()
        for period in Period
    ]
    save(connection, standings, entries, adding=("score", "games"))


def _drop_empty(connection: Connection, who: dict[str, int], table: Table, count: str) -> None:
    connection.execute(delete_own(table, who).where(table.c[count] <= 0))


def _recount_totals(
    connection: Connection, who: dict[str, int], left: Sequence[Booked], names: set[str]
) -> None:
    """From the results that are left, since a streak or a best cannot be subtracted."""
    figures = defaultdict[str, Totals](Totals)
    for booked in left:
        for name in names.intersection(_names(booked)):
            figures[name] = figures[name].after(booked.result)
    connection.execute(delete_own(totals, who).where(totals.c.game.in_(names)))
    save(connection, totals, [who | {"game": name} | vars(each) for name, each in figures.items()])


def _party(connection: Connection, booked: Booked) -> tuple[Game, Party] | None:
    if booked.definition.name != PartyRules.name:
        return None
    try:
        game = load_game(
            connection.scalars(select(games.c.state).filter_by(id=booked.game_id)).one()
        )
    except ValueError:  # one unreadable game must not keep the rest from being voided
        return None
    return (game, game.contest) if isinstance(game.contest, Party) else None


def _medals(game: Game, party: Party, result: Result) -> list[str]:
    """By its stored place, which an earlier void may have raised."""
    podium, player = party.medals(game.seating), result.player
    has_scored = player in podium or (podium and party.points(player) and not party.deals_teams)
    medal = result.placing and has_scored and MEDALS.get(result.placing.rank)
    return [medal] if medal else []


def _honour(
    connection: Connection, guild_id: int, player: int, names: list[str], times: int
) -> None:
    who = {"player_id": player, "guild_id": guild_id}
    save(
        connection, honours, [who | {"honour": name, "times": times} for name in names], ("times",)
    )
    _drop_empty(connection, who, honours, "times")


def _void_party(
    connection: Connection, guild_id: int, booked: Booked, game: Game, party: Party
) -> None:
    if booked.result.placing:
        player = booked.result.player
        awards = [
            award.feat.value for award in party.awards(game.seating) if player in award.players
        ]
        _honour(connection, guild_id, player, _medals(game, party, booked.result) + awards, -1)


def _move_up(
    connection: Connection, guild_id: int, gone: Booked, game: Game, party: Party
) -> set[int]:
    """Gives those who have now won it. A team keeps its place, which was earned by others too."""
    if not gone.result.placing or party.deals_teams:
        return set()
    behind = (results.c.game_id == gone.game_id) & (results.c.place > gone.result.placing.rank)
    winners = set()
    for old in _read(connection, behind):
        player, placing = old.result.player, old.result.placing
        assert placing
        place = placing.rank - 1
        won = place == 1 and party.tallies.get(player, Tally()).solves > 0
        new = replace(old.result, won=won, placing=placing._replace(rank=place))
        row = update(results).filter_by(game_id=gone.game_id, player_id=player)
        connection.execute(row.values(place=place, won=won))
        if place in MEDALS:
            _honour(connection, guild_id, player, _medals(game, party, old.result), -1)
            _honour(connection, guild_id, player, _medals(game, party, new), 1)
        if won:
            _rank(connection, guild_id, [old], -1)
            _rank(connection, guild_id, [old._replace(result=new)], 1)
            winners.add(player)
    return winners


def _recount_career(connection: Connection, who: dict[str, int], left: Sequence[Booked]) -> None:
    career = Career()
    for booked in left:
        if (found := _party(connection, booked)) and who["player_id"] in found[1].tallies:
            career = career.after(found[1].tallies[who["player_id"]])
    connection.execute(delete_own(careers, who))
    if career != Career():
        figures = {"rounds": career.rounds, "points": career.points, "fastest": career.fastest}
        save(connection, careers, [who | figures])

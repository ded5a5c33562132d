"""Taking a member's results away, and moving up those whom they beat in a party."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, time
from itertools import chain, product
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Table,
    bindparam,
    delete,
    select,
    true,
    tuple_,
    update,
)

from wordbot.database.database import batches, save
from wordbot.engine.contest import Placing, Result
from wordbot.engine.definition import Definition
from wordbot.engine.game import Game
from wordbot.engine.party.career import Career
from wordbot.engine.party.party import Party
from wordbot.engine.party.rules import PartyRules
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
from wordbot.engine.seats.seating import is_computer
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
from wordbot.play.forgetting import is_stand_in
from wordbot.play.states import load_game
from wordbot.play.tables import games

_STATES = select(*games.c["id", "state"]).where(games.c.id.in_(bindparam("games", expanding=True)))
_OF_THE_GAME = update(results).filter_by(game_id=bindparam("game"))
_MOVE_UP = _OF_THE_GAME.where(results.c.place > bindparam("behind")).values(
    place=results.c.place - 1, won=False
)
_WIN = _OF_THE_GAME.filter_by(player_id=bindparam("winner")).values(won=True)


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
    return theirs.where(counted_since(since))


def counted_since(since: date | None) -> ColumnElement[bool]:
    if since is None:
        return true()
    day, midnight = results.c.counted_on, datetime.combine(since, time(), UTC)
    return (day >= since) | (day.is_(None) & (results.c.finished_at >= midnight))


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
    new_winners = _void_parties(connection, guild_id, gone)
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
    scores = defaultdict[tuple[int, str, str], list[int]](list)
    for _id, definition, result, day in some:
        for (board, score), period in product(scores_for(definition, result).items(), Period):
            scores[result.player, board, period.key(day)].append(score)
    # One change to each row, since PostgreSQL would go through all its earlier ones every time.
    entries = [
        {"player_id": player, "guild_id": guild_id, "period": period}
        | {"board": board, "score": sign * sum(each), "games": sign * len(each)}
        for (player, board, period), each in scores.items()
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


def _parties(
    connection: Connection, some: Sequence[Booked]
) -> Iterator[list[tuple[Booked, Game, Party]]]:
    """Those that are parties, a batch at a time."""
    for batch in batches([each for each in some if each.definition.name == PartyRules.name]):
        rows = connection.execute(_STATES, {"games": [booked.game_id for booked in batch]})
        states, found = {row.id: row.state for row in rows}, []
        for booked in batch:
            with suppress(ValueError):  # an unreadable game must not keep the rest from a void
                game = load_game(states[booked.game_id])
                if isinstance(game.contest, Party):
                    found.append((booked, game, game.contest))
        yield found


def _medals(game: Game, party: Party, result: Result) -> list[str]:
    """By its stored place, which an earlier void may have raised."""
    place = party.medals(game.seating, {result.player: _place(result)}).get(result.player)
    return [MEDALS[place]] if place else []


def _is_held(game: Game, party: Party, voided: Result, others: Sequence[Booked]) -> bool:
    """Whether a teammate is left in that place. A computer or a forgotten one has no result."""
    left = {booked.result.player for booked in others}
    side = party.side_of(voided.player, game.seating)
    return any(player in left or is_computer(player) or is_stand_in(player) for player in side)


def _void_parties(connection: Connection, guild_id: int, gone: Sequence[Booked]) -> set[int]:
    """Gives those who have now won one."""
    gained = defaultdict[int, Counter[str]](Counter)
    vacated, before, after = [], [], []
    for batch in _parties(connection, [booked for booked in gone if booked.result.placing]):
        podiums = _near_podiums(connection, [booked.game_id for booked, *_ in batch])
        for (game_id, _definition, voided, _day), game, party in batch:
            awards = [
                a.feat.value for a in party.awards(game.seating) if voided.player in a.players
            ]
            gained[voided.player].subtract(_medals(game, party, voided) + awards)
            if _is_held(game, party, voided, podiums[game_id]):
                continue
            vacated.append({"game": game_id, "behind": _place(voided)})
            for old in podiums[game_id]:
                if _place(old.result) > _place(voided):
                    new = _moved_up(game, party, old.result)
                    gained[new.player].subtract(_medals(game, party, old.result))
                    gained[new.player].update(_medals(game, party, new))
                    if new.won:
                        before.append(old)
                        after.append(old._replace(result=new))
    if vacated:
        connection.execute(_MOVE_UP, vacated)
    if after:
        connection.execute(_WIN, [{"game": b.game_id, "winner": b.result.player} for b in after])
    _rank(connection, guild_id, before, -1)
    _rank(connection, guild_id, after, 1)
    for player, counts in gained.items():
        who = {"player_id": player, "guild_id": guild_id}
        if rows := [who | {"honour": name, "times": n} for name, n in counts.items() if n]:
            save(connection, honours, rows, ("times",))
            _drop_empty(connection, who, honours, "times")
    return {booked.result.player for booked in after}


def _near_podiums(connection: Connection, game_ids: list[int]) -> dict[int, list[Booked]]:
    """For each of those parties, the results that have a medal or are one place short of it."""
    near = results.c.game_id.in_(game_ids) & (results.c.place <= max(MEDALS) + 1)
    by_game: dict[int, list[Booked]] = {game_id: [] for game_id in game_ids}
    for booked in _read(connection, near):
        by_game[booked.game_id].append(booked)
    return by_game


def _place(result: Result) -> int:
    assert result.placing
    return result.placing.rank


def _moved_up(game: Game, party: Party, old: Result) -> Result:
    assert old.placing
    place = old.placing.rank - 1
    won = place == 1 and party.would_win(old.player, game.seating)
    return replace(old, won=won, placing=old.placing._replace(rank=place))


def _recount_career(connection: Connection, who: dict[str, int], left: Sequence[Booked]) -> None:
    career = Career()
    for _booked, _game, party in chain.from_iterable(_parties(connection, left)):
        if tally := party.tallies.get(who["player_id"]):
            career = career.after(tally)
    connection.execute(delete_own(careers, who))
    if career != Career():
        figures = {"rounds": career.rounds, "points": career.points, "fastest": career.fastest}
        save(connection, careers, [who | figures])

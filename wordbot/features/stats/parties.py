"""Each member's record at parties: what awards are worked out from, and what they won."""

from dataclasses import replace

from sqlalchemy import Connection, bindparam, func, select

from wordbot.database.database import save
from wordbot.database.driver import Rows
from wordbot.database.schema import Number
from wordbot.engine.game import Game
from wordbot.engine.party.career import Career
from wordbot.engine.party.party import Party
from wordbot.engine.party.rules import PartyRules
from wordbot.engine.scores.figures import MEDALS
from wordbot.features.stats.tables import careers, honours, totals
from wordbot.play.hooks import GameEnd
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

_IS_SAME = (careers.c.player_id == totals.c.player_id) & (careers.c.venue == totals.c.venue)
_CAREERS = (
    select(totals.c.player_id, *careers.c["rounds", "points", "fastest"], totals.c.best_winnings)
    .select_from(totals.outerjoin(careers, _IS_SAME))
    .where(
        totals.c.player_id.in_(bindparam("players", expanding=True)),
        totals.c.venue == func.coalesce(bindparam("guild", type_=Number), totals.c.player_id),
        totals.c.game == PartyRules.name,
    )
)


def _careers(rows: Rows) -> dict[int, Career]:
    return {
        player: Career(rounds or 0, points or 0, fastest, best)
        for player, rounds, points, fastest, best in rows
    }


async def give_awards(app: App, place: Place, game: Game) -> Game:
    party = game.contest
    if not (isinstance(party, Party) and party.tallies):
        return game
    who = {"players": game.seating.people, "guild": place.guild_id}
    before = _careers(await app.database.look_up(_CAREERS, who))
    return replace(game, contest=party.with_awards(game.seating, before))


def book_party(connection: Connection, end: GameEnd) -> None:
    party, guild_id = end.record.game.contest, end.record.place.guild_id
    if not isinstance(party, Party):
        return
    results = [result for result in end.results if result.player in party.tallies]
    players = [result.player for result in results]
    before = _careers(connection.execute(_CAREERS, {"players": players, "guild": guild_id}).all())
    rows = []
    for player in players:
        career = before.get(player, Career()).after(party.tallies[player])
        figures = {"rounds": career.rounds, "points": career.points, "fastest": career.fastest}
        rows.append({"player_id": player, "guild_id": guild_id} | figures)
    save(connection, careers, rows)

    seating, placed = end.record.game.seating, {r.player for r in results if r.placing}
    won = [(player, MEDALS[place]) for player, place in party.medals(seating).items()]
    won += [(p, award.feat.value) for award in party.awards(seating) for p in award.players]
    row = {"guild_id": guild_id, "times": 1}
    entries = [row | {"player_id": p, "honour": honour} for p, honour in won if p in placed]
    save(connection, honours, entries, adding=("times",))

"""A whole party through the bot's path for a move, with no Discord."""

from tests.harness.parts import StoppedClock
from tests.harness.racing import try_of
from tests.harness.tables import ANN
from wordbot.engine.actions import Begin, Tick
from wordbot.play.games import GameService
from wordbot.runtime.outages import Outages


async def party_played(app, place, options):
    """Ann solves each round at once. Gives the rounds. `app` is from `app_on`."""
    app[Outages].go_online()  # or every break would count as downtime
    games = app[GameService]
    record = await games.act(await games.start(place, options, ANN), Begin(ANN))
    rounds = [record.game.contest.race, *record.game.contest.upcoming]
    while not (game := record.game).outcome:
        if game.contest.is_running:
            for secret in game.contest.secrets:
                record = await games.act(record, try_of(game, ANN, secret.text))
        else:
            app[StoppedClock].set(game.due)
            record = await games.act(record, Tick())
    assert game.contest.tallies[ANN].solves == len(rounds)
    return rounds

"""What a release has that its recording lacks."""

from tests.harness.stored import stored_games
from tests.release.frozen import RELEASES, read
from tests.release.server import kinds_posted
from wordbot.engine.registry import definitions

_MAY_BE_EMPTY = {
    "leftovers",  # once the bot has caught up
    "state_patches",  # unless a large game is in play
    "daily_computer",  # but for a day's last hour
    "split_packs",  # unless the database was upgraded
}


def find(server):
    world = server.world
    records = [server.frozen, *(read(release, "server") for release in RELEASES)]
    posted = {kind.split(":")[0] for frozen in records for kind in kinds_posted(frozen)}
    gaps = [
        f"a control for {name}" for name in sorted(set(world.env.bot.features.handlers) - posted)
    ]
    for table in set(world.storage.tables()) - _MAY_BE_EMPTY:
        if not world.sql(f"SELECT 1 FROM {table}"):
            gaps.append(f"a row in {table}")
    games = stored_games(world.sql).values()
    live = {(game.definition.name, game.begun) for game in games if not game.outcome}
    for definition in definitions():
        if (definition.name, True) not in live:
            gaps.append(f"{definition.name} in play")
        if definition.has_lobby and (definition.name, False) not in live:
            gaps.append(f"a lobby of {definition.name}")
    return gaps

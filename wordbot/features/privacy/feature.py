from wordbot.features.feature import Feature, Topic, simple_command
from wordbot.features.games.boards.boards import Boards
from wordbot.features.privacy import commands
from wordbot.features.privacy.guests import KEPT_WITHOUT_PLAY, adopt, date_guest_erasure
from wordbot.features.privacy.privacy import Privacy
from wordbot.features.settings.servers import ERASE_SERVER, Servers
from wordbot.i18n import N_, Message
from wordbot.messaging.places import is_user_installable
from wordbot.messaging.reply import Client
from wordbot.messaging.tokens import DROP_TOKENS, drop_tokens
from wordbot.play.store import GameStore
from wordbot.runtime.app import App

_GUEST_HELP = Topic(
    "groups",
    Message("Group DMs"),
    [
        Message(
            "Add me to your account to play in any group DM, or in a server that lacks me. "
            "Your friends need only tap the buttons."
        ),
        Message(
            "There I can only post for a quarter of an hour after a tap. Then the game waits "
            "for the next one, and nobody loses a turn that they couldn't see."
        ),
        Message(
            "Each such place has its own daily, stats and leaderboard, which I erase after "
            "{days} days without play.",
            days=KEPT_WITHOUT_PLAY.days,
        ),
    ],
    position=50,
    is_offered=is_user_installable,
)

_HELP = Topic(
    "privacy",
    Message("Preferences and privacy"),
    [
        Message("`/wordbot preferences`: high contrast, text-only boards, no turn pings."),
        Message(
            "I store your Discord id with your moves and results, and your display name in "
            "each server or group where you play. I never store your chat."
        ),
        Message("`/wordbot export-my-data` gives you a copy, and `/wordbot forget-me` deletes it."),
    ],
    position=60,
)


async def _catch_up(app: App) -> None:
    app.scheduler.start("emptying the log", app[Privacy].empty_log)
    present = {guild.id for guild in app[Client].guilds}
    await adopt(app, present)
    for guild_id in await app[Privacy].reconcile_servers(present):
        await _close_games_of(app, guild_id)


async def _joined(app: App, guild_id: int) -> None:
    await adopt(app, [guild_id])
    await app[Servers].note_present([guild_id])


async def _left(app: App, guild_id: int) -> None:
    await app[Servers].note_removed(guild_id, app.clock.now())
    await _close_games_of(app, guild_id)


async def _close_games_of(app: App, guild_id: int) -> None:
    for game_id in await app[GameStore].live_in_guild(guild_id):
        await app[Boards].close(game_id)


PRIVACY = Feature(
    member_commands=[
        simple_command(
            "export-my-data", N_("Get a copy of all that is stored about you"), commands.export_data
        ),
        simple_command(
            "forget-me", N_("Delete all that is stored about you"), commands.confirm_forgetting
        ),
    ],
    controls=[commands],
    help_topics=[_GUEST_HELP, _HELP],
    jobs={
        DROP_TOKENS: drop_tokens,
        ERASE_SERVER: lambda app, due: app[Privacy].erase_when_expired(due),
    },
    on_move=date_guest_erasure,
    on_catch_up=_catch_up,
    on_server_joined=_joined,
    on_server_left=_left,
)

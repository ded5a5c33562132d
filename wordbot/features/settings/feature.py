from wordbot.features.feature import Feature, Topic, simple_command
from wordbot.features.settings import panel
from wordbot.features.settings.servers import Servers, ServerSettings
from wordbot.i18n import N_, Message

_HELP = Topic(
    "admins",
    Message("For admins"),
    [
        Message(
            "`/wordbot-admin settings`: time zone, daily channel, game channels, turn "
            "length, default options, and a pack for all games or for the daily."
        ),
        Message(
            "`/wordbot-admin pack add`: your own words and phrases, from a list, a table or a "
            "book. `pack paste` takes them with no file. Players choose one with `pack`."
        ),
        Message("Both need Manage Server, but the settings can open packs to a role."),
        Message(
            "`/wordbot-admin check` tries every way of showing a board in that channel, and "
            "reports what fails."
        ),
    ],
    position=70,
)

SETTINGS = Feature(
    admin_commands=[
        simple_command(
            "settings",
            N_("Time zone, channels, turn length and game defaults"),
            panel.show_settings,
        )
    ],
    controls=[panel],
    help_line=Message("`/wordbot-admin` has a server's settings and word packs."),
    help_topics=[_HELP],
    settings=ServerSettings,
    before_catch_up=lambda app: app[Servers].forget(),
    on_server_joined=lambda app, guild_id: app[Servers].forget(guild_id),
    on_server_left=lambda app, guild_id: app[Servers].forget(guild_id),
)

from sqlalchemy import Connection

from wordbot.features.feature import Feature, Section, Topic
from wordbot.features.seasons import booking, command, role
from wordbot.features.seasons.closing import close_season
from wordbot.features.seasons.export import export_command
from wordbot.features.seasons.podium import table_moves
from wordbot.features.seasons.tables import CLOSE, MOVE_ROLE, SeasonSettings
from wordbot.features.seasons.text import RULES
from wordbot.i18n import Message

_HELP = Topic(
    "seasons",
    Message("Seasons"),
    [
        Message("Each month is a season. `/season` shows its table, and past months too."),
        *RULES,
        Message("Teammates and tied players share their places' points. Computers don't count."),
        Message("When the month ends I crown its champion, and post its records."),
        Message(
            "Admins can choose a champion's role in `/wordbot-admin settings`, and get a month's "
            "results with `/wordbot-admin export`."
        ),
    ],
    position=35,
)


def _follow_settings(connection: Connection, guild_id: int) -> None:
    CLOSE.hasten(connection, guild_id)  # a new time zone moves the month's end
    role.follow_champion(connection, guild_id)


SEASONS = Feature(
    commands=lambda: [command.season_command],
    admin_commands=[export_command],
    controls=[command, role],
    help_line=Message("`/season`: this month's league table."),
    help_topics=[_HELP],
    settings=SeasonSettings,
    settings_sections=[Section(role.role_rows, 65)],
    jobs={CLOSE: close_season, MOVE_ROLE: role.move_role},
    on_settings_change=_follow_settings,
    on_game_end=booking.book_party,
    closing_lines=table_moves,
    on_void=booking.void_scores,
    on_adoption=booking.merge_seasons,
    before_forgetting=role.pass_role_on,
)

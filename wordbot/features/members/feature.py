from wordbot.features.feature import Feature, Topic, simple_command
from wordbot.features.members import panel
from wordbot.features.members.noting import MEMBER_HOOKS
from wordbot.i18n import N_, Message

_HELP = Topic(
    "languages",
    Message("Languages"),
    [
        Message("Choose `language` when you start a game, a challenge or the daily."),
        Message(
            "A server sets its usual one in `/wordbot-admin settings`, and you set yours for "
            "DMs in `/wordbot preferences`."
        ),
        Message("You can leave out accents, except on letters that have a key of their own."),
        Message("Dutch IJ counts as one letter. German ß and French œ count as two."),
        Message("Each language has its own daily. Only the first that you open is ranked."),
    ],
    position=40,
)

MEMBERS = Feature(
    member_commands=[
        simple_command(
            "preferences",
            N_("High contrast, text-only boards and turn pings"),
            panel.show_preferences,
        )
    ],
    controls=[panel],
    interactions=MEMBER_HOOKS,
    help_line=Message("`/wordbot preferences`, `export-my-data` and `forget-me` are about you."),
    help_topics=[_HELP],
)

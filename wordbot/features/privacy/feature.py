from wordbot.features.feature import Feature, Topic, simple_command
from wordbot.features.privacy import commands, privacy
from wordbot.features.privacy.guests import KEPT_WITHOUT_PLAY, date_guest_erasure
from wordbot.features.settings.servers import ERASE_SERVER
from wordbot.i18n import N_, Message
from wordbot.messaging.places import is_user_installable
from wordbot.messaging.tokens import DROP_TOKENS, drop_tokens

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
            "each server or group where you play. I read chat only to spot moves, and keep "
            "nothing else of it."
        ),
        Message("`/wordbot export-my-data` gives you a copy, and `/wordbot forget-me` deletes it."),
    ],
    position=60,
)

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
    jobs={DROP_TOKENS: drop_tokens, ERASE_SERVER: privacy.erase_when_expired},
    on_move=date_guest_erasure,
    on_catch_up=privacy.catch_up,
    on_server_joined=privacy.note_joined,
    on_server_left=privacy.note_left,
)

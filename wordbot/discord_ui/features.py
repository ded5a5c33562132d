"""The bot's features."""

from sqlalchemy import Table

from wordbot.database.schema import metadata
from wordbot.features.always_on.feature import ALWAYS_ON
from wordbot.features.analysis.feature import ANALYSIS
from wordbot.features.challenge.feature import CHALLENGE
from wordbot.features.check.feature import CHECK
from wordbot.features.daily.feature import DAILY
from wordbot.features.direct_messages.feature import DIRECT
from wordbot.features.games.feature import GAMES
from wordbot.features.games.presenters import PRESENTERS
from wordbot.features.help.feature import HELP
from wordbot.features.members.feature import MEMBERS
from wordbot.features.moderation.feature import MODERATION
from wordbot.features.nights.feature import NIGHTS
from wordbot.features.packs.feature import PACKS
from wordbot.features.privacy.feature import PRIVACY
from wordbot.features.ratings.feature import RATINGS
from wordbot.features.seasons.feature import SEASONS
from wordbot.features.settings.feature import SETTINGS
from wordbot.features.stats.feature import STATS

FEATURES = [
    HELP,
    GAMES,
    CHALLENGE,
    DAILY,  # before STATS, to tell it which dailies count
    STATS,
    SEASONS,
    RATINGS,
    ALWAYS_ON,
    NIGHTS,
    ANALYSIS,
    MEMBERS,
    PRIVACY,
    PACKS,
    SETTINGS,
    MODERATION,
    CHECK,
    DIRECT,
]
"""Commands and lines of help are listed in this order, and features are told of events in it."""

for _feature in FEATURES:
    PRESENTERS.update(_feature.presenters)  # one for the process, like the registry of games


def all_tables() -> list[Table]:
    """Those of every feature and of the layers below. Each comes after those that it refers to."""
    return metadata.sorted_tables

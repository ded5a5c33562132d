"""The bot's features."""

from wordbot.features.daily.feature import DAILY
from wordbot.features.feature import Features
from wordbot.features.packs.feature import PACKS
from wordbot.features.privacy.feature import PRIVACY
from wordbot.features.stats.feature import STATS

FEATURES = Features([PRIVACY, DAILY, STATS, PACKS])

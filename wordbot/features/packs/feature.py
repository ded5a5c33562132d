from wordbot.features.feature import Feature
from wordbot.features.packs.packs import Packs

PACKS = Feature(parts=(Packs,))

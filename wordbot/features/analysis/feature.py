from wordbot.features.analysis import pages
from wordbot.features.feature import Feature

ANALYSIS = Feature(controls=[pages])

from wordbot.features.feature import Feature
from wordbot.features.privacy.guests import date_guest_erasure

PRIVACY = Feature(on_move=date_guest_erasure)

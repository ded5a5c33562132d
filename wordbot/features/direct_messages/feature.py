from wordbot.features.direct_messages import messages
from wordbot.features.feature import Feature

DIRECT = Feature(controls=[messages], on_direct_message=messages.on_direct_message)

from wordbot.features.check import command
from wordbot.features.check.strays import Strays
from wordbot.features.feature import Feature, simple_command
from wordbot.i18n import N_

CHECK = Feature(
    admin_commands=[
        simple_command(
            "check", N_("Test that I can show boards in this channel"), command.start_check
        )
    ],
    controls=[command],
    on_reconnect=lambda app: app[Strays].catch_up(),
)

from wordbot.features.feature import Feature, simple_command
from wordbot.features.help import pages
from wordbot.i18n import N_

HELP = Feature(
    member_commands=[simple_command("help", N_("How to play"), pages.show_help)],
    controls=[pages],
)

from wordbot.features.feature import Feature, Section
from wordbot.features.packs import commands, panel
from wordbot.features.packs.packs import release_pack
from wordbot.features.packs.settings import PackSettings

PACKS = Feature(
    admin_commands=[commands.pack_commands],
    controls=[commands, panel],
    settings=PackSettings,
    settings_sections=[Section(panel.role_rows, 40), Section(panel.default_rows, 45)],
    after_move=release_pack,
)

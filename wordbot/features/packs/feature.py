from wordbot.features.feature import Feature, Section
from wordbot.features.packs import browsing, commands, panel, preview
from wordbot.features.packs.files import DROP_FILES, drop_expired_files
from wordbot.features.packs.packs import release_pack
from wordbot.features.packs.settings import PackSettings

PACKS = Feature(
    admin_commands=[commands.pack_commands],
    controls=[browsing, commands, panel, preview],
    jobs={DROP_FILES: drop_expired_files},
    settings=PackSettings,
    settings_sections=[Section(panel.role_rows, 40), Section(panel.default_rows, 45)],
    after_move=release_pack,
)

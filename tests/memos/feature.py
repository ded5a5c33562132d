"""A small feature that nothing in wordbot knows of. Import it only as test_new_feature.py does."""

from tests.memos import memos
from wordbot.features.feature import Feature, Section, Topic
from wordbot.i18n import Message

MEMOS = Feature(
    commands=lambda: [memos.memo_command],
    controls=[memos],
    jobs={memos.REPEAT: memos.repeat},
    help_line=Message("`/memo`: I repeat it later."),
    help_topics=[Topic("memos", Message("Memos"), [Message("You can have one at a time.")])],
    settings=memos.MemoSettings,
    settings_sections=[Section(memos.settings_rows)],
)

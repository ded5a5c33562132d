"""Suggestions for a party's `category`."""

import asyncio

from discord import app_commands

from wordbot.content.puzzles import puzzles_in
from wordbot.engine.party.category import categories
from wordbot.engine.words.languages import language_named, languages
from wordbot.features.members.language_options import usual_language
from wordbot.messaging.controls import MOST_CHOICES
from wordbot.messaging.reply import Interaction, Reply


async def complete_category(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """In the language that the party's words will be in."""
    named = interaction.namespace.language
    code = named if named in languages() else await usual_language(Reply(interaction))
    language = language_named(code)
    names = categories(await asyncio.to_thread(puzzles_in, language), typed, language)
    return [app_commands.Choice(name=name, value=name) for name in names[:MOST_CHOICES]]

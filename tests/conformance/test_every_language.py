"""Every screen and command, in each language, within Discord's limits."""

import pytest

from tests.conformance.test_every_screen import TOURS
from tests.harness.locales import all_in
from tests.harness.rulebook import MODAL_CALLBACK, check_message, check_modal, length
from tests.harness.world import BUTTON, walk
from wordbot.i18n import nearest_locale
from wordbot.i18n.catalogues import translated_locales

LABEL = 18


def overlong(body):
    """The limits that the rulebook leaves to Discord's OpenAPI description, which is slow."""
    for part in walk(body.get("components") or []):
        most = {"label": {BUTTON: 80, LABEL: 45}.get(part["type"], 100), "description": 100}
        most["placeholder"] = 150 if "max_values" in part else 100
        texts = [(part.get(key), limit) for key, limit in most.items()]
        for option in part.get("options", ()):
            texts += [(option["label"], 100), (option.get("description"), 100)]
        yield from (text for text, limit in texts if length(text or "") > limit)


@pytest.mark.parametrize("locale", translated_locales())
async def test_every_screen_fits(world, locale):
    with all_in(locale) as english:
        for tour in TOURS:
            await tour(world)
    assert sum(text not in originals for text, originals in english.items()) > 300

    for request in world.env.backend.http_requests:
        if not isinstance(request.json, dict):
            continue
        body = request.json.get("data") or request.json
        assert list(overlong(body)) == []
        assert all(length(choice["name"]) <= 100 for choice in body.get("choices", ()))
        if request.json.get("type") == MODAL_CALLBACK:
            check_modal(body)
        else:
            content = body.get("content") or ""
            assert length(content) <= 2000
            # The rulebook knows the ping that starts a race by its words.
            words = content.split(" [")[0]  # less its link
            check_message(body | {"content": min(english.get(words) or [content])})


def parts_of(command):
    yield command
    for part in (*command.get("options", ()), *command.get("choices", ())):
        yield from parts_of(part)


def versions(part, field):
    return [part.get(field, ""), *part.get(f"{field}_localizations", {}).values()]


def languages_of(part, field):
    return set(map(nearest_locale, part.get(f"{field}_localizations", ())))


async def test_every_command_is_described_in_every_language_and_fits(world):
    (commands,) = [r.json for r in world.env.http_requests if r.method == "PUT"]
    everyone = set(translated_locales())
    for command in commands:
        size = 0
        for part in parts_of(command):
            field = "name" if "value" in part else "description"
            assert [text for text in versions(part, field) if length(text) > 100] == []
            assert "value" in part or not part.get("name_localizations")
            size += sum(max(map(length, versions(part, f))) for f in ("name", "description"))
            size += len(str(part.get("value", "")))
            if "value" not in part:
                assert languages_of(part, "description") == everyone, part["description"]
            if part["name"] not in ("language", "boards"):  # whose choices read the same in all
                for choice in part.get("choices", ()):
                    assert languages_of(choice, "name") == everyone, choice["name"]
        assert size <= 8000, command["name"]

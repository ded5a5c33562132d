import discord

from wordbot.engine.options import Kind
from wordbot.engine.words.languages import languages
from wordbot.features.games.commands import game_group

lingo, wheel = game_group(Kind.LINGO), game_group(Kind.WHEEL)


def syncs(world):
    requests = world.env.http_requests
    return sum(r.method == "PUT" and r.path.endswith("/commands") for r in requests)


def choices(command):
    return {p.display_name: [choice.value for choice in p.choices] for p in command.parameters}


def test_the_start_commands_offer_the_documented_options():
    shared = {"rules": ["classic", "show", "race"], "picker": ["bot", "me"]}
    language = {"language": list(languages())}
    shared |= {"pace": ["live", "slow"]} | language
    shared |= {"skill": ["easy", "normal", "best"], "length": [], "bots": [], "pack": []}
    turns = ["rotate", "open", "solo"]
    lingo_only = {
        "boards": [1, 2, 4],
        "turns": turns,
        "attempts": [],
        "hard": [],
        "first_letter": [],
    }
    lingo_rules = {"rules": ["classic", "show", "race", "puzzle"]}
    assert choices(lingo.get_command("start")) == shared | lingo_only | lingo_rules
    assert choices(wheel.get_command("start")) == shared | {"misses": [], "rounds": []}
    party = {"rounds": [], "games": ["mixed", "lingo", "wheel"], "pack": [], "bots": []}
    party |= {"format": ["points", "teams", "knockout"], "category": []}
    party |= {"difficulty": ["easy", "normal", "hard"]}
    party_start = game_group(Kind.PARTY).get_command("start")
    assert choices(party_start) == party | language | {"skill": shared["skill"]}


async def test_no_privileged_intent_is_asked_for(world):
    privileged = discord.Intents(members=True, presences=True, message_content=True)
    assert not world.env.bot.intents & privileged


async def test_commands_are_synced_only_when_they_change(world, monkeypatch):
    await world.restart()
    assert syncs(world) == 1
    monkeypatch.setattr(lingo, "description", "Reworded")
    await world.restart()
    await world.restart()
    assert syncs(world) == 2

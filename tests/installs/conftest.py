import pytest

from tests.harness.user_installs import user_installs


@pytest.fixture
def installs():
    with user_installs() as installs:
        yield installs
    assert installs.refused == []


@pytest.fixture
async def group(installs, make_world):
    """A world whose usual channel is a group DM. Only Ann has added the app."""
    world = await make_world(secrets="guava")
    installs.members.add(world.ann.id)
    installs.group_dm(world.channel)
    return world


@pytest.fixture
async def elsewhere(installs, group):
    """The same, in a server that lacks the bot."""
    installs.without_bot(group.channel)
    return group

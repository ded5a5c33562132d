"""Scheduling a night in a `World`, whose clock starts on Thursday 1 January 2026."""


async def schedule(world, by=None, **options):
    """On Friday at 20:00, unless `options` say otherwise. Gives the answer."""
    options = {"day": "friday", "time": "20:00"} | options
    return await world.slash(by or world.admin, "night schedule", **options)


def notice(world, channel=None):
    (only,) = [message for message in world.public(channel) if "**Game night**" in message]
    return only


async def sign_up(world, *members):
    for member in members:
        assert "You're signed up" in await world.tap(member, "Sign up", notice(world))

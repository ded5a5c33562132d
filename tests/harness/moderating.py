"""A moderator at work in a `World`."""


def moderator(world, name="mod", **permissions):
    """A new role is the lowest, so each ranks below those made before."""
    return world.member(name, manage_messages=True, **permissions)


async def do(world, by, command, member, channel=None):
    return await world.slash(by, f"wordbot-mod {command}", channel, member=member)


async def void(world, by, member, span):
    """Gives the question, as it stands once `span` has been tapped."""
    question = await do(world, by, "void", member)
    await world.tap(by, span, on=question)
    return next(message for message in world.messages() if message.id == question.id)


async def forget(world, member):
    await world.tap(member, "Yes, forget me", on=await world.slash(member, "wordbot forget-me"))

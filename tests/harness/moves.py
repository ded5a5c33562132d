"""Ways for members to play, by command or by tapping, and other things that game tests share."""

from simcord.builders import ChannelHandle

from wordbot.engine.wheel.wedges import wheel

COMPUTER_MOVE = 1.5


class ByCommand:
    def __init__(self, world, kind, channel=None):
        self.world, self.kind, self.channel = world, kind, channel

    async def start(self, member, **options):
        return await self.do(member, "start", **options)

    async def do(self, member, command, **options):
        return await self.world.slash(member, f"{self.kind} {command}", self.channel, **options)

    async def guess(self, member, text):
        return await self.do(
            member, "guess", **{"word" if self.kind == "lingo" else "letter": text}
        )

    async def solve(self, member, text):
        return await self.do(member, "solve", answer=text)


class ByTapping(ByCommand):
    """Only the start is a command."""

    async def start(self, member, **options):
        return await super().do(member, "start", **options)

    async def do(self, member, command):
        board = self.world.board(self.channel)
        return await self.world.tap(member, command.capitalize(), on=board)

    async def guess(self, member, text):
        if self.kind == "wheel":
            return await self.do(member, text)
        return await self.world.fill(member, "Guess", text, on=self.world.board(self.channel))

    async def solve(self, member, text):
        return await self.world.fill(member, "Solve", text, on=self.world.board(self.channel))


async def type_a_challenge(world, member, word, **options):
    """Give the word in the invitation's form, and not by DM."""
    invitation = await world.slash(member, "challenge", **options)
    return await world.fill(member, "Type it here", word, on=invitation)


def newest_private(world):
    return [message for message in world.messages() if message.private][-1]


def open_thread(world):
    backend = world.env.backend
    thread = backend.create_thread(world.channel.id, "side game", world.ann.id)
    return ChannelHandle(world.env, world.guild, thread)


def record_pings(world):
    """A list that grows by the name of each member notified, even by a message later deleted."""
    backend, names = world.env.backend, []

    def listen(event, payload):
        if event == "MESSAGE_CREATE":
            message = backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            names.extend(world.members[user].name for user in message.ping_user_ids)

    backend.subscribers.append(listen)
    return names


def land_on(world, wedge):
    """Load the bot's next spin."""
    place = wheel(world.game().contest.round).index(wedge)

    def once(_):
        del world.rng.randrange
        return place

    world.rng.randrange = once


async def watch_to_the_end(world, channel=None):
    for _ in range(30):
        if world.game(channel).outcome:
            return world.board(channel)
        await world.wait(COMPUTER_MOVE)
    raise AssertionError(f"The computer did not finish: {world.board(channel)}")


async def tap_and_agree(world, member, label):
    """For a tap that asks first."""
    question = await world.tap(member, label)
    await world.tap(member, f"Yes, {label.lower()}", on=question)
    return world.board()


async def tap_twice(world, member, label):
    """The second tap leaves the phone before the first has changed the board."""
    board = world.board()
    components = board.stored.components
    await world.tap(member, label, on=board)
    updated, board.stored.components = board.stored.components, components
    second = await world.tap(member, label, on=board)
    if board.stored.components is components:
        board.stored.components = updated
    return second

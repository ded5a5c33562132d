"""For tests of races and parties: one run straight on the engine, and what members see of one."""

from datetime import timedelta
from functools import cache

from tests.harness.tables import Table
from wordbot.content import load_lexicon
from wordbot.content.bundled import load_openings
from wordbot.engine.actions import Guess, Solve, Tick
from wordbot.engine.guessers.players.moves import choose_move
from wordbot.engine.guessers.players.opponent import Opponent

CARD_PAUSE = 2
BREAK = 15


def own_boards(world, member):
    """The ids of the member's private boards that still stand."""
    boards = (message for message in world.messages() if "**Your board**" in message)
    return [board.id for board in boards if board.stored.visible_to(member.id)]


def record_card_edits(world):
    """A list that grows by the time, in seconds, of each edit of the channel's board."""
    card, times = world.board().id, []

    def listen(event, payload):
        if event == "MESSAGE_UPDATE" and int(payload["id"]) == card:
            times.append(world.env.now().timestamp())

    world.env.backend.subscribers.append(listen)
    return times


@cache
def _opponent():
    return Opponent(load_lexicon(), load_openings())


def race_of(game):
    return getattr(game.contest, "race", game.contest)


def try_of(game, player, text):
    return (Guess if race_of(game).type == "lingo_race" else Solve)(player, text)


class RaceTable(Table):
    def run(self, seconds):
        until = self.now + timedelta(seconds=seconds)
        while self.game.due and self.game.due <= until:
            self.now = self.game.due
            thinks = self.game.computer_to_move
            self.do(choose_move(_opponent(), self.game.prompt(), self.dice) if thinks else Tick())
        self.now = until

    def tries(self, player, *texts):
        for text in texts:
            self.do(try_of(self.game, player, text))

    def win(self, player):
        found = race_of(self.game).entry(player).tries
        self.tries(player, *(s.text for s in self.contest.secrets if s.text not in found))

    @property
    def points(self):
        return {s.player: s.points for s in self.contest.standings(self.game.seating)}


async def until_the_round_ends(world):
    while world.game().is_running:
        await world.wait(5)
    await world.wait(CARD_PAUSE)


async def play_round(world, members, gap=2):
    """They solve the next round in that order, by tapping. Gives the last one's own board."""
    while not world.game().is_running:
        await world.wait(1)
    await world.wait(CARD_PAUSE)
    game = world.game()
    label = "Guess" if race_of(game).type == "lingo_race" else "Solve"
    for member in members:
        await world.wait(gap)
        for secret in game.contest.secrets:
            await world.fill(member, label, secret.text)
    await until_the_round_ends(world)
    return next(m for m in world.messages() if m.id == own_boards(world, members[-1])[-1])

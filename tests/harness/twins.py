"""Twin games, which differ only in what Bob may not know, and a record of all that he is shown.

A twin's secrets have Q, V, W and X where the first game's have M, P, Z and Y. No script tries
those letters, and races turn the others over first, so the clues agree until someone solves.
"""

import hashlib
import json
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.harness.any_game import newest_game
from tests.harness.world import open_world
from wordbot.database import ids
from wordbot.engine.words.meanings import Meaning, Meanings
from wordbot.engine.words.puzzles import Puzzle
from wordbot.play import library

WORDS = ("campy", "dizzy", "fizzy", "happy", "hippy", "jazzy", "jimmy")
PHRASES = ("campy dizzy", "fizzy happy", "hippy jazzy", "jimmy campy")
RECORDS = ("stats", "leaderboard", "wordbot export-my-data")
_OTHER_LETTERS = str.maketrans("mpzy", "qvwx")
_HARMLESS_BUTTONS = ("My board", "Standings", "All grids", "Guess", "Solve", "Hint")


@dataclass(frozen=True)
class Deal:
    is_twin: bool = False
    known: tuple[str, ...] = ()
    """Secrets that are given away on the way, and so must be the same in both games."""

    def secret(self, usual):
        differs = self.is_twin and usual not in self.known
        return usual.translate(_OTHER_LETTERS) if differs else usual

    @property
    def private_tries(self):
        """They share no letter with any secret, so they all score alike."""
        return ("blunt", "stork") if self.is_twin else ("trout", "globe")


class Watcher:
    """Notes what Bob can see after each step of a script."""

    def __init__(self, world, deal):
        self.world = world
        self.deal = deal
        self.stages = [[]]
        """The steps before each secret is given away. A step is its name and what was on view."""
        self.given_away = []
        self._answers = set()

    @property
    def secret(self):
        return newest_game(self.world).contest.secrets[0].text

    @property
    def board(self):
        """The game's public message, if it has one yet."""
        return next((m for m in reversed(self.world.public()) if m.id not in self._answers), None)

    def give_away(self):
        """Ends a stage. Gives its secret, for someone to say in public."""
        self.given_away.append(self.secret)
        self.stages.append([])
        return self.secret

    def note(self, step, form=None):
        world, bob = self.world, self.world.bob
        everything = (*world.messages(), *world.messages(bob.user.dm_channel))
        shown = [_as_shown(each) for each in everything if each.stored.visible_to(bob.id)]
        self.stages[-1].append((step, json.dumps([*shown, form], indent=0, default=vars)))

    async def look_around(self, step, *commands, on=None):
        """Bob also opens all that he can without making a move."""
        world, bob = self.world, self.world.bob
        self.note(step)
        await world.wait(2)
        self.note(f"{step}, a moment later")
        if board := on or self.board:
            for label in filter(board.buttons.__contains__, _HARMLESS_BUTTONS):
                tapped = await bob.click(board.message, label=label)
                self.note(f"{step}, {label}", tapped.modal)
        for command in commands:
            answer = await world.slash(bob, command)
            if command in RECORDS:
                self._answers.add(answer.id)
            self.note(f"{step}, /{command}")


def _as_shown(message):
    stored = message.stored
    files = {name: hashlib.sha256(message.file(name)).hexdigest() for name in message.pictures}
    parts = [stored.content, stored.components, stored.embeds, stored.attachments, message.pings]
    return [*parts, files]


async def _watch(script, deal, words):
    """Plays the script in a new world, where the bot picks from `words`."""
    puzzles = tuple(Puzzle(deal.secret(phrase), "Saying") for phrase in PHRASES)
    with (
        TemporaryDirectory() as folder,
        patch.object(library, "load_puzzles", return_value=puzzles),
        _simulated_time_only(),
        patch.object(ids, "randbelow", return_value=0),
        # Hint shows whether a secret has a meaning, so each has one, and no two the same.
        patch.object(Meanings, "get", lambda _, word: Meaning(f"{word[::-1]} backwards")),
    ):
        async with open_world(Path(folder), secrets="\n".join(words)) as world:
            _turn_letters_in_order(world.rng)
            watcher = Watcher(world, deal)
            await script(world, watcher)
    return watcher


def _simulated_time_only():
    """SimCord also runs timers by the real clock, so a slow machine would part the twins' times."""
    return patch("simcord._dpy_internals.real_monotonic", return_value=10**9)


def _turn_letters_in_order(rng):
    at_random = rng.sample

    def sample(population, k):
        are_letters = all(isinstance(each, str) and len(each) == 1 for each in population)
        return population[:k] if are_letters else at_random(population, k)

    rng.sample = sample


async def assert_twins_look_alike(script, *, picked=False):
    """For each stage of the script, plays a twin that differs from there on.

    The word list is public, so where a member has `picked` the secret, both games have the same.
    """

    async def watch(deal):
        words = [*WORDS, *map(Deal(is_twin=True).secret, WORDS)]
        return await _watch(script, deal, words if picked else map(deal.secret, WORDS))

    first = await watch(Deal())
    for stage in range(len(first.stages)):
        twin = await watch(Deal(is_twin=True, known=tuple(first.given_away[:stage])))
        assert first.stages[stage]
        for (step, ours), (_, theirs) in zip(first.stages[stage], twin.stages[stage], strict=True):
            differences = unified_diff(ours.splitlines(), theirs.splitlines(), n=0, lineterm="")
            assert ours == theirs, "\n".join([f"Bob can tell them apart at: {step}", *differences])

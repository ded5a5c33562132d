"""Uses the bot as members do, presses whatever it shows, and measures each step."""

from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import copy_context
from datetime import timedelta
from functools import partial
from itertools import count
from random import Random
from typing import Any
from unittest.mock import patch

from discord import AppCommandOptionType, ComponentType, app_commands
from simcord import InteractionResult, MemberActor

from benchmarks.surface.figures import Figures
from benchmarks.surface.history import History
from benchmarks.surface.stopwatch import Profiles, timed
from tests.harness.meter import metered
from tests.harness.racing import CARD_PAUSE
from tests.harness.user_installs import UserInstalls
from tests.harness.world import BUTTON, TEXT_INPUT, Seen, World, walk
from wordbot.content import load_lexicon
from wordbot.engine.game import Game
from wordbot.messaging import answering
from wordbot.messaging.flood import FloodGate
from wordbot.play.games import GameService
from wordbot.play.store import GameStore
from wordbot.runtime.job_runner import JobQueue

Part = dict[str, Any]
TYPED = ("a move in chat", "a move by mention", "a move by DM")
REGULARS = 13
MOST_CHANNELS = 100
"""The walk uses more than Discord would let a server keep."""


class Walker:
    """Ann, Bob and Cat are regulars, and Ann may do anything. Each step gives what it brought."""

    history: History

    def __init__(self, world: World, installs: UserInstalls, seed: int) -> None:
        self.world, self.installs, self.seed, self.rng = world, installs, seed, Random(seed)
        self.bot = world.env.bot
        self.regulars = [world.member(f"regular{n}") for n in range(REGULARS - 1)]
        self.ann = world.member("owner", administrator=True)
        self.regulars.insert(0, self.ann)
        self.bob, self.cat = self.regulars[1:3]
        self.trolls = [world.member(f"troll{n}") for n in range(11)]
        installs.members.add(self.ann.id)
        installs.muted.add(self.ann.id)
        self.role = world.guild.create_role("Players")
        self.channel = world.channel
        self.commands = {
            command.qualified_name: command
            for command in self.bot.tree.walk_commands()
            if isinstance(command, app_commands.Command)
        }
        self.round = 0
        self.is_counting = False
        self.is_first_visit = True
        """False when a scene is set again, only to reach more of its controls."""
        self.profiles: Callable[[str], Profiles | None] = lambda item: None
        self.figures = defaultdict[tuple[str, int], Figures](Figures)
        """By item, and by how many times this round of the scene had been there before."""
        self.reached: set[str] = set()
        self.pressed: set[str] = set()
        self._visits = Counter[str]()
        self._due_jobs: list[tuple[str, Callable[[], None]]] = []
        self._refusals = self._moves = 0
        self._numbers, self._channels = count(), deque[int]()

    def unreached(self) -> set[str]:
        """What the bot declares, and has not yet done without a refusal."""
        items = {f"/{name}" for name in self.commands} | set(TYPED)
        for name, command in self.commands.items():
            items |= {_suggesting(name, p.name) for p in command.parameters if p.autocomplete}
        items |= {f"control {name}" for name in self.bot.features.handlers}
        items |= {f"job {job.name}" for each in self.bot.features for job in each.jobs}
        return items - self.reached

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Holds each job until it can be measured alone, and lifts the limit on flooding."""
        try_job, report, committed = JobQueue._try, answering.report, GameService.committed

        async def hold(queue: JobQueue, due: object) -> None:
            name = queue.job.name
            start = partial(self.bot.app.scheduler.start, name, partial(try_job, queue, due))
            self._due_jobs.append((name, partial(copy_context().run, start)))

        async def note_refusal(*arguments: Any) -> None:
            self._refusals += 1
            await report(*arguments)

        def note_move(*arguments: Any) -> object:
            self._moves += 1
            return committed(*arguments)

        with (
            patch.object(JobQueue, "_try", hold),
            patch.object(answering, "report", note_refusal),
            patch.object(GameService, "committed", note_move),
            patch.object(FloodGate, "_take", lambda *_: 0),
        ):
            yield

    def begin_round(self, number: int, scene: str, *, is_counting: bool) -> None:
        self.round, self.is_counting = number, is_counting
        self.rng.seed(f"{self.seed} {scene} {number}")
        self.world.rng.seed(self.rng.random())
        self._visits.clear()

    def enter_new_channel(self) -> None:
        self.channel = self.world.guild.create_text_channel(f"games{next(self._numbers)}")
        self._channels.append(self.channel.id)
        if len(self._channels) > MOST_CHANNELS:
            self.world.env.backend.delete_channel(self._channels.popleft())

    # Measuring.

    async def step(self, item: str, act: Callable[[], Awaitable[Any]], variant: str = "") -> Any:
        """With the edits that follow it after a rest. Any jobs that it leaves are steps too."""
        await self.world.env.settle()
        result = await self._measure(item, act, variant, CARD_PAUSE)
        await self._run_jobs()
        return result

    async def wait(self, **duration: float) -> None:
        """From one timer to the next, so that no job is held past its time."""
        env, scheduler = self.world.env, self.bot.app.scheduler
        end = env.now() + timedelta(**duration)
        while (left := (end - env.now()).total_seconds()) > 0:
            dated = scheduler._dated.seconds_to_next(env.now().timestamp())
            delayed = scheduler._delayed.seconds_to_next(scheduler.clock.monotonic())
            await env.advance_time(max(0.01, min(left, dated, delayed)))
            await self._run_jobs()

    async def _run_jobs(self) -> None:
        async def run(start: Callable[[], None]) -> None:
            start()

        while self._due_jobs:
            name, start = self._due_jobs.pop(0)
            await self._measure(f"job {name}", partial(run, start), "", 0)

    async def _measure(
        self, item: str, act: Callable[[], Awaitable[Any]], variant: str, seconds: float
    ) -> Any:
        name, self._refusals, self._moves = f"{item} {variant}".strip(), 0, 0
        profile = self.profiles(name) if self.round and not self.is_counting else None
        async with metered(self.world) if self.is_counting else nullcontext() as cost:
            with timed(profile) as times:
                result = await act()
                await self.world.env.advance_time(seconds)
        if self._refusals or (item in TYPED and not self._moves):
            name += " (refused)"
        else:
            self.reached.add(item)
        self._visits[name] += 1
        self.figures[name, self._visits[name]].add(cost or times, is_first=not self.round)
        return result

    # What members do.

    async def slash(
        self,
        name: str,
        by: MemberActor | None = None,
        /,
        variant: str = "",
        text: str = "",
        **options: Any,
    ) -> Seen | None:
        """Fills in any option that it must have, and any form that it opens."""
        by = by or self.ann
        for parameter in self.commands[name].parameters:
            if parameter.required and parameter.name not in options:
                options[parameter.name] = await self.value_for(name, parameter)
        result = await self.step(
            f"/{name}", partial(by.slash, self.channel, name, **options), variant
        )
        return await self._follow(by, result, text)

    async def use(
        self, handler: str, by: MemberActor | None = None, text: str = "", *, keep: bool = False
    ) -> Seen | None:
        """The newest control that has that handler."""
        by = by or self.ann
        found = next((each for each in self.controls(by) if handler_of(each[1]) == handler), None)
        assert found, f"No {handler} among {self.world.messages(self.channel)[-3:]}"
        return await self.press(by, *found, text, keep=keep)

    async def press(
        self, by: MemberActor, on: Seen, control: Part, text: str = "", *, keep: bool = False
    ) -> Seen | None:
        """`text` is for any form. A menu is put back as it was, unless told to `keep` it."""
        item, custom_id = f"control {handler_of(control)}", control["custom_id"]
        self.pressed.add(handler_of(control))
        actor = by.user if on.stored.channel_id == by.user.dm_channel.id else by
        if control["type"] == BUTTON:
            result = await self.step(item, partial(actor.click, on.message, custom_id=custom_id))
            return await self._follow(actor, result, text)
        choose = partial(actor.select, on.message, custom_id=custom_id)
        result = await self.step(item, partial(choose, [self._choice(control)]))
        was = [option["value"] for option in control.get("options", ()) if option.get("default")]
        shown = (part["custom_id"] for now, part in self.controls(by) if now.id == on.id)
        if (was or not control.get("min_values", 1)) and custom_id in shown and not keep:
            await self.step(item, partial(choose, was))
        return await self._follow(actor, result, text)

    async def type(self, item: str, text: str, by: MemberActor | None = None) -> None:
        by = by or self.ann
        if "mention" in item:
            text = f"<@{self.bot.user.id}> {text}"
        send = by.send_dm if "DM" in item else partial(by.send, self.channel)
        await self.step(item, partial(send, text))

    async def _follow(
        self, by: MemberActor, result: InteractionResult, text: str = ""
    ) -> Seen | None:
        if form := result.modal:
            values = {
                part["custom_id"]: (text or await self.text_for(part["custom_id"]))
                if part["type"] == TEXT_INPUT
                else self._choice(part)
                for part in walk(form["components"])
                if "custom_id" in part
            }
            submit = partial(by.submit_modal, result, values)
            result = await self.step(f"control {handler_of(form)}", submit)
        return self.world.answer(result)

    # What they see.

    def controls(self, member: MemberActor) -> list[tuple[Seen, Part]]:
        """In the channel and in their DM, since the channel was made. The newest are first."""
        messages = [
            *self.world.messages(self.channel),
            *self.world.messages(member.user.dm_channel),
        ]
        return [
            (message, part)
            for message in sorted(messages, key=lambda message: -message.id)
            if message.id > self.channel.id and message.stored.visible_to(member.id)
            for part in message.components
            if "custom_id" in part and not part.get("disabled")
        ]

    def handlers_on_board(self) -> set[str]:
        parts = self.world.board(self.channel).components
        return {
            handler_of(part) for part in parts if "custom_id" in part and not part.get("disabled")
        }

    async def game(self) -> Game | None:
        """The one that is being played in the channel."""
        record = await self.bot.app[GameStore].live_in(self.channel.id)
        return record and record.game

    # What they enter.

    async def value_for(self, command: str, parameter: app_commands.Parameter) -> object:
        if parameter.choices:
            # The same in every round, since another may have a language to load.
            return Random(f"{self.seed} {command} {parameter.name}").choice(parameter.choices).value
        if parameter.autocomplete:
            ask = partial(self.ann.autocomplete, self.channel, command, parameter.name, "")
            if choices := await self.step(_suggesting(command, parameter.name), ask):
                return choices[-1]["value"]
        match parameter.type:
            case AppCommandOptionType.boolean:
                return True
            case AppCommandOptionType.integer:
                return max(parameter.min_value or 0, min(5, parameter.max_value or 5))
            case AppCommandOptionType.user:
                return self.bob
            case AppCommandOptionType.role:
                return self.role
            case AppCommandOptionType.attachment:
                return "words.txt", (await self.text_for("entries")).encode()
        return await self.text_for(parameter.name)

    async def text_for(self, name: str) -> str:
        """For an option or a box of that name. By default it is a word that could be guessed."""
        words, game = load_lexicon().secrets.words(), await self.game()
        match name:
            case "entries":
                return "\n".join(self.rng.sample(words, 300))
            case "letter":
                return self.rng.choice("bcdfghklmnprstvw")
            case "month":
                return f"{self.world.env.now():%Y-%m}"
            case "time_zone":
                return "UTC"
            case "name":
                return "added"
            case "column":
                return "1"
        length = len(game.contest.secrets[0].text) if game and game.contest.secrets else 5
        return self.rng.choice(load_lexicon().secrets.of_length(length) or words)

    def _choice(self, menu: Part) -> object:
        if menu["type"] == ComponentType.role_select.value:
            return self.role
        if menu["type"] == ComponentType.channel_select.value:
            return self.channel
        others = [option for option in menu["options"] if not option.get("default")]
        return (others or menu["options"])[0]["value"]


def handler_of(control: Part) -> str:
    return control["custom_id"].split(":")[1]


def _suggesting(command: str, option: str) -> str:
    return f"autocomplete /{command} {option}"

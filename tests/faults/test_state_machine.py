"""Members do whatever Hypothesis thinks of, in any game, while time passes and the bot restarts."""

import asyncio
import json
import logging
import re
from contextlib import AsyncExitStack
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.harness.mishaps import DAY, TURN, live_boards
from tests.harness.stored import stored_games
from tests.harness.world import SELECT, TEXT_INPUT, open_world, walk
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.show import LingoShow
from wordbot.engine.wheel.show import WheelShow
from wordbot.engine.words.puzzles import letters_of

# Made up, so that no sentence of the bot's contains one by chance.
WORDS = ["".join(letters) for letters in product("zx", "aeiou", "qjvk", "aeiou", "bdfg")]
LISTED_ON_PURPOSE = re.compile(r"possible words?\*\*: (\|\|)?[a-z, ]+")
OWN_GUESS_ASKED_ABOUT = re.compile(r"Which game is \*\*[A-Z]+|guess-in:\d+:\d+:[a-z]+")

members, picks, words = st.integers(0, 2), st.integers(0, 40), st.sampled_from(WORDS)
RIGHT = "the right answer"
texts = st.one_of(
    words, st.sampled_from([RIGHT, RIGHT, *"aetsz", "QUIT", "@everyone", "two words"])
)
starts = st.sampled_from(
    [
        ("lingo start", {}),
        ("lingo start", {"turns": "open", "bots": 1}),
        ("lingo start", {"hard": True, "attempts": 3, "first_letter": True}),
        ("lingo start", {"picker": "me"}),
        ("lingo start", {"rules": "show"}),
        ("wheel start", {"misses": 3}),
        ("wheel start", {"bots": 1, "pace": "slow"}),
        ("wheel start", {"picker": "me", "bots": 1}),
        ("wheel start", {"rules": "show", "rounds": 1}),
        ("wheel start", {"rules": "show", "rounds": 2, "bots": 1}),
        ("challenge", {"game": "wheel"}),
        ("challenge", {"game": "lingo"}),
        ("daily", {}),
    ]
)


def secrets_of(game):
    """Those that are out, and those still to be found."""
    match game.contest:
        case LingoShow(words=secrets, word_number=number):
            answers = [secret.text for secret in secrets]
        case WheelShow(puzzles=puzzles, round=number):
            answers = [puzzle.phrase for puzzle in puzzles]
        case contest:
            answers, number = [contest.answer.text], 1
    revealed = number if game.outcome else number - 1
    return answers[:revealed], answers[revealed:]


def spells(secret, text):
    """Whether in one piece, or letter by letter as a board would."""
    return re.search(rf"\b{'[^a-z0-9_]{0,3}'.join(letters_of(secret))}\b", text.lower())


class Evening(RuleBasedStateMachine):
    def __init__(self, caplog, storage):
        super().__init__()
        self.caplog, self.runner, self.stack = caplog, asyncio.Runner(), AsyncExitStack()
        caplog.clear()
        self.run = self.runner.run
        self.world = self.run(self._open(storage))
        self.people = list(self.world.members.values())
        self.requests_checked = 0

    async def _open(self, storage):
        folder = Path(self.stack.enter_context(TemporaryDirectory()))
        (folder / "words.txt").write_text("\n".join(WORDS))
        fresh = await storage.another(folder / "wordbot.db")
        world = open_world(folder, fresh, dictionary=folder / "words.txt")
        return await self.stack.enter_async_context(world)

    def teardown(self):
        with self.runner:
            self.run(self.stack.aclose())

    def games(self):
        channels = dict(self.world.sql("SELECT id, channel_id FROM games"))
        return [(channels[id], game) for id, game in stored_games(self.world.sql).items()]

    def typed(self, text):
        live = [game for _, game in self.games() if not game.outcome]
        return live[-1].contest.answer.text if text == RIGHT and live else text

    def actor(self, who):
        """Most often whoever has the turn, or few games would get far."""
        current = [game.current for _, game in self.games() if game.current in self.world.members]
        return self.world.members[current[-1]] if who == 0 and current else self.people[who]

    def do(self, member, interaction, text=""):
        """Any form that the interaction opens is filled in with `text`."""
        result = self.run(interaction)
        assert result.acknowledged
        if result.modal:
            parts = walk(result.modal["components"])
            boxes = [part["custom_id"] for part in parts if part["type"] == TEXT_INPUT]
            values = dict(zip(boxes, [text, "Thing"], strict=False))
            assert self.run(member.submit_modal(result, values)).acknowledged

    def slash(self, member, command, text="", /, **options):
        self.do(member, member.slash(self.world.channel, command, **options), text)

    @initialize(start=starts, word=words, company=members)
    def gather(self, start, word, company):
        self.start(0, start, word)
        kind, _, verb = start[0].partition(" ")
        if verb:
            for member in self.people[1 : 1 + company]:
                self.slash(member, f"{kind} join")
            self.slash(self.people[0], f"{kind} begin")

    @rule(who=members, start=starts, word=words)
    def start(self, who, start, word):
        self.slash(self.people[who], start[0], word, **start[1])
        if start[0] == "challenge":
            self.run(self.people[who].send_dm(word))

    @rule(who=members, verb=st.sampled_from(["join", "leave", "begin", "board", "stop"]))
    def arrange(self, who, verb):
        kinds = [
            game.options.kind for place, game in self.games() if place == self.world.channel.id
        ]
        self.slash(self.people[who], f"{kinds[-1] if kinds else 'lingo'} {verb}")

    @rule(who=members, text=texts)
    def guess(self, who, text):
        member, text = self.actor(who), self.typed(text)
        self.slash(member, "lingo guess", word=text)
        if len(text) == 1:
            self.slash(member, "wheel guess", letter=text)
        else:
            self.slash(member, "wheel solve", answer=text)

    @rule(moves=st.integers(1, 6))
    def play_to_win(self, moves):
        """Chance alone would seldom reach a show's later rounds."""
        for _ in range(moves):
            here = [game for place, game in self.games() if place == self.world.channel.id]
            if not here or here[-1].current not in self.world.members:
                return
            contest, member = here[-1].contest, self.world.members[here[-1].current]
            if isinstance(contest, Lingo | LingoShow):
                self.slash(member, "lingo guess", word=contest.answer.text)
            elif isinstance(contest, WheelShow) and not contest.can_solve:
                self.slash(member, "wheel guess", letter=contest.callable_letters(member.id)[0])
            else:
                self.slash(member, "wheel solve", answer=contest.answer.text)

    @rule(who=members, age=st.sampled_from([0, 0, 0, 1, 2]), pick=picks, text=texts)
    def tap(self, who, age, pick, text):
        """A control of a recent message that the member can see."""
        member = self.actor(who)
        visible = (m for m in self.world.messages() if m.stored.visible_to(member.id))
        messages = [message for message in visible if message.buttons]
        if not messages:
            return
        message = messages[max(0, len(messages) - 1 - age)]
        usable = [c for c in message.components if "custom_id" in c and not c.get("disabled")]
        if not usable:
            return
        control = usable[pick % len(usable)]
        target = {"custom_id": control["custom_id"]}
        if control["type"] == SELECT:
            action = member.select(message.message, [control["options"][0]["value"]], **target)
        else:
            action = member.click(message.message, **target)
        self.do(member, action, self.typed(text))

    @rule(who=members, text=texts)
    def direct_message(self, who, text):
        self.run(self.people[who].send_dm(text))

    @rule(seconds=st.sampled_from([2, 2, 10, TURN, TURN, 5 * TURN, DAY]))
    def wait(self, seconds):
        self.run(self.world.wait(seconds))

    @rule(down_for=st.sampled_from([0, 3 * TURN, 2 * DAY]))
    def restart(self, down_for):
        def positions():
            return [(game.contest, game.seating, game.outcome) for _, game in self.games()]

        before = positions()
        self.run(self.world.restart(down_for))
        assert positions() == before

    @invariant()
    def each_game_has_one_live_board_and_it_is_current(self):
        live = {place for place, game in self.games() if not game.outcome}
        for channel in [self.world.channel, *(person.user.dm_channel for person in self.people)]:
            assert len(live_boards(self.world, channel)) == (channel.id in live)
        behind = (
            "SELECT id FROM games JOIN boards ON game_id = id WHERE player_id = 0"
            " AND shown_version != version"
        )
        assert self.world.sql(behind) == []

    @invariant()
    def no_move_is_lost_and_no_clock_has_stopped(self):
        logged = "(SELECT count(*) FROM moves WHERE game_id = id)"
        assert self.world.sql(f"SELECT id FROM games WHERE {logged} != version + 1") == []
        now = self.world.env.now().timestamp()
        assert self.world.sql("SELECT id FROM games WHERE due_at < ?", now) == []

    @invariant()
    def no_secret_shows_early_and_nothing_goes_wrong(self):
        """In any request at all: its text, custom_ids, file names and alt text."""
        known, hidden = {text for (text,) in self.world.sql("SELECT text FROM moves")}, set()
        for _, game in self.games():
            out, to_find = secrets_of(game)
            known.update(out)
            hidden.update(to_find)
            lingo = getattr(game.contest, "lingo", game.contest)
            if isinstance(lingo, Lingo):
                known.add(lingo.placed)

        requests = self.world.env.backend.http_requests
        sent = json.dumps([r.json for r in requests[self.requests_checked :]], ensure_ascii=False)
        sent = LISTED_ON_PURPOSE.sub("", sent).replace("\\n", "\n")
        sent = OWN_GUESS_ASKED_ABOUT.sub("", sent)
        self.requests_checked = len(requests)
        assert [secret for secret in hidden - known if spells(secret, sent)] == []

        lines = self.caplog.text.lower()
        assert [secret for secret in hidden if spells(secret, lines)] == []
        assert [r.getMessage() for r in self.caplog.records if r.levelno > logging.INFO] == []
        self.caplog.clear()


def test_an_evening_of_anything(caplog, storage):
    caplog.set_level(logging.DEBUG)
    # Shrinking a failure would take minutes, and thirty steps are few enough to read.
    limits = settings(max_examples=25, stateful_step_count=30, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Evening(caplog, storage), settings=limits)

"""Everything behind the front end, wired together."""

from collections.abc import Awaitable, Callable
from random import Random
from typing import Self

from wordbot.config import Settings
from wordbot.service.activity import Activities
from wordbot.service.availability import Availability
from wordbot.service.boards import BoardService
from wordbot.service.challenges import Challenges
from wordbot.service.clock import Clock
from wordbot.service.coach import Coach
from wordbot.service.computer import Computer
from wordbot.service.daily import Daily
from wordbot.service.daily_cards import DailyCards
from wordbot.service.daily_results import DailyResults
from wordbot.service.deadlines import Deadlines
from wordbot.service.flood import FloodGate
from wordbot.service.games import GameService
from wordbot.service.guests import Guests
from wordbot.service.languages import Languages
from wordbot.service.library import Library
from wordbot.service.locales import Locales
from wordbot.service.members import Members
from wordbot.service.notes import Notes
from wordbot.service.packs import Packs
from wordbot.service.peers import News, Peers
from wordbot.service.privacy import Privacy
from wordbot.service.profiles import Profiles
from wordbot.service.reminders import Reminders
from wordbot.service.scheduler import Scheduler
from wordbot.service.servers import Servers
from wordbot.service.skills import Skills
from wordbot.service.starting import Starting
from wordbot.service.stats import StatsService
from wordbot.service.tokens import Tokens
from wordbot.storage.activity import ActivityStore
from wordbot.storage.boards import BoardStore
from wordbot.storage.challenges import ChallengeStore
from wordbot.storage.daily import DailyStore
from wordbot.storage.daily_cards import DailyCardStore
from wordbot.storage.daily_practice import PracticeStore
from wordbot.storage.daily_results import DailyResultStore
from wordbot.storage.database import Database
from wordbot.storage.games import GameStore, Record
from wordbot.storage.guests import GuestStore
from wordbot.storage.ids import skip_ids
from wordbot.storage.locales import LocaleStore
from wordbot.storage.packs import PackStore
from wordbot.storage.places import Shards
from wordbot.storage.preferences import PreferenceStore
from wordbot.storage.privacy import PrivacyStore
from wordbot.storage.profiles import ProfileStore
from wordbot.storage.reminders import ReminderStore
from wordbot.storage.servers import ServerStore
from wordbot.storage.skills import SkillStore
from wordbot.storage.tokens import TokenStore

Show = Callable[[int], Awaitable[None]]


class Services:
    def __init__(
        self, settings: Settings, database: Database, clock: Clock, rng: Random, show: Show
    ) -> None:
        self.settings = settings
        self.database = database
        self.clock = clock
        self.shards = Shards(settings.shard_count or 1, settings.shard_ids)
        self.scheduler = Scheduler(clock)
        self.flood = FloodGate(clock)
        self.library = Library(settings, database)
        games, servers, guests = GameStore(database), ServerStore(database), GuestStore(database)
        self.games = GameService(games, self.library, clock, rng)
        self.boards = BoardService(BoardStore(database), self.shards)
        self.activities = Activities(ActivityStore(database), self.games)
        self.challenges = Challenges(ChallengeStore(database), self.games, self.flood)
        self.computer = Computer(self.library, rng)
        self.coach = Coach(self.computer)
        self.skills = Skills(
            SkillStore(database), self.games, self.computer, self.scheduler, self.shards
        )
        self.deadlines = Deadlines(
            games, self.games, self.computer, self.scheduler, self.shards, show
        )
        self.availability = Availability(database, self.scheduler, self.deadlines.outages)
        self.availability.observers.append(self.deadlines.release)
        self.peers = Peers(database.session, self.scheduler, self.shards, self.deadlines.outages)
        self.peers.handlers[News.DEADLINE] = self.deadlines.look_again
        self.games.observers.append(self.peers.note_commit)
        self.servers = Servers(servers)
        language = settings.language if "language" in settings.model_fields_set else None
        self.languages = Languages(self.servers, PreferenceStore(database), language)
        self.members = Members(PreferenceStore(database))
        self.profiles = Profiles(ProfileStore(database), self.scheduler)
        self.locales = Locales(LocaleStore(database), self.servers, self.scheduler)
        self.notes = Notes(database)
        self.packs = Packs(PackStore(database), self.library)
        self.starting = Starting(self.servers, self.packs, self.library, self.languages)
        self.stats = StatsService(database, self.servers, clock)
        days, cards = DailyStore(database), DailyCardStore(database)
        self.daily = Daily(
            days, PracticeStore(database), self.games, self.servers, self.packs, self.languages
        )
        self.daily_cards = DailyCards(cards, self.daily, self.servers)
        self.daily_results = DailyResults(
            DailyResultStore(database),
            days,
            cards,
            self.daily,
            self.servers,
            self.packs,
            self.computer,
            clock,
        )
        self.reminders = Reminders(ReminderStore(database), self.daily, self.servers, clock)
        self.privacy = Privacy(
            PrivacyStore(database),
            self.games,
            servers,
            self.scheduler,
            self.shards,
            guests,
            self.daily,
        )
        self.guests = Guests(guests, self.games, self.deadlines, show)
        self.tokens = Tokens(TokenStore(database), self.scheduler)
        self.games.observers.append(self._release_pack)

    @classmethod
    async def open(cls, settings: Settings, clock: Clock, rng: Random, show: Show) -> Self:
        """`show` is called with the id of each game that a clock or a computer changes."""
        database = await Database.open(settings.location)
        try:
            await skip_ids(database)
            return cls(settings, database, clock, rng, show)
        except BaseException:
            await database.close()
            raise

    async def run(self) -> None:
        """Keep time until cancelled, then close the database."""
        try:
            await self.scheduler.run()
        finally:
            await self.close()

    async def close(self) -> None:
        await self.database.close()

    def _release_pack(self, record: Record) -> None:
        if record.game.outcome and record.game.options.pack:
            self.scheduler.start("deleting removed packs", self.packs.delete_unused)

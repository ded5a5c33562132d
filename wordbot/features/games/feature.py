from wordbot.engine.lingo.boards import BoardsRules
from wordbot.engine.lingo.classic import ClassicLingo
from wordbot.engine.lingo.race import BoardsRaceRules, LingoRaceRules
from wordbot.engine.lingo.show import LingoShowRules
from wordbot.engine.party.rules import PartyRules
from wordbot.engine.puzzle_word.race import PuzzleWordRules
from wordbot.engine.registry import kinds
from wordbot.engine.wheel.classic import ClassicWheel
from wordbot.engine.wheel.race import WheelRaceRules
from wordbot.engine.wheel.show import WheelShowRules
from wordbot.features.feature import Feature, Section, Topic
from wordbot.features.games import (
    costly,
    defaults,
    hints,
    playing,
    race_controls,
    settings,
    starting,
)
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.boards.store import owe_board
from wordbot.features.games.chat.channels import LiveChannels
from wordbot.features.games.chat.messages import on_server_message
from wordbot.features.games.commands import game_group
from wordbot.features.games.interactions import GAME_HOOKS
from wordbot.features.games.lingo import BoardsPresenter, LingoPresenter, LingoShowPresenter
from wordbot.features.games.pending import DROP_EXPIRED, drop_expired
from wordbot.features.games.puzzle_word import PuzzleWordPresenter
from wordbot.features.games.races import (
    BoardsRacePresenter,
    LingoRacePresenter,
    PartyPresenter,
    WheelRacePresenter,
)
from wordbot.features.games.wheel import WheelPresenter, WheelShowPresenter
from wordbot.i18n import Message
from wordbot.play.bans import Bans
from wordbot.play.deadlines import DEADLINE, Deadlines
from wordbot.play.display import Display
from wordbot.play.memory import merge_memories
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.app import App

_HELP = Topic(
    "seats",
    Message("Turns and seats"),
    [
        Message(
            "Tap Join, or just make a move, to take a seat. A mistyped, repeated or "
            "out-of-turn move costs nothing."
        ),
        Message(
            "With two or more people, turns are timed: 2 minutes unless the server has changed "
            "that, or 12 hours with `pace:slow`."
        ),
        Message("Miss two turns and you sit out until you play again."),
        Message(
            "Play again, soon after a game, keeps its players and their score. If you were "
            "kept and miss your first turn, you sit out."
        ),
        Message("`board` brings the board back down. `stop` is for the starter and moderators."),
        Message(
            "Hint gives away a letter or, for an English word, its meaning. Against others it "
            "costs your turn. Analyse, after any game, explains every move."
        ),
        Message("Once you have moved, leaving or giving up counts as a loss."),
    ],
    position=20,
)
_TYPING_HELP = Topic(
    "typing",
    Message("Playing by typing"),
    [
        Message(
            "On your turn, type a word, a letter, the solution, **{spin}** or **{passing}** in "
            "the channel. In a lobby, type **{join}** or **{begin}**.",
            spin=Message("Spin"),
            passing=Message("Pass"),
            join=Message("Join"),
            begin=Message("Begin"),
        ),
        Message(
            "Mention me first to take a seat with that move, or if the board asks for it. "
            "A mention alone brings the board down."
        ),
        Message("All else is chat, and so is a reply to someone else. Edits never count."),
        Message(
            "A reaction means that it cost nothing: ❓ not a move, 🔁 already tried, ⏳ not your "
            "turn, 🚫 not yours to play, ⚠️ try again."
        ),
        Message("Races are private, so send me those guesses by DM."),
    ],
    position=21,
)


def _after_move(app: App, record: Record) -> None:
    app[Deadlines].expect(record)
    app[LiveChannels].note(record)


async def _catch_up(app: App) -> None:
    await app[LiveChannels].load()
    await app[Bans].reload()


async def _show_boards_of(app: App, guild_id: int) -> None:
    for game_id in await app[GameStore].live_in_guild(guild_id):
        await app[Boards].show_later(game_id)


async def _close_game_in(app: App, channel_id: int) -> None:
    if record := await app[GameStore].live_in(channel_id):
        await app[Boards].close(record.id)


GAMES = Feature(
    provides={Display: Boards},
    commands=lambda: [game_group(kind) for kind in kinds()],
    controls=[costly, hints, playing, race_controls, starting],
    is_for_playing=True,
    interactions=GAME_HOOKS,
    presenters={
        ClassicLingo.name: LingoPresenter,
        LingoShowRules.name: LingoShowPresenter,
        LingoRaceRules.name: LingoRacePresenter,
        BoardsRules.name: BoardsPresenter,
        BoardsRaceRules.name: BoardsRacePresenter,
        ClassicWheel.name: WheelPresenter,
        WheelShowRules.name: WheelShowPresenter,
        WheelRaceRules.name: WheelRacePresenter,
        PuzzleWordRules.name: PuzzleWordPresenter,
        PartyRules.name: PartyPresenter,
    },
    help_line=Message(
        "Lingo and Wheel take `rules:race` for a crowd, or `rules:show` for the TV game."
    ),
    help_topics=[_HELP, _TYPING_HELP],
    settings=settings.GameSettings,
    settings_sections=[Section(settings.channel_rows, 30), Section(settings.new_game_rows, 60)],
    settings_controls=[defaults, settings],
    on_move=owe_board,
    jobs={DEADLINE: lambda app, due: app[Deadlines].run(due), DROP_EXPIRED: drop_expired},
    after_move=_after_move,
    on_server_message=on_server_message,
    on_catch_up=_catch_up,
    on_server_joined=lambda app, guild_id: app[Bans].follow_erasure(guild_id),
    on_adoption=merge_memories,
    on_reconnect=lambda app: app[Boards].catch_up(),
    on_server_back=_show_boards_of,
    on_channel_deleted=_close_game_in,
)

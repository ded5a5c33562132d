"""What a racer can tap besides a guess: boards, standings, a letter, pausing and skipping."""

from discord import ButtonStyle

from wordbot.engine.actions import BuyLetter, Pause, Ready, Skip, Unpause
from wordbot.engine.costs import would_give
from wordbot.engine.flows.at_once import contest_of, has_left, hosting_of, may_watch
from wordbot.engine.flows.hosting import is_host
from wordbot.engine.game import Game
from wordbot.engine.options import Kind
from wordbot.engine.races.entry import Did
from wordbot.engine.refusals import NotAllowed, Refusal
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.playing import act, live_game, note_presence, refresh
from wordbot.features.games.presenters import present_race
from wordbot.features.games.race_boards import stage_of
from wordbot.features.members.profiles import Profiles
from wordbot.features.members.styles import Style, style_for
from wordbot.i18n import N_, _
from wordbot.messaging.controls import button, handles
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Screen
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.render.markdown import bold, name
from wordbot.render.names import Names


async def _look(reply: Reply, record: Record, remark: str = "", watched: int | None = None) -> None:
    record = await note_presence(reply.app, reply.player, record)
    await reply.app[Boards].show_own(record, reply, remark, watched)


@handles("my-board")
async def _my_board(reply: Reply, record: Record) -> None:
    if reply.player == record.game.picker:
        if may_watch(record.game, reply.player):
            return await _watch(reply, record)
        raise NotAllowed("You picked the secret, so you have no board.")
    if reply.player not in record.game.seating:
        raise NotAllowed("You have no board here, as you haven't played.")
    await _look(reply, record)


@handles("watch")
@handles("watch-whom")
async def _watch(reply: Reply, record: Record, whom: int | None = None) -> None:
    """`whom` counts seats from 0, so that a control names no member."""
    if may_watch(record.game, reply.player):
        screens = present_race(record).screens_of(reply.player, Style())
        return await _look(reply, record, watched=screens.to_watch(whom))
    is_early = record.game.is_running and not hosting_of(record.game).is_paused
    remark = _("You can watch the others once you've finished this round.")
    await _look(reply, record, remark * is_early)


@handles("standings")
async def _standings(reply: Reply, record: Record, page: str | None = None) -> None:
    app, player = reply.app, reply.player
    names = await app[Profiles].names(record.place.guild_id, record.game.seating.people)
    style, number = await style_for(app, [player]), None if page is None else int(page)
    presenter = present_race(record, Names(names))
    hosts = is_host(record.game, player, moderator=reply.is_moderator, organiser=reply.is_organiser)
    screen = presenter.standings_screen(player, style, number, moderator=hosts)
    await (reply.private(screen) if page is None else reply.update(screen))
    await note_presence(app, player, record)


@handles("buy-letter")
async def _buy_letter(reply: Reply, record: Record, puzzle: int) -> None:
    if contest_of(record.game).race_in_hand.entry(reply.player).bought:  # a double tap
        return await _look(reply, record)
    await act(reply, record, BuyLetter(reply.player), puzzle=puzzle)


@handles("ready")
async def _ready(reply: Reply, record: Record) -> None:
    await act(reply, record, Ready(reply.player))


# For the starter and the moderators.


def _by(reply: Reply, action: type[Pause | Unpause | Skip]) -> Pause | Unpause | Skip:
    return action(reply.player, reply.is_moderator, organiser=reply.is_organiser)


async def _host(
    reply: Reply, record: Record, action: Pause | Unpause | Skip, stage: str = ""
) -> None:
    app = reply.app
    try:
        record = await app[GameService].act(
            record,
            action,
            cause_id=reply.interaction.id,
            still=lambda game: stage in ("", stage_of(game)),
        )
    except Refusal as refusal:
        await reply.private(refusal.describe(name))
        await note_presence(app, reply.player, record)
        return await refresh(reply, record.id)
    record = await note_presence(app, reply.player, record)
    if reply.source and not reply.source.flags.ephemeral and reply.place.guild_id:  # the card
        return await app[Boards].show(record, reply)
    if not has_left(record.game, reply.player):
        return await app[Boards].show_own(record, reply)
    await reply.update(Screen([_done(action, record.game)]))
    await refresh(reply, record.id)


def _done(action: Pause | Unpause | Skip, game: Game) -> str:
    if hosting_of(game).pauses_next:
        return _("Someone has finished this round, so the pause starts when it ends.")
    if isinstance(action, Pause):
        return _("The party is paused.")
    return _("Skipped.") if isinstance(action, Skip) else _("The party goes on.")


@handles("pause")
async def _pause(reply: Reply, record: Record) -> None:
    await _host(reply, record, _by(reply, Pause))


@handles("resume")
async def _resume(reply: Reply, record: Record) -> None:
    await _host(reply, record, _by(reply, Unpause))


@handles("ask-skip")
async def _ask_skip(reply: Reply, record: Record, stage: str = "") -> None:
    """A tap may be a slip, so it asks. A command asks only if the skip would cost points."""
    game, player = record.game, reply.player
    skip = _by(reply, Skip)
    after = would_give(game, skip, await reply.app[GameService].context(game.options))
    if not (after and game.is_running and stage in ("", stage_of(game))):
        return await _host(reply, record, skip, stage)
    contest = contest_of(game)
    loses = any(map(contest.round_points, contest_of(after).race_in_hand.who(Did.SKIPPED)))
    if not (reply.source or loses):
        return await _host(reply, record, skip, stage_of(game))
    lines = [bold(_("Skip this round?")), _("The others keep the points that they have won in it.")]
    if loses and contest.deals_teams:
        lines.append(_("Your whole team loses its points for the round."))
    elif loses:
        lines.append(_("You lose yours, as you'd be cutting them short."))
    yes = button(_("Yes, skip it"), "skip", record.id, stage_of(game), style=ButtonStyle.danger)
    await reply.private(Screen([" ".join(lines), [yes], [button(_("Keep playing"), "decline")]]))
    await note_presence(reply.app, player, record)


@handles("skip")
async def _skip(reply: Reply, record: Record, stage: str) -> None:
    await _host(reply, record, _by(reply, Skip), stage)


HOST_COMMANDS = {
    "pause": (N_("Stop the clock for a while"), _pause),
    "resume": (N_("Carry on after a pause"), _resume),
    "skip": (N_("End this round or break now"), _ask_skip),
}


async def host_here(command: str, reply: Reply) -> None:
    await HOST_COMMANDS[command][1](reply, await live_game(reply, Kind.PARTY))

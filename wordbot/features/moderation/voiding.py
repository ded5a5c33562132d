"""`/wordbot-mod void`. Each feature takes the results out of its own tables."""

from collections.abc import Iterator
from datetime import date
from typing import Literal, NamedTuple

from discord import ButtonStyle, app_commands
from sqlalchemy import Connection, func

from wordbot.engine.refusals import Illegal, NotAllowed
from wordbot.features.always_on.points import earned_by
from wordbot.features.feature import Features, takes_reply
from wordbot.features.moderation.authority import Target, require_authority
from wordbot.features.settings.servers import Servers
from wordbot.features.stats.voiding import counted_since, games_with_results
from wordbot.features.void import Void
from wordbot.i18n import N_, _, all_of, ngettext
from wordbot.messaging.controls import button, handles
from wordbot.messaging.permissions import require_moderator
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Screen
from wordbot.render.markdown import bold, bullets, name, small


class _Stake(NamedTuple):
    """What a void would take."""

    games: int
    points: int
    words: int
    """Both are from always-on channels, whose words give no results."""

    def __str__(self) -> str:
        results = ngettext("{n} result", "{n} results", self.games)
        points = ngettext("{n} always-on point", "{n} always-on points", self.points)
        return all_of([results, points] if self.points or self.words else [results])


def _at_stake(
    connection: Connection, guild_id: int, player: int, *first_days: date | None
) -> Iterator[_Stake]:
    counts = [func.count().filter(counted_since(day)) for day in first_days]
    counting = games_with_results(guild_id, player, None).with_only_columns(*counts)
    for since, games in zip(first_days, connection.execute(counting).one(), strict=True):
        earned = earned_by(connection, guild_id, player, since)
        yield _Stake(games, sum(day.points for day in earned), sum(day.words for day in earned))


@app_commands.command(description=N_("Take away a member's results: today's, this month's or all"))
@app_commands.describe(member=N_("Which member"))
@takes_reply
async def void(reply: Reply, member: Target) -> None:
    app, guild_id = reply.app, require_authority(reply, member)
    today = (await app[Servers].get(guild_id)).calendar.today(app.clock.now())
    spans = {_("Today"): today, _("This month"): today.replace(day=1), _("All time"): None}
    stakes = await app.database.transact(
        lambda on: dict(
            zip(spans, _at_stake(on, guild_id, member.id, *spans.values()), strict=True)
        ),
        scope=guild_id,
        durable=False,
        brief=False,
    )
    if not any(map(any, stakes.values())):
        raise Illegal("{member} has no results here.", member=name(member.id))
    # Each button has its first day, so that one tapped after midnight still does what it said.
    # On the 1st two have the same day, and Discord refuses two with one id.
    choices = [
        button(
            *(span, "void", reply.player, member.id, day or "all", at),
            style=ButtonStyle.danger,
            enabled=any(stakes[span]),
        )
        for at, (span, day) in enumerate(spans.items())
    ]
    question = bold(_("Void which results of {member}?", member=name(member.id)))
    amounts = bullets(
        _("{period}: {amount}", period=span, amount=str(stake)) for span, stake in stakes.items()
    )
    warning = _("They leave every table, and those behind them move up. **This can't be undone.**")
    cancel = [button(_("Cancel"), "keep-results")]
    await reply.private(Screen([question, amounts, warning, choices, cancel]))


@handles("void")
async def _confirm(
    reply: Reply, asker: int, player: int, since: date | Literal["all"], _at: int
) -> None:
    app, guild_id = reply.app, require_moderator(reply)
    if reply.player != asker:
        raise NotAllowed("Only the moderator who asked can confirm that.")
    first, now = None if since == "all" else since, app.clock.now()
    hooks = [feature.on_void for feature in app[Features] if feature.on_void]

    def take(connection: Connection) -> _Stake:
        (stake,) = _at_stake(connection, guild_id, player, first)
        games = frozenset(connection.scalars(games_with_results(guild_id, player, first)))
        for hook in hooks:
            hook(connection, Void(guild_id, player, first, games, now))
        return stake

    await reply.defer()
    taken = await app.database.transact(take, scope=guild_id, brief=False)
    done = _("I voided {amount} of {member}.", amount=str(taken), member=name(player))
    await reply.update(Screen([done, small(_("Messages that I have posted may still show them."))]))


@handles("keep-results")
async def _keep(reply: Reply) -> None:
    await reply.update(Screen([_("Nothing was deleted.")]))

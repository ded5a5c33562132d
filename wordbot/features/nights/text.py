"""What is said of a night."""

from collections.abc import Sequence
from datetime import datetime

from discord import ButtonStyle

from wordbot.features.nights.options import described
from wordbot.features.nights.store import EMPTY_TO_PAUSE, News, Night, Stage
from wordbot.i18n import Message, _, long_date, time_of_day
from wordbot.messaging.controls import button
from wordbot.messaging.screen import Control, Screen
from wordbot.render.markdown import bold, countdown, name, plain, small
from wordbot.render.names import Names
from wordbot.render.roster import as_many_as_fit
from wordbot.render.time_zones import zone_label

TITLE = Message("Game night")
DAYS = {
    "monday": Message("Monday"),
    "tuesday": Message("Tuesday"),
    "wednesday": Message("Wednesday"),
    "thursday": Message("Thursday"),
    "friday": Message("Friday"),
    "saturday": Message("Saturday"),
    "sunday": Message("Sunday"),
}
_ROOM_FOR_NAMES = 400


def when(night: Night) -> str:
    """Discord shows it in each reader's own time zone."""
    return f"<t:{int(night.starts_at.timestamp())}:F> · {countdown(night.starts_at)}"


def schedule(night: Night) -> str:
    """By the server's clock."""
    day, zone = [*DAYS.values()][night.weekday], plain(zone_label(night.zone))
    at = time_of_day(datetime.combine(night.day, night.time))
    if night.weekly:
        return _("Every {day} at {time} ({zone})", day=day, time=at, zone=zone)
    return _("Once, on {day} at {time} ({zone})", day=day, time=at, zone=zone)


def sign_up_button(night: Night) -> Control:
    return button(_("Sign up"), "night-sign-up", night.id, style=ButtonStyle.success)


def resume_button(night: Night) -> Control:
    return button(_("Resume"), "night-resume", night.id, style=ButtonStyle.primary)


def paused() -> str:
    return _("⏸️ Paused, as nobody came {n} times in a row.", n=EMPTY_TO_PAUSE)


def pack_is_gone(pack: str) -> str:
    return _("⚠️ The pack {name} is gone, so the words will be ordinary ones.", name=plain(pack))


def _news(night: Night) -> str:
    day = long_date(night.last_day or night.day)
    match night.news:
        case News.MISSED:
            return _("I couldn't start the night of {date} in time, so it's called off.", date=day)
        case News.CANCELLED:
            return _("The night of {date} is cancelled.", date=day)
        case News.EMPTY if night.stage == Stage.OVER:
            return _("Nobody came on {date}.", date=day)
        case News.PLAYED if night.stage == Stage.OVER:
            return _("It was played on {date}.", date=day)
    return ""


def notice(
    night: Night, coming: Sequence[int], names: Names, lost_pack: str | None, board_url: str
) -> Screen:
    title = f"🗓️ {bold(str(TITLE))}"
    if night.stage == Stage.OVER:
        return Screen([f"{title}\n{_news(night)}"])
    if night.stage == Stage.PAUSED:
        lines = [title, paused(), small(schedule(night))]
        return Screen(["\n".join(lines), [resume_button(night)]])
    players = ", ".join(as_many_as_fit(map(names, coming), len(coming), _ROOM_FOR_NAMES))
    lines = [
        _news(night),
        title,
        when(night),
        small(" · ".join([schedule(night), *described(night)])),
        pack_is_gone(lost_pack) if lost_pack else "",
        _("[Go to the board]({url})", url=board_url)
        if board_url
        else _("**Coming ({n}):** {players}", n=len(coming), players=players or _("nobody yet")),
        "" if board_url else small(_("Sign up for a seat, and a ping ten minutes before.")),
    ]
    sign_off = button(_("Sign off"), "night-sign-off", night.id)
    return Screen(["\n".join(filter(None, lines)), [sign_up_button(night), sign_off]])


def ping(night: Night, role_id: int | None, players: Sequence[int], now: datetime) -> Screen:
    if now < night.starts_at:
        news = _("Game night starts {when}.", when=countdown(night.starts_at))
    else:
        news = _("Game night starts now.")
    text = " ".join([news, *([f"<@&{role_id}>"] if role_id else []), *map(name, players)])
    return Screen([text, [sign_up_button(night)]], players, plain=True, ping_role=role_id)


def warning(stops_at: datetime) -> Screen:
    text = _(
        "⚠️ Game night needs this channel. The game here stops {when}, unless it has ended by then.",
        when=countdown(stops_at),
    )
    return Screen([text], plain=True)

"""A party's awards in words: on its last card, and as `/stats` counts them."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import timedelta

from wordbot.engine.party.awards import Award, Feat
from wordbot.engine.scores.figures import MEDALS
from wordbot.i18n import Message, _, all_of, ngettext, number
from wordbot.render.markdown import bold
from wordbot.render.races.places import MEDAL_MARKS
from wordbot.render.races.track import points_text, stopwatch
from wordbot.render.roster import first_few

_BEST = Message("⭐ Personal best")
_TITLES = {
    Feat.FASTEST_SOLVE: Message("⚡ Fastest solve"),
    Feat.FEWEST_GUESSES: Message("🎯 Sharpest Lingo"),
    Feat.MOST_SOLVES: Message("🧠 Most solved"),
    Feat.BIGGEST_CLIMB: Message("📈 Best comeback"),
    Feat.LUCKIEST_GUESS: Message("🍀 Luckiest guess"),
    Feat.MOST_IMPROVED: Message("🌱 Most improved"),
    Feat.CONSOLATION: Message("🎁 Consolation prize"),
    Feat.BEST_SCORE: _BEST,
    Feat.BEST_TIME: _BEST,
    Feat.GIANT_KILLER: Message("🏹 Giant-killer"),
    Feat.ON_FORM: Message("🔥 On form"),
}
_MOST_LINES = 6
_MOST_NAMES = 3


def award_lines(awards: Sequence[Award], name: Callable[[int], str]) -> list[str]:
    """For a card, which names as many people as it can. The rest are on their winners' boards."""
    alike: dict[Award, list[int]] = {}
    for award in awards:
        alike.setdefault(award._replace(players=()), []).extend(award.players)
    firsts: list[Award] = []
    seconds: list[Award] = []
    named: set[int] = set()
    for award, players in alike.items():
        (seconds if named.issuperset(players) else firsts).append(
            award._replace(players=tuple(players))
        )
        named.update(players)
    lines = (award_line(award, name) for award in firsts + seconds)
    return first_few(lines, len(alike), _MOST_LINES)


def award_line(award: Award, name: Callable[[int], str]) -> str:
    names = first_few(map(name, award.players), len(award.players), _MOST_NAMES)
    players = all_of(names) if len(award.players) <= _MOST_NAMES + 1 else ", ".join(names)
    return _(
        "{award}: {players}, {feat}", award=_TITLES[award.feat], players=players, feat=_feat(award)
    )


def _feat(award: Award) -> str:
    count = int(award.figure)
    match award.feat:
        case Feat.FASTEST_SOLVE:
            return _time(award.figure)
        case Feat.FEWEST_GUESSES:
            return ngettext("{n} guess", "{n} guesses", count)
        case Feat.MOST_SOLVES:
            return number(count)
        case Feat.BIGGEST_CLIMB:
            return ngettext("up {n} place", "up {n} places", count)
        case Feat.LUCKIEST_GUESS:
            return _("{n} of {total} letters at the first try", n=count, total=award.of)
        case Feat.MOST_IMPROVED | Feat.ON_FORM:
            return _("{n}% above their own average", n=count)
        case Feat.CONSOLATION:
            return _("{points} while out", points=points_text(count))
        case Feat.BEST_SCORE:
            return _("{new} (was {old})", new=points_text(count), old=number(award.of))
        case Feat.BEST_TIME:
            return _("solved in {new} (was {old})", new=_time(count), old=_time(award.of))
        case Feat.GIANT_KILLER:
            return _("beat the top scorer in round {n}", n=count)


def _time(seconds: float) -> str:
    return stopwatch(timedelta(seconds=seconds))


def honour_lines(honours: Counter[str]) -> list[str]:
    counts = ((MEDAL_MARKS[place], honours[medal]) for place, medal in MEDALS.items())
    medals = " · ".join(f"{mark} {bold(number(n))}" for mark, n in counts if n)
    titles = Counter[str]()
    for feat, title in _TITLES.items():
        titles[str(title)] += honours[feat]
    awards = [_("{award}: **{n}**", award=title, n=n) for title, n in titles.most_common() if n]
    podiums = [_("Podiums: {medals}", medals=medals)] if medals else []
    return podiums + (["", bold(_("Party awards")), *awards] if awards else [])

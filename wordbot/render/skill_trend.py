"""A member's average skill and its trend, for `/stats`."""

from wordbot.engine.scores.skill_trend import SkillTrend
from wordbot.i18n import _, ngettext
from wordbot.render.markdown import small

_LATEST_LISTED = 8
_STEADY = 1
"""A trend no larger than this is noise."""


def skill_lines(trend: SkillTrend) -> list[str]:
    lines = []
    if trend.skills:
        lines.append(
            ngettext(
                "Average skill: **{skill}** in {n} game",
                "Average skill: **{skill}** in the last {n} games",
                len(trend.skills),
                skill=trend.average,
            )
        )
    if trend.span:
        lines.append(_change(trend))
    if len(trend.skills) > 1:
        latest = " → ".join(map(str, trend.skills[-_LATEST_LISTED:]))
        lines.append(small(_("Lately: {skills}", skills=latest)))
    if waiting := len(trend.ungraded):
        text = ngettext(
            "Grading the skill of {n} game…", "Grading the skill of {n} games…", waiting
        )
        lines.append(small(text))
    return lines


def _change(trend: SkillTrend) -> str:
    if trend.change > _STEADY:
        return _("📈 Up {points} over the last {n} games", points=trend.change, n=trend.span)
    if trend.change < -_STEADY:
        return _("📉 Down {points} over the last {n} games", points=-trend.change, n=trend.span)
    return _("Steady over the last {n} games", n=trend.span)

"""A member's average skill and its trend, for `/stats`."""

from wordbot.engine.scores.form import Form
from wordbot.i18n import _, ngettext
from wordbot.render.markdown import small

_LATEST_LISTED = 8
_STEADY = 1
"""A trend no larger than this is noise."""


def form_lines(form: Form) -> list[str]:
    lines = []
    if form.skills:
        lines.append(
            ngettext(
                "Average skill: **{skill}** in {n} game",
                "Average skill: **{skill}** in the last {n} games",
                len(form.skills),
                skill=form.average,
            )
        )
    if form.span:
        lines.append(_trend(form))
    if len(form.skills) > 1:
        latest = " → ".join(map(str, form.skills[-_LATEST_LISTED:]))
        lines.append(small(_("Lately: {skills}", skills=latest)))
    if waiting := len(form.unrated):
        text = ngettext("Rating the skill of {n} game…", "Rating the skill of {n} games…", waiting)
        lines.append(small(text))
    return lines


def _trend(form: Form) -> str:
    if form.trend > _STEADY:
        return _("📈 Up {points} over the last {n} games", points=form.trend, n=form.span)
    if form.trend < -_STEADY:
        return _("📉 Down {points} over the last {n} games", points=-form.trend, n=form.span)
    return _("Steady over the last {n} games", n=form.span)

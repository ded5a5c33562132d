"""Skill and luck as whole numbers out of 100."""


def skill_of(achieved: float, attainable: float) -> int:
    return 100 if achieved >= attainable else max(0, round(100 * float(achieved / attainable)))


def luck_of(worse: float, same: float) -> int:
    """The percentile of what happened, among all that could have."""
    return round(100 * float(worse + same / 2))


def percent(chance: float) -> int:
    """The nearest, except that 0 means impossible and 100 means certain."""
    chance = round(float(chance), 9)
    return min(max(round(100 * chance), 1), 99) if 0 < chance < 1 else round(100 * chance)

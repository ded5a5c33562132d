"""Four friends play for a week, across a restart and the change to summer time."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from tests.harness.dailies import MISSES, WORDS, cards, play, remind, reminders, results, word_of

LONDON = ZoneInfo("Europe/London")
MONDAY = date(2026, 3, 23)
"""The clocks go forward on the Sunday."""
LOST, LEFT = 7, 0
GUESSES = {
    "ann": (3, 2, 3, 4, 2, 3, 2),
    "bob": (2, 2, LOST, None, 3, 1, 4),
    "cat": (4, LEFT, 2, None, None, 5, 2),
    "dan": (None, 3, None, None, 1, None, None),
}


def utc(day, hour, minute=0):
    moment = datetime.combine(day, time(hour, minute), LONDON).astimezone(UTC)
    return moment.strftime("%Y-%m-%dT%H:%M")


def sent_at(message):
    return message.stored.timestamp[:16]


async def test_a_week_of_dailies(make_world):
    world = await make_world(secrets=f"{WORDS} apple")
    members = {m.name: m for m in (world.ann, world.bob, world.cat, world.member("dan"))}
    days = [MONDAY + timedelta(days=n) for n in range(8)]
    await world.wait_until(utc(MONDAY, 8))
    await world.set_time_zone("London")
    await world.configure("daily-channel", world.channel)
    for member in members.values():  # pictures would take most of the test's time
        await world.tap(member, "Text only: off", await world.slash(member, "wordbot preferences"))
    for name in ("ann", "dan"):
        await remind(world, members[name], 19)

    for number, day in enumerate(days[:7]):
        await world.wait_until(utc(day, 12))
        for name, member in members.items():
            if (guesses := GUESSES[name][number]) == LEFT:
                await world.slash(member, "daily")
            elif guesses:
                await play(world, member, str(day), *MISSES[: guesses - 1])
        if number == 2:  # with an edit of the card still owed
            await world.restart()
        if number == 4:  # across midnight
            await world.wait_until(utc(day, 23))
            await world.restart(down_for=2 * 3600)
    await world.wait_until(utc(days[7], 12))

    posts = results(world)
    assert len(posts) == len(cards(world)) == 7 and world.pinged() == []
    for number, (card, post) in enumerate(zip(cards(world), posts, strict=True)):
        word = word_of(world, str(days[number])).upper()
        assert word not in card.text.upper()
        for name, week in GUESSES.items():
            score = {LOST: "X/6", LEFT: "Unfinished"}.get(week[number], f"{week[number]}/6")
            assert (f"{name} **{score}**" in card) == (week[number] is not None)
        assert (f"||**{word}**||" if number == 1 else f"was **{word}**") in post
        assert f"Group streak: **{number + 1} day" in post and "The computer got" in post
        assert ("of the week" in post) == (number == 6)
        assert sent_at(post) == utc(days[number + 1], 1 if number == 4 else 0)
    crowned = [post.text.split("👑 ")[1].splitlines()[0] for post in posts]
    assert crowned == [
        *("**2/6** bob", "**2/6** ann, bob", "**2/6** cat", "**4/6** ann"),
        *("**1/6** dan", "**1/6** bob", "**2/6** ann, cat"),
    ]
    assert "Champion of the week: ann, with 30 points" in posts[6]
    assert "ann **2/6** · streak 7" in cards(world)[6] and "streak 3" in cards(world)[2]

    assert reminders(world, world.ann) == []
    missed = [day for day, guesses in zip(days, GUESSES["dan"], strict=False) if not guesses]
    dms = [sent_at(dm) for dm in reminders(world, members["dan"])]
    assert dms == [utc(day, 19) for day in missed] and dms[-1].endswith("18:00")

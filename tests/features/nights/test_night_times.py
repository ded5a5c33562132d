"""Times of day as people type them, and when each next comes."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordbot.engine.refusals import Malformed
from wordbot.features.nights.times import AmbiguousTime, next_start, read_time, without_zone

BERLIN, SUNDAY = ZoneInfo("Europe/Berlin"), 6
TYPED = {
    time(20): "20:00|20|2000|8pm|8 PM|8 p.m.|at 8 in the evening|8 o'clock at night|20 Uhr|"
    "um 8 Uhr abends|20h|à 20 heures|8h du soir|20 uur|8 uur ’s avonds|a las 8 de la tarde|"
    "8 p. m.|20 horas|às 8 da noite|20hs|２０：００|8p|20:00:00|tonight at 8|abends um 8|"
    "ab 20 Uhr|vers 20h|ce soir à 8h|'s avonds om 8 uur|8 uur savonds|las 8 de la noche",
    time(20, 30): "20:30|20.30|20,30|20 30|2030|20h30|20 h 30|20u30|8:30pm|8.30 pm|830pm|"
    "20.30 Uhr|20 Uhr 30|20:30h|20h30min|20h30m|8:30p",
    time(8): "08:00|08|8am|8 Uhr morgens|8h du matin|8 de la mañana|8 da manhã|0800",
    time(10): "10:00|10am",
    time(12): "noon|12pm|12:00|midi|mediodía|meio-dia|12 noon",
    time(15): "3 de l'après-midi|3 uur 's middags",
    time(0): "00:00|12am",
}


@pytest.mark.parametrize("meant", TYPED)
def test_it_reads_each_language(meant):
    texts = TYPED[meant].split("|")
    assert {text: read_time(text) for text in texts} == dict.fromkeys(texts, meant)


@pytest.mark.parametrize("text", ["8", "8:30", "8.30", "830", "8 Uhr", "8h", "10", "11h", "12"])
def test_an_hour_with_two_readings_is_refused_with_both(text):
    with pytest.raises(AmbiguousTime) as doubt:
        read_time(text)
    later, earlier = map(read_time, doubt.value.readings)
    assert later.hour - earlier.hour == 12 and later.minute == earlier.minute


def test_what_might_be_misread_is_refused():
    texts = (
        "|soon|25:00|20:60|20:5|20am|8pm EST|20:00 UTC+2|20:00+02|halb 9|half past 8|8 y media|"
        "20-22|8-9pm|friday 20:00|1 at night|12 at night|midnight|24:00|minuit|20:00:30|in 20 min|"
        "in 20 h|20 min|-20|8am pm|20m|mañana a las 8|tonight at 1"
    )
    for text in texts.split("|"):
        with pytest.raises(Malformed):
            pytest.fail(f"{text!r} was read as {read_time(text)}")


def test_a_zone_is_told_from_the_time():
    zones = [
        " EST",
        " et",
        " (CEST)",
        " UTC+2",
        " GMT -03:00",
        "+02:00",
        " MEZ",
        " UK time",
        " Europe/Paris",
    ]
    assert {without_zone(f"8pm{zone}") for zone in zones} == {"8pm"}
    texts = "|".join([*TYPED.values(), "8-9pm", "20:00 sat"]).split("|")
    assert list(map(without_zone, texts)) == texts


@settings(derandomize=True, deadline=None)
@given(st.times().map(lambda at: time(at.hour, at.minute)), st.sampled_from(":.h"))
def test_every_minute_reads_back(at, mark):
    assert read_time(f"{at:%H}{mark}{at:%M}") == at
    assert read_time(f"{at.hour % 12 or 12}{mark}{at:%M} {'pm' if at.hour > 11 else 'am'}") == at


@settings(derandomize=True, deadline=None)
@given(st.text("0123456789:. hapmu²٨"))
def test_any_text_is_read_or_refused(text):
    try:
        assert isinstance(read_time(text), time)
    except Malformed as refusal:
        assert "Type" in str(refusal)


def test_a_skipped_time_comes_an_hour_later_and_a_repeated_one_comes_once():
    def after(now):
        return next_start(SUNDAY, time(2, 30), BERLIN, now, None)

    spring, autumn = (after(datetime(2026, *day, tzinfo=UTC)) for day in ((3, 25), (10, 21)))
    assert spring.astimezone(BERLIN).time() == time(3, 30)
    assert autumn == datetime(2026, 10, 25, 0, 30, tzinfo=UTC)
    assert after(autumn) - autumn == timedelta(weeks=1, hours=1)

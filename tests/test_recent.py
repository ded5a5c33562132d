from wordbot.recent import Recent


def test_it_drops_the_entry_that_was_set_longest_ago():
    recent = Recent(2)
    for value, key in enumerate("abac"):
        recent[key] = value
    assert dict(recent) == {"a": 2, "c": 3}

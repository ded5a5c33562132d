"""The small words that hold a phrase together. Game dictionaries omit or underrate them."""

_GROUPS = {
    20_000: "the a",
    8_000: "of and in to",
    2_500: "on for is it you your with at i my",
    800: """all an are as be by do from go good he her his if like me no not off one out over so
        that this up was we what when""",
    250: """about after again am back before big but can come day down first get has have here him
        home how into its last little long make more much never new now old or our own see she
        some take than their them then there they time too two under us way well where who why
        will""",
    20: "ah ax dr ex ha hi id la ma mr oh ok ox pa st tv",
}

SHORT_WORDS = {word: weight for weight, words in _GROUPS.items() for word in words.split()}
"""Weighed on the scale of `Vocabulary`, by roughly how often each turns up in a phrase."""

_CONTRACTIONS = {
    2_500: "don't it's can't i'm let's you're that's",
    500: """ain't aren't couldn't didn't doesn't hasn't haven't isn't shouldn't wasn't weren't won't
        wouldn't he's here's she's there's what's where's who's they're we're i'll he'll it'll
        she'll they'll we'll you'll i've they've we've you've i'd he'd she'd they'd we'd you'd
        o'clock ma'am o' 'n' 'em 'til 'tis""",
}

CONTRACTIONS = {word: weight for weight, words in _CONTRACTIONS.items() for word in words.split()}

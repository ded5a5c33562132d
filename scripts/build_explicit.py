"""Rebuild each language's explicit.txt from its valid words and its labels.

    python -m scripts.build_explicit

Run it after changing those labels, or rebuilding a language's valid words.
"""

from scripts.languages.labels import LABELS, read_labels
from wordbot.content import load_lexicon
from wordbot.content.bundled import word_file
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.languages import languages


def _labels(language: Language) -> str:
    folder = LABELS if language == ENGLISH else LABELS / language.code
    return (folder / "explicit.txt").read_text(encoding="utf-8")


def build(language: Language) -> list[str]:
    """As tiles."""
    lexicon = load_lexicon(language=language)
    text = "\n".join(map(language.fold, _labels(language).splitlines()))
    words = read_labels(text, lexicon.valid)
    if language != ENGLISH:  # a phrase need not be in the dictionary, and these are widely known
        words |= {word for word in map(language.fold, build(ENGLISH)) if word not in lexicon}
    return sorted(words)


if __name__ == "__main__":
    for each in languages().values():
        found = build(each)
        word_file(each, "explicit").write_bytes("".join(f"{word}\n" for word in found).encode())
        print(f"{each.code}: {len(found):,} words")

"""Rebuild assets/words/meanings.tsv from WordNet and scripts/word_labels/meanings.txt.

    python -m scripts.build_meanings [OUTPUT_FOLDER]

Needs Debian's `wordnet-base`. Run it after build_words.
"""

import sys
from pathlib import Path

from scripts.build_words import OUTPUT, inflections, labelled
from scripts.languages.labels import LABELS
from scripts.meanings import wordnet
from scripts.meanings.senses import SenseChooser
from scripts.meanings.wording import Writer
from wordbot.content import load_lexicon

INNOCENT_IN_A_GLOSS = {"horny", "prick", "pricks", "pricking"}
"""WordNet uses these only of horns and thorns."""


def written() -> dict[str, str]:
    """Definitions that take the place of the rule's choice."""
    lines = (LABELS / "meanings.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split(": ", 1) for line in lines if line and not line.startswith("#"))


class Definer:
    def __init__(self) -> None:
        self.lexicon = load_lexicon()
        self.familiar = set(self.lexicon.familiar)
        rude = labelled("rude", self.lexicon.valid)
        unwanted = {form for word in rude for form in (word, *inflections(word))}
        unwanted -= INNOCENT_IN_A_GLOSS
        unwanted |= self.lexicon.blocked
        self._wordnet = wordnet.WordNet()
        self._chooser = SenseChooser(self._wordnet, unwanted, self.familiar)
        self._writer = Writer(self._wordnet, self.familiar, unwanted)
        self._written = written()

    def words(self) -> list[str]:
        """The secrets, and the other familiar words that a picker or a challenger may choose.

        Inflections are left out: WordNet has `legs` only as staying power.
        """
        inflected = {form for word in self.familiar for form in inflections(word)}
        others = {word for word in self.familiar - inflected if len(word) > 2}
        return sorted({*self.lexicon.secrets, *others})

    def define(self, word: str) -> str | None:
        text = self._written.get(word) or self._from_wordnet(word)
        return text and self._writer.marked(word, text)

    def _from_wordnet(self, word: str) -> str | None:
        lines = (self._writer.line(word, sense) for sense in self._chooser.ranked(word))
        return next(filter(None, lines), None)


def write(folder: Path) -> None:
    if not wordnet.FOLDER.is_dir():
        sys.exit(f"{wordnet.FOLDER} is missing. Install it with: apt install wordnet-base")
    definer = Definer()
    meanings = {word: text for word in definer.words() if (text := definer.define(word))}
    folder.mkdir(parents=True, exist_ok=True)
    lines = "".join(f"{word}\t{text}\n" for word, text in meanings.items())
    (folder / "meanings.tsv").write_bytes(lines.encode())
    (folder / "LICENSE-WORDNET").write_bytes(wordnet.licence().encode())
    print(f"meanings: {len(meanings):,}, of which {len(written()):,} are model-written")
    if missing := [word for word in definer.lexicon.secrets if word not in meanings]:
        sys.exit(f"These secrets need a line in {LABELS / 'meanings.txt'}: {' '.join(missing)}")


if __name__ == "__main__":
    write(Path(sys.argv[1]) if sys.argv[1:] else OUTPUT)

"""The files of labels that correct the dictionaries."""

import pytest

from scripts.languages.labels import read_labels


def test_endings_apply_to_the_words_of_their_line():
    text = "# Food: a start\n+s -o+a: cubano ruso # and: more\nsushi"
    assert read_labels(text) == {"cubano", "cubanos", "cubana", "ruso", "rusos", "rusa", "sushi"}


def test_a_pattern_stands_for_its_matches():
    assert read_labels("gat[ao] perr*", ["gata", "gatos", "perros"]) == {"gata", "perros"}


@pytest.mark.parametrize("line", ["-o+a: belga", "s: belga"])
def test_an_ending_that_does_not_fit_is_refused(line):
    with pytest.raises(ValueError, match="belga cannot take the ending"):
        read_labels(line)

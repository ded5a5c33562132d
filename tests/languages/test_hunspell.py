"""Spelling out a Hunspell dictionary, for the script that builds the word lists."""

from scripts.languages.hunspell import spell_out

AFFIXES = """SET UTF-8
FLAG long
NEEDAFFIX ()
FORBIDDENWORD {}
SFX Pl Y 2
SFX Pl 0 s [^z]
SFX Pl z ces z
SFX Fe Y 1
SFX Fe o a/Pl o
SFX Me Y 1
SFX Me 0 -me .
PFX Un Y 2
PFX Un 0 0/Pl .
PFX Un 0 kilo/Pl .
"""


def test_affixes_are_applied_by_their_conditions_and_flags(tmp_path):
    (tmp_path / "x.aff").write_text(AFFIXES, "utf-8")
    stems = "6\nluz/Pl\nniño/Fe po:nom\ngramme/Un()\ndar/Me\nmal/{}Pl\na priori\n"
    (tmp_path / "x.dic").write_text(stems, "utf-8")
    assert dict(spell_out(tmp_path / "x.dic")) == {
        "luz": {"luz", "luces"},
        "niño": {"niño", "niña", "niñas"},
        "gramme": {"gramme", "grammes", "kilogramme", "kilogrammes"},
        "dar": {"dar"},
    }

"""A small language that nothing in wordbot knows of, with as many letters as one may have."""

import lzma
from contextlib import contextmanager

from wordbot.engine.words.languages import languages, read_language

WORDS = "кот дом мост река книга школа слово город берёза дорога молоко самолёт телефон".split()  # noqa: SIM905
FILES = {
    "language.toml": """
        name = "Русский"
        letters = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
        span = "А–Я"
        vowels = "аеёиоуыэюя"
        by_frequency = "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё"
        keyboard = ["йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю"]
        bonus_letters = "нтсрво"
        conjunction = "и"
        wiktionary = "ru.wiktionary.org"
    """,
    "secrets.txt": "\n".join(WORDS),
    "familiar.txt": "\n".join(WORDS),
    "blocked.txt": "дурак",
    "short_words.txt": "8000 и в на не",
    "puzzles/places.txt": "Место\nДом на реке\nМост и дорога\nНовый город\nШкола жизни\n"
    "Белая берёза\nЧайный домик\nБольшой театр\nЗимний лес\nЧёрное море\n"
    "Красная площадь\nЛетний сад\nСтарый парк\nТихая улица\nМокрый снег\nГорная река\n"
    "Высокий берег\nНочное небо",
}


def write_folder(parent):
    folder = parent / "ru"
    (folder / "puzzles").mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    valid = sorted([*WORDS, "книги", "школы"], key=lambda word: (len(word), word))
    (folder / "valid.txt.xz").write_bytes(lzma.compress("\n".join(valid).encode()))
    return folder


@contextmanager
def on_offer(folder):
    languages()["ru"] = read_language(folder)
    try:
        yield languages()["ru"]
    finally:
        del languages()["ru"]

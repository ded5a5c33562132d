"""Bring every catalogue into line with the template, and start one for each language named.

python -m scripts.update_catalogues [CODE ...]
"""

import sys
from io import BytesIO

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from scripts.extract_messages import TEMPLATE
from wordbot.i18n.catalogues import catalogue_file, parse_catalogue, translated_locales


def read_catalogue(locale: str) -> Catalog:
    if not catalogue_file(locale).exists():
        comment = "# wordbot's messages. To correct one, see docs/engineers/translations.md."
        return Catalog(locale, header_comment=comment, project="wordbot", fuzzy=False)
    return parse_catalogue(locale)


def updated(catalogue: Catalog, template: Catalog) -> bytes:
    """A new or reworded message is left empty, and one that has gone is dropped."""
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    output = BytesIO()
    write_po(output, catalogue, width=None, sort_output=True, ignore_obsolete=True)
    return output.getvalue()


if __name__ == "__main__":
    template = read_po(BytesIO(TEMPLATE.read_bytes()))
    for locale in sorted({*translated_locales(), *sys.argv[1:]}):
        catalogue = read_catalogue(locale)
        catalogue_file(locale).write_bytes(updated(catalogue, template))
        print(f"{locale}: {sum(not all(m.string or ['']) for m in catalogue)} to translate")

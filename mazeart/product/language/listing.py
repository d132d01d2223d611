"""A language as a file to start from."""

from itertools import groupby

from mazeart.product.language import EXTENDS, PLURAL, PLURAL_CODE
from mazeart.product.language.built_in import all_words
from mazeart.product.language.own_words import kept_words
from mazeart.themes.listing import toml_value
from mazeart.words.languages import unpacked

_PREFACE = """\
# Every word that mazeart prints. Use it with: mazeart maze --lang THIS-FILE.toml
# Change any of them, and delete the rest if you like: they come from the language that the file extends.
# Keep each {value}, anywhere in its line. In {n:# page|# pages}, # is the number and | parts the plural forms.
"""
_ABOUT_PLURAL = "# Which plural form the number n takes, counting from 0, as in gettext."


def language_text(lang: str) -> str:
    """For a user's language, the words that it has yet to replace are marked."""
    base, replaced = unpacked(lang)
    words, kept = all_words(base) | dict(replaced), set(kept_words(lang)) if replaced else ()
    lines = [f'{EXTENDS} = "{base}"', _ABOUT_PLURAL, f"{PLURAL} = {toml_value(words.pop(PLURAL_CODE))}"]
    for area, codes in groupby(words, lambda code: code.partition(".")[0]):
        lines += ["", f"[{area}]"]
        for code in codes:
            lines.append(f"{code.partition('.')[2]} = {toml_value(words[code])}" + "  # not replaced" * (code in kept))
    return _PREFACE + "\n".join(lines) + "\n"

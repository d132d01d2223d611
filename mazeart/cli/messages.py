"""What the command line tells its user: on stderr, in their language, with options as flags."""

import os
import sys
from contextvars import ContextVar

from mazeart.words import LANGUAGES, Phrase, as_flag

LANGUAGE = ContextVar("the user's language", default="en")


def language_of_locale() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not name:
        import ctypes
        from locale import windows_locale

        name = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    tag = name.replace("-", "_").replace(".", "_").partition("_")[0]
    return tag if tag in LANGUAGES else "en"


def worded(phrase: Phrase) -> str:
    return phrase.worded(LANGUAGE.get(), as_flag)


def tell(phrase: Phrase) -> None:
    print(worded(phrase), file=sys.stderr, flush=True)


def complain(error: Phrase) -> None:
    print(f"mazeart: {worded(error)}", file=sys.stderr)

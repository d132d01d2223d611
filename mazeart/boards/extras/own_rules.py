"""The user's own rules, from plain text or Markdown, as headings, paragraphs and the items of lists."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, blaming
from mazeart.drawing.text.shaping import shape
from mazeart.words import Phrase

if TYPE_CHECKING:
    from markdown_it.token import Token

BULLET = "•"

# Word, Pages and LibreOffice files, old Word files, PDF, RTF, pictures and web pages.
_NOT_TEXT = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0|%PDF|\{\\rtf|\x89PNG|\xff\xd8\xff|\s*<(?i:!doctype|html)")
# The last two are how Word saves its own.
_BULLETS = "[•・●○◦▪‣·\uf0b7\uf0a7]"
_ENDS = '.!?:;。！？：…)）」"”'
_LONGEST_HEADING, _WRAPPED_AT = 40, 55


class Span(NamedTuple):
    text: str
    bold: bool = False


class RulesBlock(NamedTuple):
    spans: tuple[Span, ...]
    heading: int = 0
    """Its level, from 1."""
    depth: int = 0
    """How many lists it lies in."""
    mark: str = ""
    """An item's number, or BULLET."""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class OwnRules(NamedTuple):
    title: str
    """A first heading that stands above all the others."""
    blocks: tuple[RulesBlock, ...]
    notes: tuple[Phrase, ...]


def read_rules(asset: Asset, encoding: str | None = None) -> OwnRules:
    from markdown_it import MarkdownIt

    from mazeart.core.tables import encoding_note

    if _NOT_TEXT.match(asset.data):
        raise InputError("kit.rules_not_text", "rules", file=asset.name)
    typed = asset.text(encoding) if asset.data else ""
    limits.RULES_TEXT.check(len(typed), "kit.rules_too_long", "rules", file=asset.name)
    typed = unicodedata.normalize("NFC", typed).replace("\x1a", "").replace("\0", "")
    text = "\n".join(typed.splitlines())
    text = re.sub(r"(?ms)\A---\n\w+:.*?\n---$|<!--.*?-->", lambda unseen: "\n" * unseen[0].count("\n"), text)
    for number, line in enumerate(text.split("\n"), 1):
        with blaming(Phrase("kit.line", file=asset.name, line=number)):
            shape(" ".join(re.sub(f"^\\s*{_BULLETS}", "", line).split()))
    # Indented lines are prose here and never code, and what looks like a tag is the user's text.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "reference"])
    tokens = parser.parse(_as_markdown(text))
    blocks = list(_blocks(tokens))
    if not blocks:
        raise InputError("kit.rules_empty", "rules", file=asset.name)
    if not any(block.heading for block in blocks):
        blocks = list(_with_plain_headings(blocks))
    elif not (blocks[0].heading or blocks[0].depth) and blocks[1].heading > 1 and _is_name(blocks[0].text):
        blocks[0] = blocks[0]._replace(heading=1)
    counts = Counter("headings" if block.heading else "items" if block.mark else "paragraphs" for block in blocks)
    figures = {name: counts[name] for name in ("headings", "paragraphs", "items")}
    notes = [Phrase("kit.rules_read", file=asset.name, **figures), encoding_note(asset, encoding)]
    if any(child.type == "image" for token in tokens for child in token.children or ()):
        notes.append(Phrase("kit.rules_pictures", file=asset.name))
    first, *rest = blocks
    is_title = rest and first.heading == 1 and len(first.text) <= 60 and all(block.heading != 1 for block in rest)
    return OwnRules(first.text if is_title else "", tuple(rest if is_title else blocks), tuple(filter(None, notes)))


def _as_markdown(text: str) -> str:
    """Lists and headings as word processors and Japanese keyboards write them."""
    for pattern, plain in (
        (r"[\xa0\u3000](?![!?:;»])", " "),
        (rf"^([ \t]*)(?:{_BULLETS}[ \t]*|[–—－＊][ \t]+|[-*](?=[^\W\d_][^*\n]*$))", r"\1- "),
        (r"^[ \t]*([#＃]{1,6})(?=[^\W\d]| )", lambda found: "#" * len(found[1]) + " "),
        (r"^ *(?:[■◆] *(.+)|【(.+)】 *)$", lambda found: f"## {found[1] or found[2]}"),
        (r"^([ \t]*)(\d{1,3})(?:[．、）]|[.)](?=[^\W\d]))[ \t]*", lambda found: f"{found[1]}{int(found[2])}. "),
        (r"^([ \t]*)([①-⑳])[ \t]*", lambda found: f"{found[1]}{unicodedata.numeric(found[2]):.0f}. "),
        # A line that is not indented is no part of the finished item above it.
        (r"^[ \t]*(?:[-*+]|\d+[.)])[ \t].*[.!?。！？] *\n(?=[^\W\da-z])", r"\g<0>\n"),
        # As in 2*3*4, and in a blank to fill in.
        (r"(?<=\d)\*(?=\d)|(?<=__)_|_(?=__)|(?<=_)_(?=_)", r"\\\g<0>"),
        (r"^(?:\\_)+$|<br ?/?>", " "),
    ):
        text = re.sub(pattern, plain, text, flags=re.M)
    return text


def _blocks(tokens: Sequence["Token"]) -> Iterator[RulesBlock]:
    numbers: list[int | None] = []
    heading, mark = 0, ""
    cells: list[Span] | None = None
    for before, token in zip([None, *tokens], tokens, strict=False):
        spans: list[Span] = []
        match token.type:
            case "bullet_list_open" | "ordered_list_open":
                numbers.append(0 if token.type == "ordered_list_open" else None)
            case "bullet_list_close" | "ordered_list_close":
                numbers.pop()
            case "list_item_open" if numbers[-1] is not None:
                # A rule may be cited by its number, so numbers stay as typed, unless they stand still as "1." may.
                numbers[-1] = max(int(token.info), numbers[-1] + 1) if numbers[-1] else int(token.info)
                mark = str(numbers[-1])
            case "list_item_open":
                mark = BULLET
            case "heading_open" | "heading_close":
                heading = int(token.tag[1]) * (token.nesting > 0)
            case "tr_open":
                cells = []
            case "tr_close":
                spans, cells = cells or [], None
            case "fence":
                spans = [Span(token.content.strip())]
            case "inline" if cells is not None:
                cells += [Span(" · ")] * bool(cells) + _spans(token, bool(before and before.tag == "th"))
            case "inline":
                spans = _spans(token, False)
        if (block := RulesBlock(tuple(spans), heading, len(numbers), mark)).text.strip():
            mark = ""
            yield block


def _spans(inline: "Token", bold: bool) -> list[Span]:
    """Our fonts have no italics, so all emphasis is bold."""
    spans: list[Span] = []
    strength, address, lines = int(bold), "", inline.content.split("\n")
    pairs = pairwise(lines)
    for token in inline.children or ():
        if token.tag in ("strong", "em"):
            strength += token.nesting
        elif token.type in ("text", "code_inline") and token.content:
            spans.append(Span(re.sub(r"[ \t]+", " ", token.content), strength > 0))
        elif token.type in ("softbreak", "hardbreak"):
            before, after = next(pairs, ("", ""))
            spans.append(Span(_joint(before.strip(), after.strip()) if token.type == "softbreak" else "\n"))
        elif token.type == "link_open":
            address = str(token.attrs["href"])
        elif token.type == "link_close" and "://" in address and spans and spans[-1].text != address:
            spans.append(Span(f" ({address})"))
    return spans


def _joint(before: str, after: str) -> str:
    """A line that an editor wrapped goes on. One that the writer ended stays ended."""
    is_full = len(before) >= _WRAPPED_AT and before[-1] not in _ENDS
    is_running_on = after[:1].islower() and not re.match(r"\w[.)] ", after)
    return " " if is_full or is_running_on else "\n"


def _is_name(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_HEADING and text[-1] not in _ENDS and not re.search("[:：,、。\n]", text)


def _with_plain_headings(blocks: list[RulesBlock]) -> Iterator[RulesBlock]:
    """In text with no marked heading, one is a short line that is no sentence, above a sentence or a list."""
    for index, block in enumerate(blocks):
        runs = groupby(block.spans, lambda span: span.text == "\n")
        lines = [RulesBlock(tuple(spans)) for is_end, spans in runs if not is_end]
        texts = [".", *(line.text.strip() for line in lines), "." if index + 1 < len(blocks) else "x"]
        held: list[Span] = []
        for line, before, text, after in zip(lines, texts, texts[1:], texts[2:], strict=False):
            name = text.rstrip(":： \xa0")
            leads = after[-1:] in _ENDS or len(after) > _LONGEST_HEADING
            if block.depth or not (_is_name(name) and before[-1:] in _ENDS and leads):
                held += [Span("\n")] * bool(held) + list(line.spans)
                continue
            yield from [RulesBlock(tuple(held))] * bool(held)
            is_title = not index and len(lines) == 1 and not blocks[1].depth and name == text
            yield RulesBlock((Span(name),), 1 if is_title else 2)
            held = []
        yield from [block._replace(spans=tuple(held))] * bool(held)

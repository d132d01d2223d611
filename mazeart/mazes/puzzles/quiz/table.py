"""A teacher's own questions."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, blaming
from mazeart.core.tables import SPOILT_CELL, Row, headed_rows
from mazeart.core.units import plain
from mazeart.drawing.text.shaping import is_emoji
from mazeart.mazes.puzzles.quiz.cards import LEAST_QUESTIONS, Card, Deck
from mazeart.themes.values import read_icon
from mazeart.words import Phrase

_HEADINGS = {
    "question": "questions?|問題|もんだい|質問|preguntas?|fragen?|aufgaben?|perguntas?|quest[ãa]o|问题|题目|문제|질문",
    "answer": "(right|correct)(answers?)?|answers?|答え?|こたえ|正解|解答"
    "|respuestas?(correcta)?|correcta|(richtige)?antwort(en)?|richtig|lösung(en)?|(bonne)?r[ée]ponses?"
    "|respostas?(certa|correta)?|certa|correta|(正确)?答案|정답|답",
    "wrong": "(wrong|incorrect|distractor)(answer)?s?[a-f]?|不正解|誤答|間違い|まちがい"
    "|(respuestas?)?incorrect[ao]s?|falsch(eantwort(en)?)?|faux|fausses?|mauvaises?r[ée]ponses?"
    "|(respostas?)?(errad[ao]|incorreta)s?|错误(答案)?|오답",
}
_PICTURE_FILE = re.compile(r"(?i).+\.(png|jpe?g|gif|webp|bmp|tiff?|svg|heic|heif)")
_ART = re.compile(r"(?i)art[:：]\s*(.+)")
_LONGEST_TEXT = 120


def read_deck(asset: Asset, encoding: str | None) -> Deck:
    headings, rows = _find_table(asset, encoding)
    limits.QUIZ_ROWS.check(len(rows), "quiz.too_many_rows", "quiz", file=asset.name)
    columns = {at: _column_named(cell) for at, cell in headings.cells.items()}
    cards: dict[tuple[str, str], Card] = {}
    art: dict[str, str | Asset] = {}
    for row in rows:
        with blaming(Phrase("core.row", file=asset.name, row=row.number)):
            if row.cells != headings.cells and (card := _card(row, columns)):
                cards.setdefault((card.text, card.answer), card)
                for text in (card.text, card.answer, *card.wrong):
                    if text not in art and (picture := _picture(text, asset)):
                        art[text] = picture
    if len(cards) < LEAST_QUESTIONS:
        few = InputError("quiz.too_few_rows", "quiz", count=len(cards), least=LEAST_QUESTIONS)
        raise few.at(Phrase("core.row", file=asset.name, row=[headings, *rows][-1].number))
    return Deck(_with_borrowed(list(cards.values()), art, asset.name), art)


def typed_rows(asset: Asset, encoding: str | None) -> tuple[list[dict[str, str]], list[str]]:
    """Each row's question, answer, "wrong 1" and so on as typed and unchecked, and the headings of other columns."""
    headings, rows = _find_table(asset, encoding)
    limits.QUIZ_ROWS.check(len(rows), "quiz.too_many_rows", "quiz", file=asset.name)
    columns = {at: _column_named(cell) for at, cell in headings.cells.items()}
    typed = [_texts(row, columns) for row in rows if row.cells != headings.cells]
    return [
        {"question": "".join(texts["question"][:1]), "answer": "".join(texts["answer"][:1])}
        | {f"wrong {number}": text for number, text in enumerate(texts["wrong"], 1)}
        for texts in typed
        if any(texts.values())
    ], [headings.cells[at] for at, name in columns.items() if not name]


def headings_of(asset: Asset, encoding: str | None) -> list[str]:
    """They show the teacher's language, where the questions may be in one that is being taught."""
    return list(_find_table(asset, encoding)[0].cells.values())


def _column_named(cell: str) -> str | None:
    word = re.sub(r"\(.*\)|[\W\d_]", "", plain(cell[:80]))
    return next((name for name, pattern in _HEADINGS.items() if re.fullmatch(pattern, word)), None)


@lru_cache(maxsize=4)
def _find_table(asset: Asset, encoding: str | None) -> tuple[Row, list[Row]]:
    def names(row: Row) -> list[str]:
        return [name for cell in row.cells.values() if (name := _column_named(cell)) in ("question", "answer")]

    if not (found := headed_rows(asset, encoding, lambda row: len({*names(row)}) == 2)):
        raise InputError("quiz.no_headings", "quiz", file=asset.name)
    if len(names(found[0])) > 2:
        raise InputError("quiz.repeated_column", "quiz").at(Phrase("core.row", file=asset.name, row=found[0].number))
    return found


def _texts(row: Row, columns: dict[int, str | None]) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {name: [] for name in _HEADINGS}
    last = max(columns)
    for at, cell in row.cells.items():
        # One heading may stand over several wrong answers.
        if at > last and columns[last] != "wrong":
            raise InputError("quiz.unheaded_column", "quiz", text=cell)
        if name := columns.get(min(at, last)):
            if SPOILT_CELL.fullmatch(cell):
                raise InputError("quiz.spoilt_cell", "quiz", text=cell)
            if len(cell) > _LONGEST_TEXT and not _PICTURE_FILE.fullmatch(cell):
                raise InputError("quiz.text_too_long", "quiz", text=cell, most=_LONGEST_TEXT)
            texts[name].append(" ".join(unicodedata.normalize("NFC", cell).split()))
    return texts


def _card(row: Row, columns: dict[int, str | None]) -> Card | None:
    """None for a row that holds only notes, or its own number."""
    texts = _texts(row, columns)
    if not any(texts.values()):
        return None
    if not (texts["question"] and texts["answer"]):
        raise InputError("quiz.half_a_row", "quiz")
    answer = texts["answer"][0]
    if _seen(answer) in map(_seen, texts["wrong"]):
        raise InputError("quiz.answer_is_wrong", "quiz", answer=answer)
    return Card(texts["question"][0], answer, tuple({_seen(text): text for text in texts["wrong"]}.values()))


def _seen(text: str) -> str:
    """Capitals count, as a quiz may be about them. The width of a character does not."""
    if named := _ART.fullmatch(text):
        return f"art:{plain(named[1])}"
    return "".join(
        unicodedata.normalize("NFKC", each) if unicodedata.east_asian_width(each) in "FH" else each
        for each in text.replace("\ufe0f", "")
    )


def _picture(text: str, table: Asset) -> str | Asset | None:
    if named := _ART.fullmatch(text):
        return read_icon(named[1], table.beside)
    if _PICTURE_FILE.fullmatch(text):
        return table.beside.read(text)
    return text if is_emoji(text) else None


def _with_borrowed(cards: list[Card], art: Container[str], file: str) -> list[Card]:
    """A row without wrong answers takes those of other rows: pictures for a picture, and numbers for a number."""
    seen = {card.answer: _seen(card.answer).casefold() for card in cards}
    answers = list({look: answer for answer, look in seen.items()}.values())
    sorts = {answer: (answer in art, answer[0].isdigit()) for answer in seen}
    filled = []
    for card in cards:
        wrong = list(card.wrong)
        if not wrong:
            right = {seen[each.answer] for each in cards if each.text == card.text}
            others = [answer for answer in answers if seen[answer] not in right and answer != card.text]
            wrong = [answer for answer in others if sorts[answer] == sorts[card.answer]] or others
        if not wrong:
            raise InputError("quiz.no_wrong_answers", "quiz", file=file, text=card.text)
        filled.append(card._replace(wrong=tuple(wrong)))
    return filled

"""A teacher's own questions."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, blaming
from mazeart.core.headings import bare_heading
from mazeart.core.tables import Row, headed_rows
from mazeart.core.units import plain
from mazeart.drawing.text.shaping import is_emoji
from mazeart.mazes.puzzles.quiz.choices import choice_columns, with_answers_picked
from mazeart.mazes.puzzles.quiz.problems import LEAST_QUESTIONS, Problem, ProblemSet
from mazeart.mazes.puzzles.table_cells import cell_text
from mazeart.themes.values import read_icon
from mazeart.words import Phrase

_HEADINGS = {
    "question": "questions?|問題|もんだい|質問|preguntas?|fragen?|aufgaben?|perguntas?|questao|问题|题目|문제|질문",
    "answer": "(right|correct)(answers?)?|answers?|答え?|こたえ|正解|解答"
    "|respuestas?(correcta)?|correcta|(richtige)?antwort(en)?|richtig|losung(en)?|(bonne)?reponses?"
    "|respostas?(certa|correta)?|certa|correta|(正确)?答案|정답|답",
    "wrong": "(wrong|incorrect|distractor)(answer)?s?[a-f]?|不正解|誤答|間違い|まちがい"
    "|(respuestas?)?incorrect[ao]s?|falsch(eantwort(en)?)?|faux|fausses?|mauvaises?reponses?"
    "|(respostas?)?(errad[ao]|incorreta)s?|错误(答案)?|오답",
}
_PICTURE_FILE = re.compile(r"(?i).+\.(png|jpe?g|gif|webp|bmp|tiff?|svg|heic|heif)")
_ART = re.compile(r"(?i)art[:：]\s*(.+)")


def read_problems(asset: Asset, encoding: str | None) -> ProblemSet:
    headings, columns, rows = _find_table(asset, encoding)
    problems: dict[tuple[str, str], Problem] = {}
    art: dict[str, str | Asset] = {}
    for row in rows:
        with blaming(Phrase("core.row", file=asset.name, row=row.number)):
            if problem := _problem(row, columns):
                problems.setdefault((problem.text, problem.answer), problem)
                for text in (problem.text, problem.answer, *problem.wrong):
                    if text not in art and (picture := _picture(text, asset)):
                        art[text] = picture
    if len(problems) < LEAST_QUESTIONS:
        few = InputError("quiz.too_few_rows", "quiz", count=len(problems), least=LEAST_QUESTIONS)
        raise few.at(Phrase("core.row", file=asset.name, row=[headings, *rows][-1].number))
    return ProblemSet(_with_borrowed(list(problems.values()), art, asset.name), art, tuple(headings.cells.values()))


def typed_rows(asset: Asset, encoding: str | None) -> tuple[list[dict[str, str]], list[str]]:
    """Each row's question, answer, "wrong 1" and so on as typed and unchecked, and the headings of other columns."""
    _, columns, rows = _find_table(asset, encoding)
    typed = [_texts(row, columns) for row in rows]
    return [
        {"question": "".join(texts["question"][:1]), "answer": "".join(texts["answer"][:1])}
        | {f"wrong {number}": text for number, text in enumerate(texts["wrong"], 1)}
        for texts in typed
        if any(texts.values())
    ], unread_columns(asset, encoding)


def unread_columns(asset: Asset, encoding: str | None) -> list[str]:
    headings, columns, _ = _find_table(asset, encoding)
    return [headings.cells[at] for at, name in columns.items() if not name]


def _column_named(cell: str) -> str | None:
    word = re.sub(r"\d", "", bare_heading(cell))
    return next((name for name, pattern in _HEADINGS.items() if re.fullmatch(pattern, word)), None)


@lru_cache(maxsize=4)
def _find_table(asset: Asset, encoding: str | None) -> tuple[Row, dict[int, str | None], list[Row]]:
    """The headings, what each column holds, and the rows. Choices become an answer and wrong ones."""

    def names(row: Row) -> list[str]:
        return [name for cell in row.cells.values() if (name := _column_named(cell)) in ("question", "answer")]

    if not (found := headed_rows(asset, encoding, lambda row: len({*names(row)}) == 2)):
        raise InputError("quiz.no_headings", "quiz", file=asset.name)
    if len(names(found[0])) > 2:
        raise InputError("quiz.repeated_column", "quiz").at(Phrase("core.row", file=asset.name, row=found[0].number))
    limits.QUIZ_ROWS.check(len(found[1]), "puzzles.too_many_rows", "quiz", file=asset.name)
    headings, rows = found[0], [row for row in found[1] if row.cells != found[0].cells]
    columns = {at: _column_named(cell) for at, cell in headings.cells.items()}
    others = {at: cell for at, cell in headings.cells.items() if not columns[at]}
    choices = {} if "wrong" in columns.values() else choice_columns(others)
    answer = next(at for at, name in columns.items() if name == "answer")
    return headings, columns | dict.fromkeys(choices, "wrong"), with_answers_picked(rows, answer, choices, asset.name)


def _texts(row: Row, columns: dict[int, str | None]) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {name: [] for name in _HEADINGS}
    last = max(columns)
    limits.ROW_CELLS.check(len(row.cells), "puzzles.too_many_columns", "quiz")
    for at, cell in row.cells.items():
        # One heading may stand over several wrong answers.
        if at > last and columns[last] != "wrong":
            raise InputError("quiz.unheaded_column", "quiz", text=cell)
        if name := columns.get(min(at, last)):
            texts[name].append(cell if _PICTURE_FILE.fullmatch(cell) else cell_text(cell, "quiz"))
    return texts


def _problem(row: Row, columns: dict[int, str | None]) -> Problem | None:
    """None for a row that holds only notes, or its own number."""
    texts = _texts(row, columns)
    if not any(texts.values()):
        return None
    if not (texts["question"] and texts["answer"]):
        raise InputError("quiz.half_a_row", "quiz")
    answer = texts["answer"][0]
    if _seen(answer) in map(_seen, texts["wrong"]):
        raise InputError("quiz.answer_is_wrong", "quiz", answer=answer)
    return Problem(texts["question"][0], answer, tuple({_seen(text): text for text in texts["wrong"]}.values()))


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


def _with_borrowed(problems: list[Problem], art: Container[str], file: str) -> list[Problem]:
    """A row without wrong answers takes those of other rows: pictures for a picture, and numbers for a number."""
    seen = {problem.answer: _seen(problem.answer).casefold() for problem in problems}
    answers = list({look: answer for answer, look in seen.items()}.values())
    sorts = {answer: (answer in art, answer[0].isdigit()) for answer in seen}
    filled = []
    for problem in problems:
        wrong = list(problem.wrong)
        if not wrong:
            right = {seen[each.answer] for each in problems if each.text == problem.text}
            others = [answer for answer in answers if seen[answer] not in right and answer != problem.text]
            wrong = [answer for answer in others if sorts[answer] == sorts[problem.answer]] or others
        if not wrong:
            raise InputError("quiz.no_wrong_answers", "quiz", file=file, text=problem.text)
        filled.append(problem._replace(wrong=tuple(wrong)))
    return filled

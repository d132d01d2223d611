"""Puzzles typed and printed in each language."""

import pytest
from page_words import printed

import mazeart
from mazeart.core.errors import InputError
from mazeart.mazes.puzzles.follow.typed import typed_lesson
from mazeart.words import PRINTED_LANGUAGES

SAME = {
    "count by 5 from 10 to 50": "de 5 en 5 del 10 al 50; in 5er-Schritten von 10 bis 50; de 5 en 5, de 10 à 50; "
    "conte de 5 em 5 de 10 até 50; 从10到50，每次加5; 10부터 50까지 5씩 뛰어 세기",
    "count by 2": "Cuenta de 2 en 2; 2er-Schritte; compter de 2 en 2; de 2 em 2; 2个2个地数; 2씩",
    "count down by 2 from 40": "de 2 en 2 hacia atrás desde 40; rückwärts in 2er-Schritten ab 40; 40부터 2씩 거꾸로",
    "count by 7 from 7 to 70": "tabla del 7; 7er-Reihe; la table de 7; tabuada do 7",
    "7の段": "7的乘法口诀; 7단; 구구단 7단",
    "multiples of 3": "múltiplos de 3; Vielfache von 3; multiples de 3; 3的倍数; 3의 배수",
    "odd numbers": "números impares; ungerade Zahlen; nombres impairs; números ímpares; 홀수",
    "1-20": "del 1 al 20; von 1 bis 20; de 1 à 20; de 1 a 20; 从1到20; 1부터 20까지",
    "A-Z": "de la A a la Z; A bis Z; de A à Z",
}


@pytest.mark.parametrize(("meant", "typed"), SAME.items())
def test_a_count_means_the_same_in_each_language(meant, typed):
    for each in typed.split("; "):
        assert typed_lesson(each) == typed_lesson(meant), each


@pytest.mark.parametrize("typed", ["b a c", "de la el los", "von bis ab", "pares nones", "la, tabla, mesa"])
def test_words_that_a_count_uses_are_still_a_list(typed):
    assert typed_lesson(typed).form == "list"


@pytest.mark.parametrize("typed", ["de 2 en 3", "de 2 en 22", "tabla del 7 y del 8", "2个3个数", "de 0,5 en 0,5"])
def test_a_doubtful_count_is_refused(typed):
    with pytest.raises(InputError):
        typed_lesson(typed)


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        ("Abecedario", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"),
        ("ñ-f", "ñnmlkjihgf"),
        ("ㄱ-ㅎ", "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"),
        ("가부터 하까지", "가나다라마바사아자차카타파하"),
        ("一-十", "一二三四五六七八九十"),
    ],
)
def test_school_alphabets(typed, letters):
    rule = mazeart.maze(follow=typed, seed=1).maze.rule
    assert "".join(rule.labels[cell] for cell in rule.solution) == letters * rule.terms.rounds


@pytest.mark.parametrize(
    "headings",
    [
        "Pregunta,Respuesta correcta,Incorrecta 1",
        "Frage,Antwort,Falsch",
        "Question,Bonne réponse,Mauvaise réponse",
        "Pergunta,Resposta,Errada",
        "问题,答案,错误答案",
        "문제,정답,오답",
    ],
)
def test_a_quiz_is_headed_in_any_language(headings):
    table = "\n".join([headings, *(f"q{n},r{n},w{n}" for n in range(12))]).encode()
    for question in mazeart.maze(quiz=table, seed=1).maze.rule.questions:
        assert {way.label for way in question.ways} == {question.text.replace("q", each) for each in "rw"}


@pytest.mark.parametrize(("quiz", "usual", "german"), [("times", "×", "·"), ("divide", "÷", ":")])
def test_german_sums_have_their_own_signs_and_the_same_puzzle(quiz, usual, german):
    mazes = [mazeart.maze(quiz=quiz, seed=2, lang=lang) for lang in ("es", "de")]
    assert mazes[0].maze.rule.questions == mazes[1].maze.rule.questions
    for maze, sign in zip(mazes, (usual, german), strict=True):
        sums = {each.text.replace(usual, sign) for each in maze.maze.rule.questions}
        assert sums <= set(printed(maze))


@pytest.mark.parametrize(
    "puzzle",
    [{"follow": "count by 3"}, {"keys": 3}, {"which": 3}, {"reveal": "whale"}, {"collect": 4}, {"avoid": 1}],
    ids=lambda puzzle: next(iter(puzzle)),
)
def test_no_language_prints_the_english_line(puzzle):
    maze = mazeart.maze(seed=1, **puzzle)
    for solution in (False, True):
        pages = [printed(maze.replace(lang=lang, solution=solution)) for lang in PRINTED_LANGUAGES]
        english, *others = ({text for text in page if any(map(str.islower, text))} for page in pages)
        assert (english or solution) and all(english.isdisjoint(each) for each in others)

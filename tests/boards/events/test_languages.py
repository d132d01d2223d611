"""Effects and headings in Spanish, German, French, Portuguese, Chinese and Korean."""

import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

import mazeart
from mazeart.boards.events.commands import commanded, mentions_effect
from mazeart.boards.events.effects import read_action, read_place, tidy, whole_action
from mazeart.boards.events.phrasebook import phrasebooks
from mazeart.boards.events.signs import unaccented
from mazeart.boards.events.table import read_events
from mazeart.boards.game.actions import GOAL
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.words import PRINTED_LANGUAGES

LANGS = ("es", "de", "fr", "pt", "zh", "ko")

CELLS = {
    "+3": "avanza 3|Avanzar tres casillas|más 3|3 vor|vor 3|Drei Felder vor|avance de 3|Avancez de trois cases|"
    "avance 3|avançar 3 casas|ande 3|前进3|前進三格|进3|앞으로 3|3칸 전진|세 칸 앞으로",
    "-2": "retrocede 2|atrás 2|2 zurück|zurueck 2|recule de 2|reculer 2|volte 2|recua duas casas|后退2|退兩步|"
    "뒤로 2|두 칸 후퇴",
    "goto 25": "ir a 25|ve a la casilla veinticinco|casilla 25|zu Feld 25|auf 25|Feld fünfundzwanzig|aller à 25|"
    "case vingt-cinq|ir para 25|casa 25|到25|跳到第二十五格|25번으로|25로 이동",
    "start": "salida|volver al inicio|zum Start|Anfang|départ|retour au depart|início|Voltar ao início|起点|"
    "回到起點|출발|처음으로",
    "goal": "meta|Ziel|arrivée|chegada|终点|終點|도착",
    "skip": "pierde turno|sin tirar|aussetzen|1x aussetzen|passe ton tour|passer|perde a vez|暂停|停一輪|쉬기|"
    "한 번 쉬기",
    "skip 2": "pierde 2 turnos|aussetzen 2|zweimal aussetzen|passe 2 tours|2 rodadas sem jogar|暂停2|暫停兩回合|"
    "2회 휴식",
    "again": "otra vez|¡Tira de nuevo!|nochmal|erneut würfeln|rejouer|encore|de novo|jogar novamente|再来一次|"
    "再擲一次|한 번 더|다시",
    "stop": "alto|pare|Stopp|halt|halte|arrêt|parar|停|停止|멈춤|정지",
    "none": "nada|ninguno|nichts|keine|rien|aucun|nenhum|无|無|없음",
}
CONDITIONS = {
    "es": "Si llueve: {}|¿Fallaste? {}|Tu rival: {}|Di «{}»|{}. ¡Es broma!|{} (solo las niñas)",
    "de": "Wenn es regnet: {}|Falsch! {}|Dein Gegner: {}|Sage „{}“|{}. Nur ein Scherz!|{} (nur Mädchen)",
    "fr": "S’il pleut : {}|Mauvaise réponse ! {}|Ton adversaire : {}|{}. C’est une blague !|{} (les filles)",
    "pt": "Se chover: {}|Errou! {}|Seu adversário: {}|{}. É brincadeira!|{} (só as meninas)",
    "zh": "如果下雨，{}|答错了！{}|对手：{}|说“{}”|{}。开玩笑的！|{}（仅限女生）",
    "ko": "비가 오면 {}|오답! {}|상대 팀: {}|{}. 농담!|{} (여학생만)",
}
COMMANDS = (
    "Go back 2|2マスもどる|Retrocede 2 casillas|2 Felder zurück|Recule de 2 cases|Volte 2 casas|后退2格|"
    "뒤로 2칸|Avance 2|Miss a turn|Tira otra vez|Zurück zum Start"
)
TABLES = {
    "es": ("cp1252", "Casilla;Descripción;Efecto", "¡Qué mañana!", "Canta una canción", "Retrocede 2", "Meta"),
    "de": ("cp1252", "Feld-Nr.;Ereignis;Wirkung", "Süße Äpfel", "Sing ein Lied", "2 Felder zurück", "Ziel"),
    "fr": ("cp1252", "N° de case;Événement;Effet", "Un gâteau à l’œuf", "Chante une chanson", "Recule de 2", "Arrivée"),
    "pt": ("cp1252", "Casa;Descrição;Efeito", "Que confusão!", "Cante uma canção", "Volte 2 casas", "Chegada"),
    "zh": ("gbk", "格子;内容;效果", "下雨了，没带伞", "给大家唱一首歌", "后退2格", "终点"),
    "ko": ("cp949", "칸;내용;효과", "비가 와요", "노래 부르기", "뒤로 2칸", "도착"),
}


@cache
def labelled(lang):
    lines = (Path(__file__).parent / "texts" / f"{lang}.tsv").read_text("utf-8").splitlines()[2:]
    return [(text.replace("\\n", "\n"), read_action(effect)) for text, effect in (line.split("\t") for line in lines)]


def table(text):
    return read_events(Asset("events.csv", text.encode()))


@pytest.mark.parametrize("lang", LANGS)
def test_no_text_gets_a_wrong_effect(lang):
    assert [text for text, action in labelled(lang) if commanded(text) not in ((), (action,))] == []


@pytest.mark.parametrize("lang", LANGS)
def test_few_effects_are_missed_and_each_of_those_is_noticed(lang):
    effects = [text for text, action in labelled(lang) if action]
    missed = [text for text in effects if not commanded(text)]
    assert len(missed) <= 0.06 * len(effects), missed
    assert all(map(mentions_effect, missed))


@pytest.mark.parametrize("lang", ["es", "de", "fr", "pt"])
def test_accents_and_capitals_do_not_count(lang):
    texts = [text for text, _ in labelled(lang) if "\n" not in text]
    assert [text for text in texts if commanded(unaccented(text.lower()).upper()) != commanded(text)] == []


@pytest.mark.parametrize("lang", LANGS)
def test_no_command_in_any_language_survives_a_doubt_in_this_one(lang):
    commands = [*COMMANDS.split("|"), *[text for text, action in labelled(lang) if action][::4]]
    texts = [frame.format(command) for frame in CONDITIONS[lang].split("|") for command in commands]
    assert [text for text in texts if commanded(text)] == []


@pytest.mark.parametrize(
    "text",
    ["Se sbagli. Avanza 2", "Hai vinto la sfida! Avanza 3", "Als je wint: 2 vor", "If it rains. Avanza 2", "Alto"],
)
def test_a_neighbouring_language_gives_no_effect(text):
    assert commanded(text) == ()


@pytest.mark.parametrize("effect", CELLS)
def test_effect_cells_are_read_and_no_language_reads_them_otherwise(effect):
    action = read_action(effect)
    for typed in CELLS[effect].split("|"):
        assert read_action(typed) == action, typed
        read = {
            whole_action(tidy(typed), each, "bare", "column", "commands") for each in phrasebooks(PRINTED_LANGUAGES)
        }
        assert read <= {action, None}, typed


@pytest.mark.parametrize("typed", ["salta 3", "avanza", "3 Felder", "avance ou recule", "pule", "跳3下", "3칸", "꽝"])
def test_a_doubtful_cell_is_refused(typed):
    with pytest.raises(InputError, match="is not an effect"):
        read_action(typed)


def test_squares_are_read_in_each_language():
    typed = "Casilla 12|nº 12|Feld 12|Nr. 12|case n° 12|Casa doze|第12格|第十二格|12号|12번|12번 칸"
    assert {each: read_place(each) for each in typed.split("|")} == dict.fromkeys(typed.split("|"), "12")
    assert [read_place(each) for each in ("SALIDA", "Départ", "Ziel", "終點", "la", "칸")] == [
        *"00",
        GOAL,
        GOAL,
        None,
        None,
    ]


@pytest.mark.parametrize("lang", LANGS)
def test_a_table_saved_by_windows_prints_in_its_language(lang):
    encoding, headings, story, task, back, goal = TABLES[lang]
    data = f"{headings}\r\n4;{story};{back}\r\n7;{task};\r\n9;{back};\r\n22;{goal};\r\n".encode(encoding)
    made = mazeart.board(events=Asset("events.csv", data), seed=1)
    squares = made.track.squares
    assert (made.language(), made.track.goal, squares[4].text) == (lang, 22, story)
    assert [squares[at].effect and squares[at].effect.to for at in (4, 7, 9)] == [2, None, 7]
    assert commanded(squares[4].caption) == commanded(back)


@pytest.mark.parametrize(
    ("rows", "lang"),
    [
        ("text\n¿Cómo te llamas?\nDi tres frutas\nSalta\n", "es"),
        ("text\nDiga três frutas\nAvance 2 casas\nCante\n", "pt"),
        ("text\nAvance de 2 cases\nChante\nRejoue\n", "fr"),
        ("text,effect\nApfel,aussetzen\nBirne,+2\n", "de"),
        ("内容\n唱一首歌\n說出三種水果\n後退三格\n", "zh"),
        ("格子,内容\n2,起得早\n4,午睡\n6,洗手\n", "zh"),
        ("text\n起得早\n午睡\n洗手\n学猫叫\n后退两格\n", "zh"),
        ("内容,効果\n給食,1回休\n遠足,前進3\n", "ja"),
        ("Casilla,Efecto\n3,+2\n", "es"),
        ("Case,Effet\n3,+2\n", "fr"),
        ("text\nSay 'el perro' in English\nWhat is la casa?\nGo back 2\nHola\n", None),
        ("text\nCafé time\nMime a piñata\nPay the toll\nEncore!\n", None),
        ("text\nCanta una canzone\nTorna indietro di 2 caselle\nSalta un turno\nVai alla partenza\n", None),
        ("text\nZing een liedje\nGa terug naar de start\nSla een beurt over\n", None),
        ("text\nСпой песню\nНазови три фрукта\n", None),
        ("text,effect\nSing,pare\nTell us a joke,+2\nName your town,again\nClap your hands,\n", None),
    ],
)
def test_a_table_is_in_the_language_of_most_of_it(rows, lang):
    assert table(rows).lang == lang


@pytest.mark.parametrize(
    "headings",
    [
        "No.,Event,What happens",
        "#,Description,What to do",
        "番号,できごと,どうなる",
        "Nº,Evento,¿Qué pasa?",
        "Nr.,Ereignis,Was passiert?",
        "Case,Texte,Action",
        "Número,Acontecimento,O que acontece",
        "編號,事件,發生什麼",
        "번호,사건,일어나는 일",
    ],
)
def test_what_happens_is_an_effect_or_more_words(headings):
    rows = "3,Flat tyre,skip 2\n5,Talent show,Sing a song\n8,Rain,If you have no coat go back 2\n9,Mud,Ugh! Go back 2\n"
    events = table(f"{headings}\n{rows}").events
    assert [(event.place, event.text, event.action) for event in events] == [
        ("3", "Flat tyre", read_action("skip 2")),
        ("5", "Talent show\nSing a song", None),
        ("8", "Rain\nIf you have no coat go back 2", None),
        ("9", "Mud\nUgh! Go back 2", read_action("-2")),
    ]


def test_a_loose_heading_gives_way_to_one_of_ours():
    read = table("No.,square,text,Texto,Description,effect,What happens\n1,7,Sing,Canta,Loudly,+2,Fun\n")
    assert [(event.place, event.text) for event in read.events] == [("7", "Sing")]
    assert read.unread == ("No.", "Texto", "Description", "What happens")
    assert [(event.place, event.text) for event in table("番号,できごと\n1,スタート\n").events] == [("1", "スタート")]


@pytest.mark.parametrize(
    ("rows", "opened"),
    [
        ("square,text,effect,Hint\n3,You ate a bun. Go back 2,,Yum\n5,Mime a van,again,\n", ["common", "en"]),
        ("マス,内容,効果\n3,給食,1回休み\n5,ころんで2マスもどる,\n", ["common", "en", "ja"]),
    ],
)
def test_a_table_opens_only_its_own_phrasebooks(rows, opened):
    script = (
        "import sys, mazeart; from mazeart.core.assets import Asset; seen = []\n"
        "sys.addaudithook(lambda event, args: event == 'open' and seen.append(str(args[0])))\n"
        f"mazeart.board(events=Asset('e.csv', {rows.encode()!r}), seed=1)\n"
        "print(*seen, sep='\\n')"
    )
    paths = map(Path, subprocess.check_output([sys.executable, "-c", script], text=True).splitlines())
    assert sorted(path.stem for path in paths if path.parent.name == "phrases") == opened


def test_the_manuals_phrases_mean_what_it_says():
    manual = (Path(__file__).parents[3] / "docs" / "reference" / "events.md").read_text("utf-8")
    rows = [
        line.split("|")[2:-1] for line in manual.splitlines() if line[:6] in [f"| `{x}`" for x in PRINTED_LANGUAGES]
    ]
    assert len(rows) == len(PRINTED_LANGUAGES)
    for row in rows:
        actions = [{read_action(typed) for typed in cell.split("`")[1::2]} for cell in row]
        assert {action.kind for action in actions.pop(2)} == {"goto"}
        assert actions == [{read_action(typed)} for typed in ("+3", "-2", "skip", "again", "stop", "none")]


def test_the_summary_says_which_language_and_which_numbers_were_taken():
    events = Asset("oca.csv", "Nº,Texto\n4,Avanza 2 casillas\n9,Canta una canción\n".encode())
    taken, given = (mazeart.board(events=events, seed=1, lang=lang) for lang in (None, "de"))
    assert "Printed in Spanish, as oca.csv is" in taken.summary()
    assert "Took the column 'Nº' of oca.csv for the squares" in taken.summary()
    assert (given.language(), "Printed in" in given.summary()) == ("de", False)
    unmoved = mazeart.board(events=Asset("e.csv", b"square,text\n4,Hi\n9,Hi\n"), seed=1)
    assert taken.analysis.minutes < unmoved.analysis.minutes

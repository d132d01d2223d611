"""Card squares, and what the cards do."""

import pytest

import mazeart
from mazeart.boards.events.cards import Pack
from mazeart.boards.events.commands import draws_card
from mazeart.boards.events.effects import read_action
from mazeart.boards.game.track import Action
from mazeart.boards.game.wording import action_phrase
from mazeart.decks.model import Card, Deck
from mazeart.words import PRINTED_LANGUAGES, Phrase

CARDS = [{"text": "Wind", "effect": "+3", "count": 3}, {"text": "Mud", "effect": "skip 2"}]
ON, BACK = Action("forward", 2), Action("back", 1)


def card_squares(board):
    return [at for at, square in enumerate(board.track.squares) if square.effect and square.effect.kind == "card"]


def play_of(**cells):
    card = Card(2, **cells)
    return Pack(Deck("cards.csv", (card, Card(3, "Blank")))).plays[card][:3]


@pytest.mark.parametrize(
    "typed", ["card", "Card!", "カード", "carta", "Karte", "carte", "cartão", "卡片", "카드", "抽卡"]
)
def test_the_effect_column_names_a_card_in_any_language(typed):
    assert read_action(typed) == Action("card")


@pytest.mark.parametrize("lang", PRINTED_LANGUAGES)
def test_what_we_print_is_read_back(lang):
    caption = action_phrase(Action("card")).worded(lang)
    assert draws_card(f"{caption}!") and read_action(caption) == Action("card")
    cases = (("right", ON), ("wrong", BACK))
    typed = "\n".join(Phrase(f"play.effect.if_{name}", effect=action_phrase(each)).worded(lang) for name, each in cases)
    assert play_of(text="?", effect=typed) == (ON, BACK, True)
    assert read_action(action_phrase(Action("goto", target="12")).worded(lang)) == Action("goto", target="12")


COMMANDS = """Draw a card|You found a chest! Pick a chance card.
たからばこを みつけた！カードを1まいひく|¡Qué suerte! Roba una carta
Glück gehabt! Ziehe eine Ereigniskarte|Un coffre ! Tire une carte|Que sorte! Compre uma carta|发现宝箱！抽一张卡片
보물 상자! 카드를 한 장 뽑아요"""
NO_COMMANDS = """Draw a card for your mum|Draw a birthday card|If you can whistle, draw a card
Don't take a card
Draw two cards|Everyone else: take a card|Take a card or go back 2|Name a fruit and take a card|Do a card trick
Want to draw a card?
正解したらカードをひく|カードをひかない|全員カードをひく|カードをなくした
Si aciertas, roba una carta|No tomes una carta|Escribe una carta
Wenn du magst, zieh eine Karte|Zieh keine Karte|Lies die Karte|Si tu gagnes, pioche une carte|Regarde la carte
Se acertar, compre uma carta|Escreva uma carta|如果答对，抽一张卡|不能抽卡|맞히면 카드를 뽑아요|생일 카드를 써요"""


def test_only_a_plain_command_draws_a_card():
    assert [text for text in COMMANDS.replace("\n", "|").split("|") if not draws_card(text)] == []
    assert [text for text in NO_COMMANDS.replace("\n", "|").split("|") if draws_card(text)] == []


@pytest.mark.parametrize(
    ("cells", "play"),
    [
        ({"effect": "+2"}, (ON, None, False)),
        ({"text": "A tailwind. Go forward 2"}, (ON, None, False)),
        ({"text": "Go forward 2", "effect": "none"}, (None, None, False)),
        ({"text": "If you can whistle, go forward 2"}, (None, None, False)),
        ({"text": "Go forward 2", "answer": "Avanza 2"}, (None, None, False)),
        ({"effect": "+2", "answer": "7"}, (ON, None, True)),
        ({"effect": "-1", "answer": "7"}, (None, BACK, True)),
        ({"effect": "+2/-1", "answer": "7"}, (ON, BACK, True)),
        ({"effect": "right: -1", "answer": "7"}, (BACK, None, True)),
        ({"effect": "Go forward 2 if correct"}, (ON, None, True)),
        ({"effect": "If right, go forward 2. If not, go back 1."}, (ON, BACK, True)),
        ({"effect": "Correct: +2, incorrect: -1"}, (ON, BACK, True)),
        ({"effect": "正解：＋２／不正解：－１"}, (ON, BACK, True)),
        ({"effect": "正解したら2マス進む、まちがえたら1マスもどる"}, (ON, BACK, True)),
    ],
)
def test_a_card_s_effect(cells, play):
    assert play_of(**cells) == play


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ({"effect": "swap places"}, "not a card's effect"),
        ({"effect": "+2/-1"}, "not a card's effect"),
        ({"effect": "+2/+3", "answer": "7"}, "not a card's effect"),
        ({"effect": "stop"}, "only a square"),
        ({"effect": "goto 99"}, "past the goal"),
        ({"effect": "skip 50"}, "cannot be played"),
        ({"effect": "+2", "text": "Go back 2"}, "contradicts"),
    ],
)
def test_a_bad_effect_is_refused_by_row(card, message):
    with pytest.raises(mazeart.InputError, match=f"row 4.*{message}"):
        mazeart.board(seed=1, squares=30, cards=[*CARDS, {"text": "Hm"} | card])


def test_cards_and_card_squares_need_each_other():
    with pytest.raises(mazeart.InputError, match=r"row 2.*no deck"):
        mazeart.board(events=[{"square": 3, "effect": "card"}])
    with pytest.raises(mazeart.InputError, match="No square draws"):
        mazeart.board(events=[{"square": 3, "effect": "+1"}], cards=CARDS)
    with pytest.raises(mazeart.InputError, match="never end"):
        mazeart.board(cards=[{"text": "More", "effect": "card"}])
    events = [{"square": 3, "text": "Draw a card"}]
    assert card_squares(mazeart.board(events=events, cards=CARDS)) == [3]
    assert "only words" in mazeart.board(events=events).summary()


@pytest.mark.parametrize("options", [{}, {"forks": 2}, {"squares": 8}, {"layout": "grid"}, {"layout": "walk"}])
def test_card_squares_are_dealt_along_the_road_and_no_move_ends_on_one(options):
    for seed in range(5):
        board = mazeart.board(seed=seed, cards=CARDS, **options)
        squares = card_squares(board)
        assert board.goal / 10 <= len(squares) <= len(board.track.squares) / 5
        assert {square.effect.to for square in board.track.squares if square.effect}.isdisjoint(squares)
        assert all(board.track.squares[at].icon and board.track.squares[at].caption for at in squares)


@pytest.mark.parametrize("layout", ["winding", "grid"])
def test_minutes_count_the_cards(layout):
    board = mazeart.board(seed=2, minutes=20, layout=layout, cards=[{"text": "Nap", "effect": "skip 3"}])
    assert mazeart.load(board.to_dict()).analysis.minutes == pytest.approx(20, rel=0.05)


def test_saved_json_holds_the_deck_and_an_edit_to_it_counts():
    board = mazeart.board(seed=1, squares=20, cards=CARDS, kit=True, dice=[0, 1, 2, 2])
    saved = board.to_dict()
    assert saved["squares"][card_squares(board)[0]]["effect"] == {"kind": "card"}
    assert mazeart.load(saved).files("a.svg") == board.files("a.svg")
    saved["cards"]["rows"][1]["count"] = 9
    assert mazeart.load(saved).analysis.mean_turns > board.analysis.mean_turns
    del saved["cards"]
    with pytest.raises(mazeart.InputError, match="no key cards"):
        mazeart.load(saved)


def test_the_notes_say_what_is_assumed():
    summary = mazeart.board(seed=1, cards=[{"text": "1+1?", "answer": "2", "effect": "+2"}], right_answers=60).summary()
    assert "full deck" in summary and "60% of answers" in summary and "Forward 2 if right" in summary

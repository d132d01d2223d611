from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeart.boards.events.commands import commanded, mentions_effect
from mazeart.boards.events.effects import read_action, read_place
from mazeart.boards.events.model import stated_action
from mazeart.boards.game.actions import GOAL, effect_of
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Action, Effect
from mazeart.boards.game.wording import caption
from mazeart.core.errors import InputError
from mazeart.words import PRINTED_LANGUAGES

FORWARD, BACK, SKIP = Action("forward", 3), Action("back", 2), Action("skip", 1)
RESTART, AGAIN, STOP = Action("goto", target="0"), Action("again"), Action("stop")
TO_38 = Action("goto", target="38")

TYPED = {
    FORWARD: "+3|+ 3|＋３|3|3.0|'+3|=+3|forward 3|Forward3|FORWARD  3 spaces|go forward three squares|Move 3 ahead|"
    "advance 3|３マス進む|3マスすすむ|3ます すすむ|三マス進む|3つ進む|3進む|みっつすすむ|3マス進《すす》む|+3マス|"
    "3E+00|plus 3|プラス3|forward: 3|forward +3|進む3",
    BACK: "-2|−2|－２|–2|ー2|-2.0|back 2|Back 2!|go back two|2 back|move 2 spaces back|2マスもどる|２マス戻る|"
    "2コマ戻れ|back -2",
    TO_38: "goto 38|GoTo38|go to 38|Go to square 38|→38|38へ|38へすすむ|38マス目にワープ|ワープ38|warp to 38|"
    "38番へ進む",
    RESTART: "start|Start.|back to start|go back to the start|goto 0|goto start|ふりだしに戻る|ふりだし|"
    "振り出しへもどる|スタートに戻る",
    Action("goto", target=GOAL): "goal|go to the goal|ゴールへ|あがりへすすむ",
    Action("goto", target="A2"): "goto a2|Go to A2|A2へもどる",
    SKIP: "skip|skip 1|Skip 1 turn|miss a turn|lose your turn|miss a go|1回休み|一回休み|１回やすみ|いっかいやすみ|"
    "休み|1回お休み",
    Action("skip", 12): "skip 12|miss twelve turns|十二回休み",
    AGAIN: "again|Roll again|extra turn|もう一回|もう1回|もういっかい|もう一度|サイコロをもう一回ふる",
    STOP: "stop|STOP!|stop here|ストップ|ｽﾄｯﾌﾟ|とまれ|止まる",
    None: "-|none|なし|0",
}
STATED = {
    FORWARD: "3マスすすむ|はやおきできた！3マス進む|ちかみち発見で３マス進む|Found a coin. Move ahead 3 spaces!|+3|"
    "🎉 Forward 3|Lucky you - go forward 3|Find a coin and move forward three|3マス すすもう|Lucky day (+3)|"
    "宿題をやったから3マス進む|Move forward 3 spaces for helping a friend|You helped others, go forward 3|"
    "3マス\nすすむ|あたらしいくつで3マスすすめます|3マス先へ",
    BACK: "Go back 2|Oops, go back 2 spaces.|ころんで2マスもどる|Slip\nBack 2|"
    "2マス戻《もど》る|You trip: take two steps back|わすれもの…2マスもどる|2マス戻ってね|"
    "Go back two spaces because you forgot your book|Go back 2 to get your lunch|Go back\n2 spaces|"
    "You didn't do your homework, go back 2|おばけばかりで2マスもどっちゃう",
    SKIP: "You can't swim, miss a turn|Stay here for one turn|ならいごとで1回休み|くだらないミスで1回休んでね|"
    "Miss a turn|Stop! Miss a turn|You fall asleep and miss a turn|おひるねで1回休み|You miss your next turn|"
    "かぜをひいて一回休み|Miss a turn while you tidy up|はたらきすぎて1回休もう|次の番はお休み",
    RESTART: "Go back to start|Oh no! Back to the start|まいごになってふりだしに戻る",
    TO_38: "Climb up to 38|ロケットで38へすすむ|Climb the ladder to 38|Go directly to square 38",
    AGAIN: "Roll again!|Great! Roll the die again|もう一回|ラッキー！もう1回ふる|Good job, take another turn",
    STOP: "Stop|Stop here!|ストップ！|You must stop here. Sing a song",
    None: "Sing it again|Count back from 10|Stop, drop and roll|Bus stop|Jump 3 times|"
    "If you can whistle, go forward 3|Everyone goes back 2|Sing or go back 2|Name a fruit to move forward 2|"
    "Don't go back 2|Go back 2 years in time|3|Start|じゃんけんで勝ったら3マス進む|ほかの人は1回休み|"
    "もう一回うたおう|1～10まで英語で数えよう|すきな給食を「3つ」言おう|1〜3マス進む|What is 5 - 2|7 + 3|"
    'Skip 10 times|なつやすみ|Say "go back 2" in French|Take 3 deep breaths|みんなで1回休み|'
    "Right answer: go forward 2. Wrong answer: go back 1|Answer correctly and move forward 2|Girls go forward 2|"
    "Can you whistle? Go forward 3|Roll a six and go forward 3|Go back to 1990 and name a song|Go back 1.5 spaces|"
    "If you can whistle\ngo forward 3|正解したら\n2マスすすむ|正解すると2マス進む|偶数：2マス進む　奇数：1マス戻る|"
    "Say hello and go forward 3|Forgot your homework? Go back 2|Stop! Sing a song|ストップ！じゃんけんしよう|"
    "Make your friend go back 2|Go back 1 for each mistake|All players, go back 2",
}


def cases(table):
    return [(typed, action) for action, forms in table.items() for typed in forms.split("|")]


def test_effects_are_read_as_people_type_them():
    assert [(typed, read_action(typed)) for typed, _ in cases(TYPED)] == cases(TYPED)


def test_only_plain_statements_in_a_text_are_effects():
    assert [(text, stated_action(text)) for text, _ in cases(STATED)] == cases(STATED)


def labelled_texts():
    lines = Path(__file__).with_name("square_texts.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")][1:]
    return [(text.replace("\\n", "\n"), read_action(effect)) for text, effect in rows]


def test_no_text_gets_a_wrong_effect():
    assert [text for text, action in labelled_texts() if stated_action(text) not in (None, action)] == []


def test_few_effects_are_missed_and_each_of_those_is_noticed():
    missed = [text for text, action in labelled_texts() if action and not stated_action(text)]
    assert len(missed) <= 0.05 * sum(bool(action) for _, action in labelled_texts()), missed
    assert all(map(mentions_effect, missed))


@pytest.mark.parametrize(
    "frame",
    [
        "If it rains: {}",
        "Wrong answer? {}",
        "Your opponent: {}",
        'Say "{}"',
        "{}. Just kidding!",
        "{} (girls only)",
        "「{}」と言おう",
        "まちがえたら、{}",
        "となりの人は {}",
    ],
)
def test_no_command_survives_a_condition_another_subject_or_quotes(frame):
    assert [text for text, action in labelled_texts() if action and commanded(frame.format(text))] == []


@pytest.mark.parametrize(
    "typed", ["fly", "forward", "goto", "2.5", "+1.5", "skip -1", "+3 -2", "back 2 and skip 1", "1e3"]
)
def test_an_unknown_effect_is_refused(typed):
    with pytest.raises(InputError, match="is not an effect"):
        read_action(typed)


@pytest.mark.parametrize("text", ["Go back 2 and miss a turn", "3マス進んで1回休み"])
def test_two_effects_in_one_text_are_refused(text):
    with pytest.raises(InputError, match="two effects"):
        stated_action(text)


def test_a_conditional_effect_is_noticed_and_a_plain_task_is_not():
    assert all(map(mentions_effect, ["If yes, go forward 3", "Everyone misses a turn", "勝ったら3マス進む"]))
    assert not any(map(mentions_effect, ["Spell your name backwards", "Count back from 10", "なつやすみの話"]))


def test_squares_are_read_as_people_type_them():
    for typed in (
        "12",
        "１２",
        "12.0",
        "12,00",
        "012",
        "#12",
        "No. 12",
        "square 12",
        "12マス目",
        "12番",
        "12.",
        "1.20E+01",
    ):
        assert read_place(typed) == "12", typed
    assert [read_place(typed) for typed in ("a2", "Start", "あがり", "1.5", "-3", "x")] == [
        "A2",
        "0",
        GOAL,
        None,
        None,
        None,
    ]


def test_moves_follow_their_own_road_and_end_at_the_ends():
    roads = Roads(20, [(5, 9, 2)])
    first, second = roads.forks[0].squares
    assert effect_of(FORWARD, 4, roads) == Effect("forward", 7)
    assert effect_of(FORWARD, first, roads) == Effect("forward", 10)
    assert effect_of(BACK, 10, roads) == Effect("back", 8)
    assert effect_of(Action("back", 3), second, roads) == Effect("back", 4)
    assert effect_of(FORWARD, 19, roads).to == 20
    assert effect_of(BACK, 1, roads).to == 0


@pytest.mark.parametrize("lang", PRINTED_LANGUAGES)
def test_every_caption_reads_back_as_its_effect(lang):
    roads = Roads(40, [(5, 9, 2)])
    actions = [*filter(None, TYPED), Action("forward", 1), Action("back", 1), Action("skip", 2)]
    for square in (3, 12, 39, 41):
        for effect in (effect_of(action, square, roads) for action in actions):
            said = caption(effect, square, roads, lang)
            assert stated_action(said) == read_action(said), said
            assert effect_of(stated_action(said), square, roads) == effect


WORDS = [word for forms in (*TYPED.values(), *STATED.values()) for form in forms.split("|") for word in form.split(" ")]
SCRAPS = st.one_of(st.sampled_from(WORDS), st.sampled_from(" 0-+.,!?十九〇《》｜#\n٣²"), st.text(max_size=3))


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(SCRAPS, max_size=6), st.sampled_from(["", " "]))
def test_any_text_is_understood_or_refused_in_one_line(scraps, joiner):
    text, roads = joiner.join(scraps), Roads(40, [(5, 9, 2)])
    try:
        read_place(text)
        for action in filter(None, [*commanded(text), read_action(text)]):
            assert effect_of(action, 12, roads).to in (None, *range(len(roads)))
    except InputError as error:
        assert "\n" not in str(error)

"""--lang: codes as people type them, and a user's own words."""

import json
import random
import tomllib
from base64 import b64encode
from string import Formatter

import pytest
from page_words import printed
from serving import serving

import mazeart
from mazeart.core.assets import Uploads
from mazeart.core.errors import InputError
from mazeart.product.language import read_language
from mazeart.product.language.built_in import all_words
from mazeart.product.language.listing import language_text
from mazeart.server.service import Capacity
from mazeart.words import PRINTED_LANGUAGES, Phrase

from support import run

POLISH = """
extends = "en"
plural = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
[maze]
start = "POCZĄTEK"
[play]
goal = "Meta"
players = "{n:# gracz|# graczy!|# graczy}"
effect.skip = "Tracisz {n:kolejkę|# kolejki|# kolejek}"
[story_farm]
mother-hen.title = "Mama kura"
"""


def read(text):
    return read_language("mine.toml", Uploads({"mine.toml": text.encode()}))


@pytest.fixture
def polish(tmp_path):
    (path := tmp_path / "pl.toml").write_text(POLISH, "utf-8")
    return path


@pytest.mark.parametrize(
    ("typed", "lang"),
    [
        *{"ES": "es", "pt-BR": "pt", "zh-CN": "zh", "es_MX": "es", "zh-Hans-CN": "zh", "es-419": "es"}.items(),
        *{" ｋｏ": "ko", "de_DE.UTF-8": "de", "Français": "fr", "jp": "ja"}.items(),
    ],
)
def test_codes_as_people_type_them(typed, lang):
    assert read_language(typed, Uploads()) == lang


@pytest.mark.parametrize("typed", ["it", "est", "", "zh-TW", "zh_Hant_HK", "es,en", 5, '["es"]', '["es", 1]', '["'])
def test_no_other_code_passes_for_one_of_ours(typed):
    with pytest.raises(InputError) as refusal:
        read_language(typed, Uploads())
    assert refusal.value.code in ("language.unknown", "language.traditional")


@pytest.mark.parametrize("lang", PRINTED_LANGUAGES)
def test_the_file_to_start_from_is_complete_and_each_language_would_pass_as_a_users(lang):
    text = language_text(lang)
    assert read(text) == lang
    assert text.count(" = ") >= len(all_words(lang))
    other = "de" if lang == "en" else "en"
    own = read(text.replace(f'extends = "{lang}"', f'extends = "{other}"', 1))
    assert tomllib.loads(language_text(own)) == tomllib.loads(text) | {"extends": other}


def test_own_words_follow_their_rule_and_the_rest_keep_theirs():
    lang = read(POLISH)
    skips = [Phrase("play.effect.skip", n=n).worded(lang) for n in (1, 2, 5, 12, 22)]
    assert skips == [f"Tracisz {each}" for each in ("kolejkę", "2 kolejki", "5 kolejek", "12 kolejek", "22 kolejki")]
    lang = read('extends = "en"\nplural = "n % 10 != 1"')
    assert Phrase("play.players", n=21).worded(lang) == "21 players"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ('maze.strat = "x"', "unknown_key"),
        ('core.row = "x"', "unknown_key"),
        ('maze.start = "x"\nMAZE.start = "y"', "repeated_key"),
        ("maze.start = 3", "not_text"),
        (f'maze.start = "{"x" * 501}"', "too_long"),
        ('maze.start = "a\\bc"', "control_character"),
        ('word.answer = "{word"', "stray_brace"),
        ('word.answer = "Answer"', "missing_value"),
        ('word.answer = "{palabra}"', "unknown_value"),
        ('word.answer = "{}"', "unknown_value"),
        ('word.answer = "{word.__class__}"', "unknown_value"),
        ('word.answer = "{word[0]}"', "unknown_value"),
        ('word.answer = "{word!r}"', "unknown_form"),
        ('word.answer = "{word:>999999999}"', "unknown_form"),
        ('word.answer = "{word:{word}|x}"', "unknown_form"),
        ('word.answer = "{word:and}"', "unknown_form"),
        ('keys.order = "{order}"', "unknown_form"),
        ('play.players = "{n:a|b|c}"', "wrong_forms"),
        ('plural = "1 / (n - 500)"', "not_a_plural_rule"),
        ('plural = "n % 0"', "not_a_plural_rule"),
        ('plural = "n"', "not_a_plural_rule"),
        ('plural = "open(n)"', "not_a_plural_rule"),
        ('plural = "n >"', "not_a_plural_rule"),
    ],
    ids=lambda each: each[:30],
)
def test_a_fault_is_named(line, code):
    with pytest.raises(InputError) as refusal:
        read(f'extends = "es"\n{line}')
    assert refusal.value.code == f"language.{code}"
    assert all(refusal.value.worded(lang).startswith("mine.toml") for lang in ("en", "ja"))


def test_whatever_is_accepted_can_be_worded():
    rng, accepted = random.Random(1), 0
    forms = ["", "", ":", ":#", ":a|b", ":#x", ":#9999999", ":/>999", ":이/가", ":,", ":d", ":.1f", ":or", "!q", ":%"]
    words = {code: word for code, word in all_words("en").items() if "{" in word}
    for code in rng.choices(list(words), k=1500):
        own = {name: form for _, name, form, _ in Formatter().parse(words[code]) if name}
        word = " ".join(f"{{{name}{rng.choice(forms)}}}" for name in own)
        try:
            lang = read_language({"extends": "en", code: word}, Uploads())
        except InputError:
            continue
        anything = [3, 2.5, "A1", "7", Phrase("maze.goal")]
        values = {
            name: ["a", "b"] if form in ("and", "or", "list") else rng.choice(anything[: 2 if form else 5])
            for name, form in own.items()
        }
        assert len(Phrase(code, **values).worded(lang)) < 200
        accepted += 1
    assert accepted > 300


def test_a_maze_takes_a_file_or_its_tables_and_its_json_needs_no_file(polish, tmp_path):
    maze = mazeart.maze(lang=polish, seed=1, size=5, markers="labels")
    assert {"POCZĄTEK", "GOAL"} <= set(printed(maze))
    assert mazeart.maze(lang=tomllib.loads(POLISH), seed=1, size=5, markers="labels").render("svg") == maze.render(
        "svg"
    )
    maze.save(tmp_path / "maze.json")
    polish.unlink()
    assert mazeart.load(tmp_path / "maze.json").render("svg") == maze.render("svg")
    assert "SALIDA" in printed(mazeart.load(tmp_path / "maze.json").replace(lang="es"))


def test_the_words_that_were_not_replaced_are_named(polish):
    assert "maze 3," in mazeart.maze(lang=polish, size=4).summary()
    marked = language_text(read(POLISH))
    assert 'goal = "GOAL"  # not replaced' in marked and 'start = "POCZĄTEK"\n' in marked
    most = {code: word + "!" for code, word in all_words("de").items() if code not in ("maze.date", "grammar.plural")}
    assert mazeart.maze(lang={"extends": "de", **most}, size=4).summary().endswith("in de: maze.date")


def test_a_storys_words_are_replaced_and_older_json_gains_the_new_languages(polish):
    maze = mazeart.maze(story="farm/mother-hen", scene="walls", age=5, seed=1, lang=polish)
    assert {"Mama kura", "Help the hen find her chicks."} <= set(printed(maze))
    saved = maze.to_dict()
    saved["illustration"]["telling"]["title"] = {"en": "Mother Hen", "ja": "ひよこは どこ？"}
    assert "Maman poule" in printed(mazeart.load(saved).replace(lang="fr"))
    saved["illustration"]["telling"]["title"] = {"en": "My Own Hen"}
    assert "My Own Hen" in printed(mazeart.load(saved).replace(lang="fr"))


def test_a_board_goes_to_own_words_and_back(polish):
    options = {"seed": 1, "squares": 16}
    board = mazeart.board(lang=polish, **options)
    assert board.squares[-1].text == "Meta" and "4 graczy!" in board.rules_line
    loaded = mazeart.load(json.loads(board.render("json")))
    assert loaded.render("svg") == board.render("svg")
    assert loaded.replace(lang="de").track == mazeart.board(lang="de", **options).track


def test_the_command_line_and_recipes_take_what_the_words_command_prints(tmp_path):
    mine = tmp_path / "mine.toml"
    mine.write_bytes(run("words", "pt-BR").stdout.replace(b'"CHEGADA"', b'"FIM"'))
    made = run("maze", "--lang", mine, "--seed", 1, "--markers", "labels", "-o", tmp_path / "one.svg")
    assert "as they are in pt" in made.stderr and "FIM" in (tmp_path / "one.svg").read_text("utf-8")
    recipe = tmp_path / "recipe.toml"
    recipe.write_text('[[maze]]\nlang = "mine.toml"\nmarkers = "labels"\nseed = 1\nout = "two.pdf"\n')
    assert run("build", recipe).status == 0
    assert (tmp_path / "two.pdf").read_bytes() == mazeart.maze(lang=mine, seed=1, markers="labels").render("pdf")


def test_own_words_are_uploaded_to_the_servers_workers(polish):
    options = {"seed": 1, "size": 5, "markers": "labels"}
    files = {"pl.toml": b64encode(polish.read_bytes()).decode()}
    with serving(Capacity(workers=1, warm=False)) as client:
        uploaded = client.post("/maze.pdf", json=options | {"lang": "pl.toml", "files": files})
        inline = client.post("/maze.pdf", json=options | {"lang": tomllib.loads(POLISH)})
    assert uploaded.content == inline.content == mazeart.maze(lang=polish, **options).render("pdf")


def test_a_square_that_says_its_own_caption_says_it_once(polish):
    events = "square,text,effect\n2,Tracisz kolejkę!,skip\n4,Deszcz,skip\n".encode()
    board = mazeart.board(lang=polish, events=events, squares=12, seed=1)
    assert [board.squares[at].caption for at in (2, 4)] == ["", "Tracisz kolejkę"]

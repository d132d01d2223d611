"""A story dresses a board, and leaves its game alone."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

import mazeart
from mazeart.boards.events.deck import built_in_deck
from mazeart.stories import story_names
from mazeart.stories.story import load_story

from support import poppler, refusal, run

WALK = '[episodes.walk]\nhero = "dog.png"\ngoal = "kennel"\ntitle.en = "Walkies"\ntitle.ja = "さんぽ"\n'


def game_of(board):
    return [(square.label, square.effect, square.next) for square in board.track.squares]


def words_of(board):
    return board.title, [square.text for square in board.track.squares]


@pytest.fixture
def own_story(folder):
    picture = Image.new("RGB", (200, 200), "white")
    ImageDraw.Draw(picture).ellipse((10, 10, 190, 190), "#ff00ff")
    (folder / "mine").mkdir()
    picture.save(folder / "mine/dog.png")
    return folder / "mine/story.toml"


@pytest.mark.parametrize(("seed", "name"), list(enumerate(story_names())))
def test_every_story_gives_its_land_and_its_words_to_the_same_game(seed, name):
    options = {"seed": seed, "squares": 20, "forks": seed % 2}
    board, own = mazeart.board(story=name, **options), load_story(name).board
    assert game_of(board) == game_of(mazeart.board(**options))
    deck = built_in_deck(own["story"])
    assert board.title == deck.title.text("en")
    told = {card.text("en") for piles in deck.suits.values() for card in piles[0]}
    assert {square.text for square in board.track.squares if square.icon} <= told
    pdf = board.render("pdf")
    assert "#{:02x}{:02x}{:02x}".format(*poppler(pdf, 20).getpixel((1, 1))) == own["sky"]
    assert mazeart.load(board.render("json")).render("pdf") == pdf


def test_an_episode_gives_the_start_and_the_goal_and_set_has_the_last_word():
    look = mazeart.board(story="Farm/muddy-pig", set={"board.goal_icon": "🍎", "board.sky": "red"}).recipe.look.board
    assert (look.start_icon, look.goal_icon, look.sky, look.story) == ("pig", "🍎", "#ff0000", "farm")


def test_a_users_story_needs_nothing_more_and_is_saved_with_its_pictures(own_story):
    own_story.write_text(WALK, "utf-8")
    board = mazeart.board(story=own_story, seed=1, squares=12)
    titles = [mazeart.board(story=own_story, lang=lang).title for lang in ("ja", "fr")]
    assert [board.title, *titles] == ["Walkies", "さんぽ", "Walkies"]
    saved, pdf = board.render("json"), board.render("pdf")
    x, y = (round(side) for side in board.squares[0].centre)
    start = np.asarray(poppler(pdf, 25.4).crop((x - 30, y - 30, x + 30, y + 30)))
    assert (start == (255, 0, 255)).all(axis=2).sum() > 100
    own_story.with_name("dog.png").unlink()
    own_story.unlink()
    assert mazeart.load(saved).render("pdf") == pdf


def test_a_users_story_inherits_only_what_does_not_hide_its_own(own_story):
    def look(text):
        own_story.write_text(f'extends = "halloween"\n{text}', "utf-8")
        return mazeart.board(story=own_story).recipe.look.board

    assert look("") == mazeart.board(story="halloween").recipe.look.board
    assert look(WALK).goal_icon == "kennel" and look(WALK).sky == look("").sky
    land = look(WALK + 'backdrops = ["a"]\n[backdrops.a]\nsky = "#123456"\n[board]\nlandmarks = ["dog.png"]')
    assert land.sky == "#123456" and [each.name for each in land.landmarks] == ["dog.png"]


def test_a_saved_board_takes_a_story_and_a_theme_takes_it_off(folder):
    options = {"seed": 2, "squares": 20}
    plain = mazeart.board(theme="space", **options)
    plain.save("plain.json")
    run("render", "plain.json", "--story", "birthday", "-o", "party.json")
    party = mazeart.load("party.json")
    for dressed, name in ((party, "birthday"), (party.replace(story="wedding"), "wedding")):
        made = mazeart.board(story=name, **options)
        assert game_of(dressed) == game_of(plain) and words_of(dressed) == words_of(made)
        assert dressed.recipe.look.board == made.recipe.look.board
    assert party.replace(theme="space").recipe.look.board == plain.recipe.look.board
    assert party.replace(set={"board.sky": "red"}).recipe.look.board.goal_icon == "birthday-cake"
    assert party.replace(lang="de").title == "Die Geburtstagsparty"


def test_what_cannot_dress_a_board_is_refused_with_its_cause(own_story):
    assert "--set" in refusal("board", "--story", "farm", "--theme", "space")
    assert "muddy-pig" in refusal("board", "--story", "farm/muddy")
    for table, cause in (('skye = "red"', "board.sky"), ('sky = "bleu"', "bleu"), ('story = "moon"', "moon")):
        own_story.write_text(f"{WALK}[board]\n{table}", "utf-8")
        message = refusal("board", "--story", own_story)
        assert "story.toml" in message and cause in message

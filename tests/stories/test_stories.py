import tomllib

import pytest
from PIL import Image, ImageDraw

import mazeart
from mazeart.art.figures.finding import figure_of
from mazeart.stories import story_names
from mazeart.stories.story import load_story
from mazeart.words import PRINTED_LANGUAGES

from support import poppler, refusal, run

CAST = '[episodes.walk]\nhero = "art/dog.png"\ngoal = "bone/dog.png"\ntitle = "Walkies"\n'


@pytest.fixture
def clip_art(folder):
    for name, colour in (("art", "red"), ("bone", "blue")):
        picture = Image.new("RGBA", (200, 200))
        ImageDraw.Draw(picture).ellipse((10, 10, 190, 190), colour)
        (folder / "mine" / name).mkdir(parents=True)
        picture.save(folder / "mine" / name / "dog.png")
    return folder / "mine" / "story.toml"


@pytest.mark.parametrize("name", story_names())
def test_a_world_has_eight_episodes_with_their_own_cast_in_every_language(name):
    story = load_story(name)
    episodes = story.episodes.values()
    assert len({each.hero for each in episodes}) >= 8 and len({each.goal for each in episodes}) >= 8
    assert len(story.backdrops) >= 3
    for episode in episodes:
        assert episode.title.keys() == episode.instruction.keys() == {*PRINTED_LANGUAGES}
        assert story.host_titles[episode.host].keys() == {*PRINTED_LANGUAGES}
        assert figure_of(episode.host).body is not None
        # As large as a page allows, a wide figure is still 3 cm tall.
        assert max(figure_of(episode.hero).aspect, figure_of(episode.goal).aspect) <= 1.8


@pytest.mark.parametrize("name", story_names())
def test_skylines_are_varied_and_no_host_is_a_large_hero_or_goal(name):
    story = load_story(name)
    assert all(len(set(each.skyline) - set(each.landmarks)) >= 4 for each in story.backdrops.values())
    for episode in story.episodes.values():
        assert episode.host.removeprefix("big-") not in f"{episode.hero}-{episode.goal}".split("-")


def test_an_episode_leaves_out_the_art_that_it_is_without():
    def props(**keys):
        story = {"episodes": {"walk": {"hero": "dog", "goal": "kennel", **keys}}}
        return {each["name"] for each in mazeart.maze(story=story, scene="roads", seed=1).figures}

    assert {"sun", "daisy"} <= props()
    assert not {"sun", "daisy"} & props(without=["Sun", "daisy"])


def test_the_list_names_every_episode_and_a_printed_story_gives_the_same_page(folder):
    listed = run("stories").stdout.decode().split()
    assert all(episode in listed for name in story_names() for episode in (name, *load_story(name).episodes))
    (folder / "mine.toml").write_bytes(run("stories", "Winter").stdout)
    assert mazeart.maze(story="mine.toml", seed=2).render("svg") == mazeart.maze(story="winter", seed=2).render("svg")


def test_a_users_story_is_drawn_with_their_pictures_and_saved_with_them(clip_art):
    clip_art.write_text(CAST)
    page = mazeart.maze(story=clip_art, seed=1)
    picture = poppler(page.render("pdf"), 254)
    middles = [
        (10 * (x + width / 2), 10 * (y + height / 2))
        for x, y, width, height in (each["box"] for each in page.figures[:2])
    ]
    assert list(map(picture.getpixel, middles)) == [(255, 0, 0), (0, 0, 255)]
    assert page.story == {"name": "story.toml", "episode": "walk"}
    saved, drawn = page.render("json"), page.render("svg")
    for each in clip_art.parent.rglob("*.png"):
        each.unlink()
    assert mazeart.load(saved).render("svg") == drawn


def test_a_story_may_extend_another_use_emoji_and_come_as_a_dict():
    story = tomllib.loads('Extends = "space"\n[Episodes.Trip]\nHero = "🐢"\ngoal = "earth"\nbackdrops = "moon-plain"')
    page = mazeart.maze(story=story, episode="TRIP", seed=1)
    assert [each["name"] for each in page.figures[:2]] == ["🐢", "earth"]
    assert page.to_dict()["illustration"]["land"]["sky"] == load_story("space").backdrops["moon-plain"].sky


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "episodes is missing"),
        (CAST.replace("hero", "herro"), "the nearest is hero"),
        (CAST.replace("bone/", "none/"), "episodes.walk.goal: Cannot read 'none/dog.png'"),
        (CAST + 'backdrops = ["moon"]', "use meadow"),
        (CAST + '[backdrops.a]\nsky = "bleu"', "backdrops.a.sky"),
        (CAST.replace("[episodes.walk]", "[[episodes]]"), "[episodes.first]"),
        ("format = 2\n" + CAST, "upgrade mazeart"),
        ('extends = "moon"\n' + CAST, "'moon' is not a choice"),
    ],
)
def test_a_faulty_story_is_refused_by_its_key(clip_art, text, cause):
    clip_art.write_text(text)
    message = refusal("maze", "--story", clip_art, "-o", "a.pdf")
    assert "story.toml" in message and cause in message


def test_a_story_without_a_host_has_no_maze_inside_a_figure(clip_art):
    clip_art.write_text(CAST)
    assert "no host" in refusal("maze", "--story", clip_art, "--scene", "inside", "-o", "a.pdf")
    assert {mazeart.maze(story=clip_art, seed=seed).to_dict()["illustration"]["scene"] for seed in range(5)} == {
        "roads"
    }


def test_the_same_story_is_read_again_with_the_pictures_that_are_now_beside_it(folder):
    (folder / "own.toml").write_text('[episodes.a]\nhero = "hero.png"\ngoal = "barn"\n')
    drawn = set()
    for colour in ("red", "blue"):
        Image.new("RGB", (40, 40), colour).save(folder / "hero.png")
        drawn.add(mazeart.maze(story="own.toml", age=3, seed=1).render("pdf"))
    assert len(drawn) == 2

from collections import Counter
from itertools import pairwise

import pytest

import mazeart
from mazeart.core.errors import InputError
from mazeart.themes.story import STORIES


def events_of(track):
    return {number: square for number, square in enumerate(track.squares) if square.icon}


def effects_of(track):
    return {number: square.effect for number, square in events_of(track).items()}


@pytest.mark.parametrize(("squares", "forks"), [(8, 0), (13, 0), (20, 1), (40, 0), (40, 3), (60, 2), (200, 5)])
def test_events_are_spaced_and_never_chain(squares, forks):
    for seed in range(25):
        track = mazeart.board(seed=seed, squares=squares, forks=forks).track
        events = events_of(track)
        assert 0.25 <= len(events) / (len(track.squares) - 1) <= 0.4
        for number, square in events.items():
            assert not events.keys() & set(square.next)
            assert not square.effect or square.effect.to not in (number, track.goal, *events)
        on_main = [0, *(number for number in events if number < track.goal), track.goal]
        assert max(b - a for a, b in pairwise(on_main)) <= 8


def test_an_ordinary_board_has_every_kind_and_repeats_no_words():
    for seed in range(40):
        story = STORIES[seed % len(STORIES)]
        options = {"minutes": 25} if seed % 4 == 3 else {"squares": 40 + 10 * (seed % 4)}
        events = events_of(mazeart.board(seed=seed, set=f"board.story={story}", **options).track).values()
        kinds = Counter(square.effect and square.effect.kind for square in events)
        assert set(kinds) == {None, "forward", "back", "goto", "skip", "again", "stop"}, seed
        assert max(kinds.values()) <= 0.4 * len(events)
        assert len({square.text for square in events}) == len(events), seed


def test_a_counted_move_passes_no_junction_and_none_forward_passes_a_stop():
    for seed in range(30):
        track = mazeart.board(seed=seed, squares=50, forks=3).track
        moves = [(at, effect) for at, effect in effects_of(track).items() if effect and at < track.goal]
        stops = [at for at, effect in moves if effect.kind == "stop"]
        for at, effect in moves:
            if effect.kind == "forward":
                assert not any(at < other < effect.to for other in stops + [fork.leaves for fork in track.forks])
            if effect.kind == "back":
                assert not any(effect.to < fork.rejoins < at for fork in track.forks)


def test_only_words_follow_the_theme_language_and_page():
    looks = [{}, {"theme": "space"}, {"lang": "ja"}, {"paper": "a2", "theme": "plain"}]
    tracks = [mazeart.board(seed=3, forks=1, minutes=18, **look).track for look in looks]
    assert all(effects_of(track) == effects_of(tracks[0]) for track in tracks)
    assert len({tuple(square.text for square in track.squares) for track in tracks}) == len(looks)


def test_a_seed_keeps_its_events():
    effects = effects_of(mazeart.board(seed=1, squares=24).track)
    assert [(number, effect and (effect.kind, effect.to)) for number, effect in effects.items()] == [
        (2, None),
        (5, ("goto", 16)),
        (8, ("stop", None)),
        (11, ("back", 6)),
        (15, ("goto", 9)),
        (18, ("forward", 21)),
        (20, ("skip", None)),
        (22, None),
    ]


@pytest.mark.parametrize("finish", ["pass", "exact", "bounce"])
def test_dealt_boards_can_be_finished_with_any_dice(finish):
    for seed, dice in enumerate(["1d2", "1d3", "2d2", "2d6", "3d6", "1d20", "4d4"] * 3):
        assert mazeart.board(seed=seed, dice=dice, finish=finish, forks=seed % 2).analysis.mean_turns >= 1


def test_none_leaves_squares_to_write_in():
    squares = mazeart.board(events="none", squares=12).track.squares
    assert [square.writable for square in squares] == [False, *[True] * 11, False]
    assert not any(square.effect for square in squares)


def board_with_story(folder, story):
    (folder / "story.toml").write_text(story, "utf-8")
    (folder / "theme.toml").write_text('[board]\nstory = "story.toml"')
    return mazeart.board(seed=1, theme=folder / "theme.toml")


def test_a_theme_brings_its_own_words(tmp_path):
    story = 'title = "Le tour"\nforward = ["Vite !", { icon = "🚲", text = "À vélo" }]'
    board = board_with_story(tmp_path, story)
    forward = [square for square in board.track.squares if square.effect and square.effect.kind == "forward"]
    assert board.title == "Le tour"
    assert {(square.text, square.icon) for square in forward} == {("Vite !", None), ("À vélo", "🚲")}
    board.save(tmp_path / "saved.json")
    (tmp_path / "story.toml").unlink()
    assert mazeart.load(tmp_path / "saved.json").track == board.track


@pytest.mark.parametrize(
    ("story", "complaint"),
    [
        ('foward = ["Hi"]', "the nearest is forward"),
        ("task = []", "task: this is not a list"),
        ("task = [3]", "words in quotes"),
        ('task = [{ text = "Hi", icon = "x" }]', "not a picture"),
        ('back = ["Go back 2"]', "states an effect"),
        ('extends = "moon"', "extends: 'moon' is not a choice"),
    ],
)
def test_a_bad_story_is_refused(tmp_path, story, complaint):
    with pytest.raises(InputError, match=rf"story\.toml: .*{complaint}"):
        board_with_story(tmp_path, story)

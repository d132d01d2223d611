import pytest

import mazeart
from mazeart.boards.extras.dice import face_values
from mazeart.boards.game.track import read_dice


@pytest.mark.parametrize("typed", ["1,1,2,0", "0 1 1 2", "０、１、１、２", "[0, 1, 1, 2]", [2, 1, 0, 1], "0;1;1;2,"])
def test_faces_as_people_type_them(typed):
    assert read_dice(typed).dice_text == "0,1,1,2"


@pytest.mark.parametrize("typed", ["0,0,0", "6", "1,-1", "1,2.5", "1,,2", "1,100", "1,2,x", [1] * 21])
def test_faces_that_make_no_die(typed):
    with pytest.raises(mazeart.InputError) as error:
        mazeart.board(dice=typed)
    assert error.value.option == "dice"


def test_the_usual_faces_are_the_usual_die():
    assert read_dice("6,5,4,3,2,1") == read_dice("d6")


def test_a_zero_only_costs_time():
    assert mazeart.board(events="none", squares=10, dice="0,0,1").analysis.mean_turns == 30


@pytest.mark.parametrize("finish", ["exact", "bounce"])
def test_even_faces_never_reach_an_odd_goal(finish):
    with pytest.raises(mazeart.InputError, match=r"trapped for ever.*2,4,6"):
        mazeart.board(events="none", squares=21, dice="2,4,6", finish=finish)


@pytest.mark.parametrize("dice", ["0,1,1,2", "2,3,6", "3,4,5", "3d6"])
def test_the_dice_change_only_the_squares_that_an_exact_finish_needs(dice):
    for seed in range(12):
        usual, other = (mazeart.board(seed=seed, finish="exact", dice=each).track for each in ("1d6", dice))
        assert [square.effect for square in usual.squares[:26]] == [square.effect for square in other.squares[:26]]


@pytest.mark.parametrize("numbers", [(0, 1), (0, 0, 5), (1, 1, 2, 3), (0, 1, 2, 3, 10), (1, 1, 1, 2, 2, 2, 9)])
def test_the_folded_die_has_the_same_odds(numbers):
    shown = [value for value in face_values(numbers) if value is not None]
    assert sorted(shown) == sorted(numbers * (len(shown) // len(numbers)))

"""A word whose strokes hold few corridors says so."""

import pytest

import mazeart


def test_the_note_names_a_cell_that_gives_more_choices():
    thin = mazeart.maze(text="MIA", age=7, seed=2)
    (note,) = thin.notes()
    assert note.code == "mazes.few_choices"
    finer = mazeart.maze(text="MIA", age=7, seed=2, cell=f"{note.values['cell']}mm")
    assert not finer.notes()
    assert finer.maze.stats.dead_ends > 2 * thin.maze.stats.dead_ends


@pytest.mark.parametrize("options", [{"text": "A"}, {"text": "MIA", "paper": "a3"}, {"text": "MIA", "cell": "12mm"}])
def test_roomy_strokes_and_chosen_cells_get_no_note(options):
    assert not mazeart.maze(age=7, seed=2, **options).notes()

"""A child's name as a maze for her age."""

import pytest
import shapely

import mazeart
from mazeart.grids.outlines import outline_of_plump_text, outline_of_text
from mazeart.grids.shapes.regions import fitted, holes, pieces


def letters_and_way(product):
    grid = product.maze.grid
    letters = pieces(fitted(product.recipe.outline().region, *grid.extent))
    return letters, shapely.points(grid.centres[product.maze.solution])


@pytest.mark.parametrize(("name", "age"), [("Zoë", 4), ("Lily", 3), ("MIA", 7), ("Björn", 5), ("くつし", 3)])
def test_the_way_runs_from_the_first_letter_to_the_last_through_them_all(name, age):
    parts, way = letters_and_way(mazeart.maze(text=name, age=age, seed=902))
    letters = parts[shapely.area(parts) > 0.2 * shapely.area(parts).max()]
    assert len(letters) == len(name)
    visited = [shapely.distance(letters, point).argmin() for point in way]
    assert (visited[0], visited[-1], len(set(visited))) == (0, len(name) - 1, len(name))


@pytest.mark.parametrize("name", ["שרה", "محمد"])
def test_a_name_written_from_the_right_is_entered_there(name):
    _, way = letters_and_way(mazeart.maze(text=name, age=5, seed=1))
    assert way[0].x > 2 * way[-1].x


def test_an_asked_start_is_kept():
    _, way = letters_and_way(mazeart.maze(text="MIA", age=5, seed=1, start="right"))
    assert way[0].x > 2 * way[-1].x


@pytest.mark.parametrize("text", ["abcdefg", "mnpqrsuw", "ABGKMNRS", "Zoë", "ñåø", "ゆあや", "回"])
def test_plump_letters_keep_their_pieces_and_holes(text):
    plump, usual = outline_of_plump_text(text).region, outline_of_text(text).region
    assert (len(pieces(plump)), len(holes(plump))) == (len(pieces(usual)), len(holes(usual)))


def test_stems_are_joined_at_their_feet():
    region = outline_of_plump_text("ll").sized(6, 100)
    width, height = region.bounds[2:]
    assert region.intersection(shapely.LineString([(width / 2, 0), (width / 2, height)])).bounds[1] > height - 1.1


def test_two_dots_stay_apart():
    region = outline_of_plump_text("ë").sized(6, 100)
    assert len(pieces(region.intersection(shapely.box(0, 0, 6, 2)))) == 2


def test_a_name_uses_the_page_and_holds_a_real_maze():
    product = mazeart.maze(text="MIA", age=7, seed=2)
    assert product.maze.grid.extent[1] * product.transform[0] > 110
    assert product.maze.grid.cell_count > 180
    assert not product.notes()


@pytest.mark.parametrize(("name", "page"), [("Zoë", {}), ("Emilia", {"paper": "a3"}), ("Emilia", {"sheets": 2})])
def test_the_one_note_names_a_cell_that_gives_the_ages_width(name, page):
    (note,) = mazeart.maze(text=name, age=3, seed=1).notes()
    assert note.code == "mazes.narrow_for_name"
    wider = mazeart.maze(text=name, age=3, seed=1, cell=f"{note.values['cell']}mm", **page)
    assert wider.transform[0] > 19.4
    assert not wider.notes()


def test_f_and_i_stay_two_letters():
    assert len(pieces(outline_of_plump_text("fi").region)) == 3

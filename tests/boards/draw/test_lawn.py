import shapely

from mazeart.boards.draw.lawn import faces_away


def test_a_picture_is_turned_only_to_face_as_its_road_does():
    right, left = (shapely.Polygon([(0, 0), (0, 2), (tip, 1)]) for tip in (3, -5))
    assert (faces_away(right, left), faces_away(right, right)) == (True, False)
    assert not faces_away(shapely.box(0, 0, 2, 1), left)

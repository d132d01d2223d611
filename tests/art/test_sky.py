import pytest

from mazeart.art.scenery import composing
from mazeart.art.scenery.composing import Scenery, compose_scenery
from mazeart.boards.draw.theming import paints_of
from mazeart.core.units import Box
from mazeart.drawing.scene import bounds
from mazeart.themes.theme import load_theme


@pytest.mark.parametrize("seed", range(4))
def test_a_wide_sky_has_many_clouds_and_one_sun_above_the_hills(monkeypatch, seed):
    names, symbol_of = {}, composing.piece_symbol

    def noted(piece, *rest):
        names[symbol := symbol_of(piece, *rest)] = piece
        return symbol

    monkeypatch.setattr(composing, "piece_symbol", noted)
    paints = paints_of(load_theme("meadow").board)
    uses = compose_scenery(Scenery(aloft=["sun", "cloud"]), paints, Box(0, 0, 900, 200), 30, [], 60, seed)
    (sun,) = (use for use in uses if names[use.symbol] == "sun")
    assert len(uses) > 4
    assert bounds([sun]).bottom < 35

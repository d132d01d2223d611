"""A planned board, drawn in its theme."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely

from mazeart.art.brush import lighter
from mazeart.art.lettering.titles import draw_label, draw_title
from mazeart.art.pieces import fitted
from mazeart.art.scenery.land import hull
from mazeart.boards.draw.country import draw_country
from mazeart.boards.draw.fills import dark_ink, legible_on, square_fills
from mazeart.boards.draw.flat import draw_flat_floor
from mazeart.boards.draw.jumps import draw_jumps
from mazeart.boards.draw.mounts import draw_mounts
from mazeart.boards.draw.road import RoadPainter
from mazeart.boards.draw.theming import square_icon, theme_icon, title_style
from mazeart.boards.game.track import Track
from mazeart.boards.plan.model import Plan
from mazeart.core.assets import Asset
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, apply, placed
from mazeart.drawing.scene import Item, Page, Shape, Use, bounds, compose, in_layers
from mazeart.drawing.text.lettering import lettering
from mazeart.themes.board import BoardLook
from mazeart.themes.theme import Theme


class _Growth(NamedTuple):
    scales: tuple[float, ...]
    margin: float
    """From the square's edge, in road widths."""


_END_GROWTH = _Growth((1.75, 1.6, 1.45, 1.3, 1.15), 0.12)
_EVENT_GROWTH = _Growth((1.5, 1.35, 1.22, 1.1), 0.035)


def draw_board(
    track: Track,
    plan: Plan,
    theme: Theme,
    *,
    title: str,
    rules_line: str,
    seed: int | str,
    map_file: Asset | None = None,
    shape: str | None = None,
    jumps: Sequence[Item] | None = None,
) -> Page:
    """`shape` is the name or the emoji that the road runs round. `jumps` are drawn in place of the theme's."""
    look, typeface = theme.board, theme.text.font
    if look.flat and plan.floor:
        return Page(plan.frame, draw_flat_floor(track, plan, look), look.background)
    under: list[Item] = []
    if map_file and plan.map:
        from mazeart.boards.draw.map import draw_map
        from mazeart.boards.terrain.maps import read_map

        ground = read_map(map_file)
        under = draw_map(ground, plan.map, plan.frame)
        # Shadows take their colour from what they fall on.
        look = look.model_copy(update={"picture": map_file, "background": ground.mean_colour})
    fills = square_fills(track, look)
    road = RoadPainter(track, plan, look, fills)
    heading = [
        draw_title(title, plan.title, title_style(look), theme.text.title_face) if plan.title else [],
        draw_label(rules_line, plan.rules, title_style(look), theme.text.instruction_face) if plan.rules else [],
    ]
    mounts, mount_words = draw_mounts(track, plan, look, fills, typeface)
    boxes = list(filter(None, map(bounds, heading)))
    layers: dict[str, Sequence[Item]] = {
        **({"map": under} if under else draw_country(road, look, boxes, seed, shape)),
        "road": road.items(),
        "landmarks": mounts,
        "marks": road.marks(),
        "jumps": [*draw_jumps(plan.jumps, look), *draw_plates(plan, fills, 0.06)] if jumps is None else jumps,
        "icons": list(_icons(track, plan, look, fills)),
        "lettering": [*_words(track, plan, look, fills, typeface), *mount_words],
        "title": heading[0],
        "rules": heading[1],
    }
    return Page(plan.frame, in_layers(layers), theme.board.background)


def draw_plates(plan: Plan, fills: Sequence[str], rim: float, ink: str | None = None) -> Iterator[Item]:
    """Where a jump has to pass under lettering, a plate of the square's colour keeps that lettering clear."""
    crossed, width = {box for jump in plan.jumps for box in jump.under}, rim * plan.layout.road_width
    for content, fill in zip(plan.contents, fills, strict=True) if crossed else ():
        if crossed.intersection(content.boxes):
            plate, paper = Path.join(map(Path.rectangle, content.boxes)), WHITE if content.mount else fill
            yield from [Shape(plate, None, ink, 1.3 * width)] if ink else []
            yield Shape(plate, paper, paper, width)


def _icons(track: Track, plan: Plan, look: BoardLook, fills: Sequence[str]) -> Iterator[Item]:
    signs = shapely.STRtree(
        [shapely.Point(mark.x, mark.y).buffer(mark.size / 2) for mark in plan.marks]
        + [shapely.LineString(jump.points).buffer(jump.width / 2) for jump in plan.jumps]
    )
    for number, (square, content) in enumerate(zip(track.squares, plan.contents, strict=True)):
        if content.icon and square.icon:
            art = fitted(square_icon(square.icon, look, fills[number]), content.icon)
            # Away from the number on its left.
            yield _enlarged(art, plan, number, signs, content.icon.left, _EVENT_GROWTH)
        elif content.icon:
            art = theme_icon(
                look.goal_icon if number else look.start_icon, look, content.icon, lighter(fills[number], 0.6)
            )
            yield _enlarged(art, plan, number, signs, content.icon.centre[0], _END_GROWTH)


def _enlarged(art: Use, plan: Plan, number: int, signs: shapely.STRtree, x: float, growth: _Growth) -> Use:
    """Grown from its foot, at `x`, into whatever room its square has left."""
    content = plan.contents[number]
    assert content.icon
    margin = growth.margin * plan.layout.road_width
    room = shapely.Polygon(plan.layout.places[number].outline).buffer(-margin, quad_segs=2)
    others = [*(shapely.box(*words.box) for words in content.words), *signs.geometries[signs.query(room)]]
    y = content.icon.bottom
    for scale in growth.scales:
        transform = compose(placed(x - scale * x, y - scale * y - 0.2, scale), art.transform)
        outline = shapely.Polygon(apply(transform, hull(art.symbol)))
        if room.contains(outline) and not any(map(outline.intersects, others)):
            return Use(art.symbol, transform)
    return art


def _words(track: Track, plan: Plan, look: BoardLook, fills: Sequence[str], typeface: Asset | None) -> Iterator[Item]:
    dark = dark_ink(look)
    for number, (content, fill) in enumerate(zip(plan.contents, fills, strict=True)):
        if content.mount:
            continue
        ink = legible_on(fill, dark)
        if look.coloured and len(content.boxes) == 1:
            # A large number on its own steps back, so that the events stand out.
            ink = mix(ink, fill, 0.16)
        for words in content.words:
            colour, halo = ink, None
            if number in (0, track.goal) and look.coloured:
                colour, halo = dark, (WHITE, 0.11)
            yield lettering(words.text, words.x, words.y, words.size, colour, typeface=typeface, halo=halo)

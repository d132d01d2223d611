"""Why a board does not fit its page, and what would cure that."""

from typing import TYPE_CHECKING

from mazeart.boards.game.track import SHORTEST_ROAD, Track
from mazeart.boards.layout.middle_line import squares_along
from mazeart.boards.layout.mounts import LEAST_MOUNT
from mazeart.boards.plan.page import BoardPage
from mazeart.boards.plan.trials import PageTrial
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import Paper
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.boards.terrain.model import Terrain

# In millimetres: a road on which the words of most events fit.
_WIDE_ENOUGH = 22.0


def refusal(
    track: Track, terrain: "Terrain | None", page: BoardPage, trial: PageTrial, enough: Paper | None
) -> InputError:
    """`enough` is the paper that would do, if any would."""
    facts: dict[str, object] = {"squares": track.goal, "paper": str(page.paper)}
    cure = Phrase("routes.or_paper", enough=str(enough)) if enough else ""
    if page.shortfall > 1:
        here, anywhere, option = "boards.heading_too_large", "boards.heading_fits_no_page", "title"
    elif special := _no_room(track, terrain, trial, facts | {"cure": cure}):
        return special
    elif trial.worst is None:
        here, anywhere, option = "boards.road_too_long", "boards.road_fits_no_page", "squares"
    else:
        here, anywhere, option = "boards.words_too_long", "boards.words_fit_no_page", "squares"
        facts["square"] = track.squares[trial.worst].label
    if enough:
        return InputError(here, "paper", enough=str(enough), **facts)
    return InputError(anywhere, option, most=limits.PAGE_SIDE.most, **facts)


def _no_room(track: Track, terrain: "Terrain | None", trial: PageTrial, facts: dict[str, object]) -> InputError | None:
    """What a route, a map or landmarks have to do with it."""
    count = sum(square.large for square in track.squares)
    if terrain and terrain.route and trial.pinch:
        if terrain.route.kind == "shape":
            return InputError("routes.shape_too_small", "route", name=terrain.route.name, **facts)
        place = terrain.route.place(trial.pinch.share)
        return InputError(f"routes.pinch_{trial.pinch.cause}", "route", place=place, **facts)
    if terrain and trial.route_length:
        most = squares_along(trial.route_length - 1.25 * LEAST_MOUNT * count, _WIDE_ENOUGH)
        landmarks = Phrase("routes.with_landmarks", count=count) if count else ""
        facts = facts | {"length": round(trial.route_length), "landmarks": landmarks}
        if most + count < track.goal and most >= SHORTEST_ROAD:
            return InputError("routes.too_short", "route", most=most + count, **facts)
        if trial.worst is None:
            return InputError("routes.far_too_short", "route", **facts)
    if trial.layout:
        return None
    if terrain and terrain.map and not terrain.map.is_solid:
        return InputError("routes.no_room_on_land", "map", file=terrain.map.file.name, **facts)
    return InputError("routes.no_room_for_landmarks", "events", count=count, **facts) if count else None

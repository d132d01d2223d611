"""Spare titles, for a story book that has more pages than its story has episodes."""

from collections import Counter
from collections.abc import Hashable, Mapping

from mazeart.core.units import plain
from mazeart.kernels.rng import Rng
from mazeart.mazes.options import MazeRecipe
from mazeart.stories.story import load_story
from mazeart.words.languages import printed_catalogue

_ANY = "any"


def spare_titles(recipes: Mapping[int, MazeRecipe], seed: int | str) -> dict[int, str]:
    """For the places whose own title heads another page: a key of the printed words' `titles`.

    No title comes again while there is one that suits the page and has been used less.
    """
    headed: dict[Hashable, list[int]] = {}
    for place, recipe in recipes.items():
        headed.setdefault(_heading(recipe), []).append(place)
    keepers = set()
    for turn, places in enumerate(headed.values()):
        # A plain maze shows its episode best. Taking them in turn spreads the story's own titles through the book.
        best = [place for place in places if not recipes[place].puzzle_name] or places
        keepers.add(best[turn % len(best)])

    keys = Rng(seed, "titles").shuffled(list(printed_catalogue("titles", "en")))
    uses, spare = Counter[Hashable](headed.keys()), {}
    for place, recipe in recipes.items():
        if place not in keepers:
            own = _heading(recipe)
            suited = [key for kind in (recipe.puzzle_name, _ANY) for key in keys if key.startswith(f"{kind}.")]
            title = min(suited, key=lambda key: uses[key])
            if uses[title] < uses[own]:
                spare[place] = title
            uses[spare.get(place, own)] += 1
    return spare


def _heading(recipe: MazeRecipe) -> Hashable:
    """What gives the page its own title: the figure that fills it, or else its episode."""
    assert recipe.story and recipe.episode
    story = load_story(recipe.story)
    host = plain(recipe.inside or story.episodes[recipe.episode].host) if recipe.scene == "inside" else ""
    return recipe.story, host if host in story.host_titles else recipe.episode

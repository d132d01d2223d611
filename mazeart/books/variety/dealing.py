"""Dealing a story's episodes, scenes and backdrops through a book, so that its pages keep changing."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cache

from mazeart.art import Art
from mazeart.books.place import BookPlace, blaming_row, puzzle_seed
from mazeart.books.variety.titles import spare_titles
from mazeart.core.units import plain
from mazeart.kernels.rng import Rng
from mazeart.mazes.illustrated.composing import age_for, open_episodes, open_scenes, setting_for
from mazeart.mazes.options import MazeRecipe
from mazeart.stories import chosen_story
from mazeart.stories.story import Story, load_story

# Pages before an episode, and before a host, may return.
_EPISODE_REST, _HOST_REST = 6, 8
_MOST_SEEDS = 200
_DEALT = {"episode", "scene", "inside"}
_TITLED_BY = "story", "episode", "puzzle_name"


def dealt(places: Sequence[BookPlace], seed: int | str) -> list[BookPlace]:
    """Each with its episode and its scene named, a seed that gives the backdrop that is due, and any spare title."""
    dealer, aside, result = _Dealer(seed), _Dealer(seed), list(places)
    dues: dict[int, MazeRecipe] = {}
    for number, place in enumerate(places):
        coming, recipe, usual = places[number + 1 : number + 1 + _EPISODE_REST], place.recipe, place.without_row
        with blaming_row(place.row):
            if usual and usual.story and not place.own & _DEALT and not _names_an_episode(place):
                # The book's own story is dealt as if there were no row, which so leaves the other pages alone.
                due = dues[number] = dealer.deal(BookPlace(usual), number, coming)
                if recipe.story == usual.story:
                    recipe = _in_place_of(due, place, dealer.load)
                elif recipe.story:
                    recipe = aside.deal(place, number, coming)
            elif recipe.story:
                recipe = dues[number] = dealer.deal(place, number, coming)
        result[number] = replace(place, recipe=recipe)
    retitled = {number: due for number, due in dues.items() if _may_retitle(places[number], due)}
    for number, title in spare_titles(retitled, seed).items():
        # A row may have made it another puzzle than the one that the title is for.
        if all(getattr(result[number].recipe, name) == getattr(dues[number], name) for name in _TITLED_BY):
            result[number] = replace(result[number], spare_title=title)
    return result


def _may_retitle(place: BookPlace, due: MazeRecipe) -> bool:
    """A pupil sees one page only. A user's own story keeps its words, and so does an episode that was asked for."""
    asked = place.recipe
    is_named = asked.episode or (asked.story and chosen_story(asked.story)[1])
    return isinstance(due.story, str) and not (place.name or is_named)


def _names_an_episode(place: BookPlace) -> bool:
    return bool("story" in place.own and place.recipe.story and chosen_story(place.recipe.story)[1])


def _in_place_of(due: MazeRecipe, place: BookPlace, load: Callable[[Art], Story]) -> MazeRecipe:
    """The place's recipe with the episode that is due, and with its scene if that suits the row's puzzle."""
    assert due.story and due.episode
    recipe, host = place.recipe, load(due.story).episodes[due.episode].host
    scenes = open_scenes(recipe.model_copy(update={"style": None}), age_for(recipe), recipe.inside or host)
    # The dealer gives walls after two pages of roads, even where only roads are open.
    fits = due.scene in scenes or (due.scene == "walls" and not recipe.scene)
    chosen = {"story": due.story, "episode": due.episode, "scene": due.scene if fits else scenes[0]}
    return recipe.model_copy(update=chosen | {"seed": recipe.seed if "seed" in place.own else due.seed})


class _Dealer:
    def __init__(self, seed: int | str) -> None:
        self.seed, self.rng, self.load = seed, Rng(seed, "episodes"), cache(load_story)
        self.uses: Counter[Hashable] = Counter()
        self.last: dict[Hashable, int] = {}
        self.scenes: list[str] = []
        self.owed: dict[Art, dict[str, float]] = {}
        """For each story's scenes, how many pages each is short of its share."""
        self.place, self.colour = 0, ""

    def deal(self, own: BookPlace, place: int, coming: Sequence[BookPlace]) -> MazeRecipe:
        recipe = own.recipe
        assert recipe.story
        self.place, source = place, chosen_story(recipe.story)[0]
        story = self.load(source)
        names = open_episodes(story, recipe)
        # A row's episode is left to that row.
        booked = {_booked(each.recipe, source) for each in coming}
        names = [name for name in names if name not in booked] or names
        rested = max(self._rest((source, name), _EPISODE_REST) for name in names)
        names = [name for name in names if self._rest((source, name), _EPISODE_REST) == rested]
        hosts = {name: recipe.inside or story.episodes[name].host for name in names}
        # A host heads its page, so one that is still resting would repeat a title.
        fresh = [host for host in hosts.values() if host and self._rest(("host", host), _EPISODE_REST) == _EPISODE_REST]
        is_asked = recipe.inside or recipe.scene
        host = next(filter(None, hosts.values() if is_asked else fresh), None)
        scene = self._scene(recipe, host, self.owed.setdefault(source, {}))

        def staleness(name: str) -> tuple[int, ...]:
            host_rest = self._rest(("host", hosts[name]), _HOST_REST) if scene == "inside" else 0
            backdrop_rest = max(self._rest((source, "backdrop", each), 2) for each in _backdrops(story, name))
            return -host_rest, self.uses[source, name], -backdrop_rest, self.uses[source, name, scene]

        name = min(self.rng.shuffled([name for name in names if hosts[name] or scene != "inside"]), key=staleness)
        backdrop = min(
            self.rng.shuffled(_backdrops(story, name)),
            key=lambda each: (
                -self._rest((source, "backdrop", each), 2),
                self.uses[source, name, "backdrop", each],
                self.uses[source, "backdrop", each],
            ),
        )
        used: list[Hashable] = [(source, name), (source, name, scene), (source, "backdrop", backdrop)]
        used.append((source, name, "backdrop", backdrop))
        if scene == "inside":
            used.append(("host", hosts[name]))
        self.uses.update(used)
        self.last |= dict.fromkeys(used, place)
        # Dealt even where the row has its own, so that the next page's colour does not depend on that.
        seed = self._seed(puzzle_seed(self.seed, place), story, name, backdrop)
        seed = recipe.seed if "seed" in own.own else seed
        return recipe.model_copy(update={"story": source, "episode": name, "scene": scene, "seed": seed})

    def _seed(self, stem: int | str, story: Story, episode: str, backdrop: str) -> int | str:
        """One that gives this backdrop, and a title of another colour than the last."""
        colours = {*story.title_colours} - {self.colour} or {self.colour}
        for seed in (f"{stem}.{attempt}" for attempt in range(_MOST_SEEDS)):
            drawn, colour = setting_for(story, story.episodes[episode], seed)
            if drawn == backdrop and colour in colours:
                self.colour = colour
                return seed
        return stem

    def _rest(self, key: Hashable, enough: int) -> int:
        """The pages since it was used, up to so many."""
        return min(self.place - self.last[key] - 1, enough) if key in self.last else enough

    def _scene(self, recipe: MazeRecipe, host: Art | None, owed: dict[str, float]) -> str:
        # A style is a look, and so has no say.
        scenes = open_scenes(recipe.model_copy(update={"style": None}), age_for(recipe), host)
        if self.scenes[-2:] == ["roads"] * 2 and {*scenes} == {"roads"} and not recipe.scene:
            scenes = ["walls"]
        for name in scenes:
            owed[name] = owed.get(name, 0) + 1 / len(scenes)
        scene = max(scenes, key=lambda name: (self.scenes[-2:] != [name, name], round(owed[name], 6)))
        owed[scene] -= 1
        self.scenes.append(scene)
        return scene


def _booked(recipe: MazeRecipe, source: Art) -> str | None:
    """The episode of this story that the recipe asks for."""
    story, episode = chosen_story(recipe.story) if recipe.story else (None, "")
    return plain(recipe.episode or episode) if story == source else None


def _backdrops(story: Story, episode: str) -> list[str]:
    return [plain(name) for name in story.episodes[episode].backdrops or story.backdrops]

"""A sugoroku board: a game, its place on the page, and the pages that go with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from mazeart.boards.events.deck import built_in_texts
from mazeart.boards.events.deck_file import read_deck
from mazeart.boards.extras.parts import RULES, Parts
from mazeart.boards.game.analysis import Analysis, analyse
from mazeart.boards.game.spec import reworded
from mazeart.boards.game.track import Rules, Square, Track
from mazeart.boards.game.wording import rules_line, time_phrase
from mazeart.boards.game_options import NO_CAPTION
from mazeart.boards.options import BoardRecipe
from mazeart.boards.setup import Game, make_game, story_named, unplayed_words
from mazeart.boards.to_json import PlacedBoard, board_to_json
from mazeart.core.assets import Uploads
from mazeart.drawing.paths import Points
from mazeart.drawing.printing.makers import GAMECRAFTER, MAKER_FORMATS
from mazeart.drawing.scene import Page
from mazeart.product.base import read_only, stem_of
from mazeart.product.printed import PrintedProduct, bound, page_file, page_files, pdf_page
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.boards.plan.model import Plan
    from mazeart.boards.saved import SavedBoard


@dataclass(frozen=True, kw_only=True, eq=False)
class BoardSquare(Square):
    """A square and its place, in millimetres from the page's top left."""

    centre: tuple[float, float]
    outline: Points


@dataclass(repr=False, eq=False)
class BoardProduct(PrintedProduct[BoardRecipe]):
    recipe: BoardRecipe
    game: Game
    saved: PlacedBoard | None = None
    """Where the squares lay, for a board that was read from JSON or is drawn another way."""

    @classmethod
    def make(cls, recipe: BoardRecipe) -> Self:
        return cls(recipe, make_game(recipe))

    @classmethod
    def restore(cls, recipe: BoardRecipe, saved: "SavedBoard") -> Self:
        from mazeart.boards.saved import board_from_json

        changes = BoardRecipe.read_options({"set": saved.recipe.get("set") or ()}, Uploads()).set
        return cls._of_placed(recipe, board_from_json(saved), changes)

    def redrawn(self, recipe: BoardRecipe) -> Self:
        placed = self._placed()
        bare = replace(self.track, squares=tuple(replace(square, caption="") for square in self.track.squares))
        return self._of_placed(recipe, placed._replace(track=bare), self.recipe.set)

    @classmethod
    def _of_placed(cls, recipe: BoardRecipe, saved: PlacedBoard, earlier_changes: Sequence[str]) -> Self:
        lang, title = recipe.lang or saved.lang, saved.title
        # A theme alone leaves the words, which are part of what was saved. Naming a story asks for new ones.
        retold = story_named(recipe.set) not in (None, story_named(earlier_changes))
        story = read_deck(recipe.look.board.story) if retold else None
        if (story or lang != saved.lang) and (card := built_in_texts(saved.lang).get(title)):
            title = (story.title if story else card).text(lang)
        track = reworded(saved.track, saved.lang, lang, story, recipe.seed)
        notes, pack = unplayed_words(track), saved.pack
        if pack:
            is_drawn = any(square.effect and square.effect.kind == "card" for square in track.squares)
            notes += tuple(pack.notes(track.rules.right_answers)) if is_drawn else (Phrase("cards.never_drawn"),)
        return cls(recipe, Game(track, analyse(track), None, title, lang, notes, pack), saved)

    @property
    def track(self) -> Track:
        return self.game.track

    @cached_property
    def squares(self) -> tuple[BoardSquare, ...]:
        """From the start to the goal, and then those of forks. `next` and an effect's `to` are indices into it."""
        return tuple(
            BoardSquare(**vars(square), centre=place.centre, outline=read_only(place.outline))
            for square, place in zip(self.track.squares, self.plan.layout.places, strict=True)
        )

    @property
    def start(self) -> int:
        return 0

    @property
    def goal(self) -> int:
        return self.track.goal

    @property
    def rules(self) -> Rules:
        return self.track.rules

    @property
    def page_mm(self) -> tuple[float, float]:
        return round(self.plan.frame.width, 3), round(self.plan.frame.height, 3)

    @property
    def analysis(self) -> Analysis:
        return self.game.analysis

    @property
    def title(self) -> str:
        return self.recipe.title or self.game.title

    @property
    def rules_line(self) -> str:
        """The strip under the title. Empty for none."""
        if caption := self.recipe.caption:
            return "" if caption == NO_CAPTION else caption
        return rules_line(self.track.rules, self.analysis.minutes, self.game.lang)

    def language(self) -> str:
        return self.game.lang

    @cached_property
    def plan(self) -> "Plan":
        from mazeart.boards.planning import planned

        return planned(self.recipe, self.game, self.saved, self.title, self.rules_line)

    def pages(self) -> Iterator[Page]:
        from mazeart.boards.planning import drawn

        yield drawn(self.recipe, self.track, self.plan, self.title, self.rules_line)
        yield from self._parts.pages()

    @cached_property
    def _parts(self) -> Parts:
        return Parts(self)

    def finished_pages(self, format: str = "png") -> list[Page]:
        pages = super().finished_pages(format)
        return self._parts.for_duplex(pages) if format == "pdf" else pages

    def export(self, format: str, name: str) -> dict[str, bytes]:
        recipe = self.recipe
        if recipe.printer != GAMECRAFTER or format not in MAKER_FORMATS:
            return super().export(format, name)
        pages, is_document = self.finished_pages(format), self._parts.is_document
        files = page_files(
            name, {each.suffix: page_file(recipe, each, format) for each in pages if not is_document(each)}
        )
        if rules := [pdf_page(recipe, page) for page in pages if is_document(page)]:
            files[f"{stem_of(name)}{RULES}.pdf"] = bound(recipe, rules)
        return files

    def _placed(self) -> PlacedBoard:
        return PlacedBoard(
            self.track, self.plan.layout, self.plan.paper, self.game.title, self.game.lang, self.game.pack
        )

    def structure(self) -> dict[str, Any]:
        # Rules that could never be printed are refused before they are saved.
        _ = self._parts.own_rules
        return board_to_json(self._placed(), self.analysis, self.page_mm)

    def notes(self) -> list[Phrase]:
        analysis, printed = self.analysis, time_phrase(self.analysis.minutes)
        time = Phrase(f"notes.time_{printed.code.rpartition('.')[2].removesuffix('s')}", amount=printed.values["n"])
        facts = {"squares": self.track.goal, "players": self.track.rules.players, "turns": analysis.mean_turns}
        return [
            Phrase("notes.board_length", time=time, **facts),
            *self.game.notes,
            *self._parts.notes(),
            *self.recipe.language_notes(),
        ]

"""A sugoroku board: a game, its place on the page, and the pages that go with it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from mazeart.boards.analysis import Analysis, analyse
from mazeart.boards.drafting import captioned
from mazeart.boards.roads import Roads
from mazeart.boards.story import translations
from mazeart.boards.track import Track
from mazeart.boards.wording import GOAL_WORD, START_WORD, players_words, rules_line, time_words
from mazeart.products.board_game import Game, make_game
from mazeart.products.printed import PrintedProduct
from mazeart.recipes.board import BoardRecipe
from mazeart.scene import Frame, Page

if TYPE_CHECKING:
    from mazeart.formats.board_json import SavedBoard
    from mazeart.pictures.board_plan.model import Plan


@dataclass(repr=False, eq=False)
class BoardProduct(PrintedProduct[BoardRecipe]):
    recipe: BoardRecipe
    game: Game
    saved: "SavedBoard | None" = None
    """Where the squares lay, for a board that was read from JSON."""

    @classmethod
    def make(cls, recipe: BoardRecipe) -> Self:
        return cls(recipe, make_game(recipe))

    @classmethod
    def restore(cls, recipe: BoardRecipe, document: Mapping[str, Any]) -> Self:
        from mazeart.formats.board_json import board_from_json

        saved = board_from_json(document)
        track, roads, lang = saved.track, Roads.of(saved.track), recipe.lang or saved.lang
        # Our own words follow a change of language. The user's stay as they were written.
        ours: dict[str, str] = {}
        if lang != saved.lang:
            ours = translations(saved.lang, lang) | {word[saved.lang]: word[lang] for word in (START_WORD, GOAL_WORD)}
        squares = tuple(
            captioned(replace(square, text=ours.get(square.text, square.text)), number, roads, lang)
            for number, square in enumerate(track.squares)
        )
        track = replace(track, squares=squares)
        return cls(recipe, Game(track, analyse(track), None, ours.get(saved.title, saved.title), lang, ()), saved)

    @property
    def track(self) -> Track:
        return self.game.track

    @property
    def analysis(self) -> Analysis:
        return self.game.analysis

    @property
    def title(self) -> str:
        return self.recipe.title or self.game.title

    @property
    def rules_line(self) -> str:
        return rules_line(self.track.rules, self.analysis.minutes, self.game.lang)

    def language(self) -> str:
        return self.game.lang

    @cached_property
    def plan(self) -> "Plan":
        from mazeart.pictures.board_plan.plan import plan_board, plan_from_saved

        recipe = self.recipe
        page: dict[str, Any] = {
            "press": recipe.press,
            "paper": recipe.paper,
            "landscape": recipe.wants_landscape,
            "split": recipe.split,
            "title": self.title,
            "rules_line": self.rules_line,
            "lettered": recipe.lettered,
            "ladders": recipe.look.board.jumps == "ladders",
            "typeface": recipe.look.text.font,
        }
        if self.saved:
            return plan_from_saved(self.track, self.saved.layout, saved=self.saved.paper, **page)
        road: dict[str, Any] = {"layout": recipe.layout, "straightness": recipe.straightness, "route": self.game.route}
        return plan_board(self.track, seed=recipe.seed, **road, **page)

    def pages(self) -> Iterator[Page]:
        from mazeart.pictures.board.page import draw_board

        recipe, track, title, lang = self.recipe, self.track, self.title, self.game.lang
        yield draw_board(track, self.plan, recipe.look, title=title, rules_line=self.rules_line, seed=recipe.seed)
        if recipe.report:
            from mazeart.pictures.board_extras.report import draw_report

            frame = self.extra_frame(0)
            yield draw_report(track, self.plan.layout, self.analysis, recipe.look, frame, title=title, lang=lang)
        if recipe.kit:
            from mazeart.pictures.board_extras.kit import draw_kit

            def frame_of(index: int) -> Frame:
                return self.extra_frame(index + recipe.report)

            yield from draw_kit(track, self.analysis.minutes, recipe.look, frame_of, title=title, lang=lang)

    def extra_frame(self, index: int) -> Frame:
        """Of a page after the board: on the board's paper, or on one sheet with --split."""
        paper = self.recipe.split.turned(False) if self.recipe.split else self.plan.paper
        return self.recipe.press.frame(paper, index + 2)

    def structure(self) -> dict[str, Any]:
        from mazeart.formats.board_json import SavedBoard, board_to_json

        plan = self.plan
        board = SavedBoard(self.track, plan.layout, plan.paper, self.game.title, self.game.lang)
        return board_to_json(board, self.analysis, (plan.frame.width, plan.frame.height))

    def summary(self) -> str:
        analysis, players = self.analysis, players_words(self.track.rules.players, "en")
        length = (
            f"{self.track.goal} squares: about {time_words(analysis.minutes)} for {players} "
            f"(a player needs {analysis.mean_turns:,.1f} turns on average)."
        )
        return " ".join([length, *self.game.notes])

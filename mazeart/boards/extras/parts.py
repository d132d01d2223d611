"""All that is printed after the board, as each printer takes it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from mazeart.boards.extras.own_pawns import pawn_figures
from mazeart.boards.layout.catalogue import GRID
from mazeart.boards.options import BoardRecipe
from mazeart.core.assets import Asset, Uploads
from mazeart.core.errors import InputError
from mazeart.core.units import INCH, PAPERS, Paper
from mazeart.drawing.printing.makers import GAMECRAFTER, MAKERS
from mazeart.drawing.scene import Frame, Page
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.boards.extras.own_rules import OwnRules
    from mazeart.boards.product import BoardProduct
    from mazeart.decks.model import Deck
    from mazeart.decks.product import DeckProduct

CARDS, RULES = ".cards", ".rules"
# The Game Crafter prints documents on letter paper, with this margin.
_DOCUMENT_MARGIN = INCH / 4


@dataclass(eq=False)
class Parts:
    board: "BoardProduct"

    @property
    def recipe(self) -> BoardRecipe:
        return self.board.recipe

    @cached_property
    def own_rules(self) -> "OwnRules | None":
        if not (file := self.recipe.rules):
            return None
        from mazeart.boards.extras.own_rules import read_rules

        return read_rules(file, self.recipe.encoding_of(file))

    @property
    def paper(self) -> Paper:
        """The board's, or one sheet with --split."""
        if self.recipe.printer in MAKERS:
            return PAPERS["letter"]
        return self.recipe.split.turned(False) if self.recipe.split else self.board.plan.paper

    def frame(self, index: int) -> Frame:
        """Of a page after the board, from 0."""
        if self.recipe.printer in MAKERS:
            return Frame.whole(self.paper.width, self.paper.height, _DOCUMENT_MARGIN)
        return self.recipe.press.frame(self.paper, index + 2)

    def pages(self) -> Iterator[Page]:
        board, recipe, look = self.board, self.recipe, self.recipe.look
        words = {"title": board.title, "lang": board.language()}
        pages: list[Page] = []

        def frame_of(index: int) -> Frame:
            return self.frame(len(pages) + index)

        if recipe.report:
            from mazeart.boards.extras.report import draw_report

            layout, basis = board.plan.layout, self._basis()
            pages.append(draw_report(board.track, layout, board.analysis, look, frame_of(0), basis=basis, **words))
        if self.own_rules:
            from mazeart.boards.extras.rules_pages import draw_own_rules

            pages += list(draw_own_rules(self.own_rules, look, frame_of, **words))
        if recipe.kit:
            pages += list(self._kit(frame_of))
        yield from pages
        if self.cards:
            yield from (replace(page, suffix=CARDS + page.suffix) for page in self.cards.pages())

    def _kit(self, frame_of: Callable[[int], Frame]) -> Iterator[Page]:
        from mazeart.boards.extras.kit import draw_kit, draw_rules
        from mazeart.boards.extras.model import Kit
        from mazeart.boards.extras.pawns import draw_tokens

        board, recipe = self.board, self.recipe
        has_questions = bool(board.game.pack and board.game.pack.has_questions)
        kit = Kit(
            board.track,
            board.title,
            board.language(),
            board.analysis.minutes,
            pawn_figures(recipe.pawns),
            has_questions,
            backs_tell=has_questions and recipe.backs != "none",
            has_rules=not recipe.rules,
            is_grid=recipe.layout == GRID,
        )
        if recipe.printer not in MAKERS:
            yield from draw_kit(kit, recipe.look, frame_of)
            return
        if kit.has_rules:
            yield draw_rules(kit, recipe.look, frame_of(0))
        yield from draw_tokens(kit.figures, board.track.rules.players, recipe.look, recipe.printer)

    def _basis(self) -> list[Phrase]:
        """What the figures assume about cards."""
        if not (pack := self.board.game.pack):
            return []
        answers = Phrase("report.right_answers", percent=round(self.board.track.rules.right_answers))
        return [Phrase("report.full_deck", n=pack.deck.count), *[answers] * pack.depends_on_answers]

    @cached_property
    def cards(self) -> "DeckProduct | None":
        recipe, pack = self.recipe, self.board.game.pack
        if not (pack and recipe.kit) or recipe.printer == "kdp":
            return None
        deck = pack.printed(self.board.language())
        cards = self._deck(deck, self.board.title)
        try:
            cards.pages()
        except InputError as error:
            if error.option != "title":
                raise
            # A title that suits the board may be too long for the backs, which do as well without.
            return self._deck(deck, "")
        return cards

    def _deck(self, deck: "Deck", title: str) -> "DeckProduct":
        """As `mazeart deck` prints it, in the board's look."""
        from mazeart.decks.options import DeckRecipe
        from mazeart.decks.product import DeckProduct

        recipe = self.recipe
        options: dict[str, Any] = {name: getattr(recipe, name) for name in ("printer", "ink", "card", "backs")}
        plain = DeckRecipe.parse(options | {"cards": Asset(deck.file, b"")}, Uploads(), recipe.coloured_look)
        # A saved board knows its paper only by its sides, and cards turn only a paper that has a name.
        paper = next((each for each in PAPERS.values() if sorted(each[1:]) == sorted(self.paper[1:])), self.paper)
        page = {"paper": paper, "bleed": recipe.bleed, "crop_marks": recipe.crop_marks}
        words = {"title": title, "lang": self.board.language()}
        return DeckProduct(plain.model_copy(update=page | words), replace(deck, notes=()), None)

    def notes(self) -> Iterator[Phrase]:
        recipe, pack = self.recipe, self.board.game.pack
        yield from self.own_rules.notes if self.own_rules else ()
        if recipe.kit and recipe.printer in MAKERS:
            yield Phrase(f"kit.for_{recipe.printer}")
            yield Phrase("kit.no_die", dice=self.board.track.rules.dice_text)
        if not self.cards:
            yield from [Phrase("kit.not_bound" if recipe.kit else "cards.needs_kit")] * bool(pack)
        elif recipe.printer != "home":
            yield from (note for note in self.cards.notes() if note.code.startswith("decks."))
        elif recipe.backs == "duplex":
            yield Phrase("cards.print_duplex")

    def is_document(self, page: Page) -> bool:
        """Whether its maker takes it as a PDF, among pictures."""
        return self.recipe.printer == GAMECRAFTER and page.suffix.startswith(RULES)

    def for_duplex(self, pages: list[Page]) -> list[Page]:
        """With a blank back for each other sheet, so that the whole file can be printed on both sides."""
        if not self.cards or self.recipe.backs != "duplex" or self.recipe.printer != "home":
            return pages
        return [
            side
            for page in pages
            for side in ([page] if page.suffix.startswith(CARDS) else [page, Page(page.frame, [], suffix=".blank")])
        ]

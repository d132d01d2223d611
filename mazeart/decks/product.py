"""A deck of cards: its rows, its look, and the pages that a printer or a maker needs."""

from base64 import b64decode
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from mazeart.core.assets import Asset, Uploads
from mazeart.core.units import PAPERS, Paper
from mazeart.decks.cast import DeckStory, story_cast, theme_cast
from mazeart.decks.draw.dress import Dress, dress_of
from mazeart.decks.draw.sides import Sides, draw_sides
from mazeart.decks.imposing import impose
from mazeart.decks.model import WORDED, Card, Deck
from mazeart.decks.options import DeckRecipe
from mazeart.decks.placing import CardPlace, Printing
from mazeart.decks.sheets import home_edges, on_sheets
from mazeart.drawing.printing import makers
from mazeart.drawing.scene import Page
from mazeart.drawing.text.language import language_of, lettered_in
from mazeart.product.printed import PrintedProduct
from mazeart.stories import chosen_story
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.decks.saved import SavedDeck

PageBox = tuple[float, float, float, float]


class PrintedCard(NamedTuple):
    """One copy. Pages count from 1, and a box is x, y, width and height in millimetres, as trimmed."""

    title: str
    text: str
    row: int
    page: int
    box: PageBox
    back_page: int | None
    back_box: PageBox | None


@dataclass(repr=False, eq=False)
class DeckProduct(PrintedProduct[DeckRecipe]):
    recipe: DeckRecipe
    deck: Deck
    telling: DeckStory | None

    @classmethod
    def make(cls, recipe: DeckRecipe) -> Self:
        from mazeart.decks.reading import read_cards

        assert recipe.cards
        return cls(recipe, read_cards(recipe.cards, recipe.encoding), _told(recipe))._fitted()

    @classmethod
    def restore(cls, recipe: DeckRecipe, saved: "SavedDeck") -> Self:
        from mazeart.decks.saved import deck_from_json, telling_from_json

        if saved.cast and _is_saved_story(recipe, b64decode(saved.files.get("story", ""))):
            return cls(recipe, deck_from_json(saved), telling_from_json(saved.cast))._fitted()
        return cls(recipe, deck_from_json(saved), _told(recipe))._fitted()

    def redrawn(self, recipe: DeckRecipe) -> Self:
        story = self.recipe.story
        is_same = isinstance(story, Asset) and _is_saved_story(recipe, story.data)
        return type(self)(recipe, self.deck, self.telling if is_same else _told(recipe))._fitted()

    def _fitted(self) -> Self:
        """Words that do not fit are refused at once, whatever is written later."""
        assert self._printed
        return self

    @property
    def rows(self) -> tuple[Card, ...]:
        return self.deck.rows

    @cached_property
    def cards(self) -> tuple[PrintedCard, ...]:
        def placed(spot: CardPlace | None) -> Any:
            if not spot:
                return None, None
            box = spot.box
            return spot.page, tuple(round(each, 3) for each in (box.left, box.top, box.width, box.height))

        return tuple(
            PrintedCard(card.title, card.text, card.row, *placed(face), *placed(back))
            for card, face, back in self._printed.copies
        )

    def language(self) -> str:
        return self._language

    @cached_property
    def _language(self) -> str:
        if self.recipe.lang:
            return self.recipe.lang
        words = [each for card in self.deck.rows for name in WORDED if (each := getattr(card, name))]
        # A few Japanese words in an English deck do not make it Japanese.
        is_mostly_theirs = 3 * sum(1 for each in words if language_of(each)) > len(words)
        return self.deck.lang or self.recipe.language(*(words if is_mostly_theirs else ()))

    def _dress(self, bleed: float, safe: float) -> Dress:
        recipe, look = self.recipe, self.recipe.look
        cast = theme_cast(look.board, look.palette.accent)
        faces = look.text.title_face, look.text.instruction_face
        if self.telling and (recipe.theme or recipe.set):
            # Beside a story's art, a theme still gives the colours and the lettering.
            own = self.telling.cast
            cast = cast._replace(heroes=own.heroes, companions=own.companions, trinkets=own.trinkets)
        elif self.telling:
            cast, faces = self.telling.cast, self.telling[1:]
        return dress_of(recipe.size, look, cast, faces, bleed, safe)

    @cached_property
    def _printed(self) -> Printing:
        with lettered_in(self.language()):
            return self._at_home() if self.recipe.printer == "home" else self._for_a_maker()

    def _sides(self, deck: Deck, dress: Dress, has_backs: bool) -> Sides:
        return draw_sides(deck, dress, self.recipe.title or "", self.language(), has_backs)

    def _at_home(self) -> Printing:
        recipe = self.recipe
        plan = impose(recipe.size, recipe.paper or PAPERS["a4"], recipe.backs, recipe.wants_landscape)
        dress = self._dress(*home_edges(recipe.size))
        sides = self._sides(self.deck, dress, recipe.backs != "none")
        return on_sheets(self.deck, dress, sides, plan, recipe.backs, self.language())

    def _for_a_maker(self) -> Printing:
        from mazeart.decks.makers import for_gamecrafter, for_shop, for_tabletop

        recipe, deck, size = self.recipe, self.deck, self.recipe.size
        bleed = max(recipe.press.bleed_width, 0 if recipe.printer == "shop" else makers.GAMECRAFTER_BLEED)
        safe = home_edges(size)[1] if recipe.printer == makers.TABLETOP else makers.GAMECRAFTER_SAFE
        dress = self._dress(bleed, safe)
        sides = self._sides(deck, dress, recipe.backs != "none")
        if recipe.printer == "shop":
            return for_shop(deck, sides, recipe.press.frame(Paper(size.name, size.width, size.height)))
        if recipe.printer == makers.TABLETOP:
            of_no_pile = Card(0)
            hidden = self._sides(replace(deck, rows=(of_no_pile,)), dress, True).backs[of_no_pile]
            return for_tabletop(deck, sides, size, hidden)
        return for_gamecrafter(deck, sides, size, recipe.gamecrafter_part)

    def pages(self) -> list[Page]:
        return self._printed.pages

    def structure(self) -> dict[str, Any]:
        from mazeart.decks.to_json import deck_to_json, telling_to_json

        own_story = (
            {"cast": telling_to_json(self.telling)} if self.telling and isinstance(self.recipe.story, Asset) else {}
        )
        return {"cards": [card._asdict() for card in self.cards], **deck_to_json(self.deck), **own_story}

    def notes(self) -> list[Phrase]:
        return [*self.deck.notes, *self._printed.notes, *self.recipe.language_notes()]


def _told(recipe: DeckRecipe) -> DeckStory | None:
    if not recipe.story:
        return None
    from mazeart.stories.story import load_story

    source, episode = chosen_story(recipe.story)
    story = load_story(source)
    return DeckStory(story_cast(story, episode), story.title_font, story.instruction_font)


def _is_saved_story(recipe: DeckRecipe, data: bytes) -> bool:
    """Saved JSON holds a story's file without the pictures beside it, so it is not read again."""
    story = recipe.story
    return isinstance(story, Asset) and story.data == data and story.beside == Uploads()

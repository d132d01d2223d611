"""Both sides of every card in a deck."""

from collections.abc import Mapping
from typing import NamedTuple

from mazeart.core.errors import InputError
from mazeart.decks.draw.dress import Dress, Side
from mazeart.decks.draw.ornaments import MOST_SUITS
from mazeart.decks.model import Card, Deck


class Sides(NamedTuple):
    faces: Mapping[Card, Side]
    backs: Mapping[Card, Side]
    """Cards whose backs are alike have the same object. Empty for a deck without backs."""


def draw_sides(deck: Deck, dress: Dress, title: str, lang: str, has_backs: bool) -> Sides:
    piles = _pile_colours(deck, dress)
    colours = {card: dress.shown(card.colour) if card.colour else piles[card] for card in deck.rows}
    suits = _suits(deck, dress)
    if dress.size.is_round:
        from mazeart.decks.draw.tokens import draw_token_backs, draw_tokens

        if not has_backs and (answered := next((card for card in deck.rows if card.answer), None)):
            raise InputError("decks.token_answer", "backs").at(deck.place(answered.row, "answer"))
        faces = draw_tokens(deck, dress, colours, suits)
        return Sides(faces, draw_token_backs(deck, dress, piles, title, faces) if has_backs else {})
    from mazeart.decks.draw.backs import draw_backs
    from mazeart.decks.draw.faces import draw_faces

    faces = draw_faces(deck, dress, colours, suits, with_answers=not has_backs)
    # An answer tells its card from the others anyway, so it may as well have the card's colour.
    behind = {card: colours[card] if card.answer else piles[card] for card in deck.rows}
    return Sides(faces, draw_backs(deck, dress, behind, title, lang) if has_backs else {})


def _pile_colours(deck: Deck, dress: Dress) -> dict[Card, str]:
    """A pile has its cards' colour only if they all share one, so that no back gives its card away."""
    piles: dict[object, set[str | None]] = {}
    for card in deck.rows:
        piles.setdefault(card.pile, set()).add(card.colour)
    own, colours = dress.cast.colours, {}
    for number, (pile, typed) in enumerate(piles.items()):
        shared = next(iter(typed)) if len(typed) == 1 else None
        colours[pile] = dress.shown(shared or own[number % len(own)])
    return {card: colours[card.pile] for card in deck.rows}


def _suits(deck: Deck, dress: Dress) -> dict[Card, int]:
    """Without colour, a mark tells the colours apart."""
    colours = list(dict.fromkeys(card.colour for card in deck.rows))
    if dress.in_colour or not 1 < len(colours) <= MOST_SUITS:
        return {}
    return {card: colours.index(card.colour) for card in deck.rows if card.colour}

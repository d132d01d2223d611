"""What a board's recipe asks of its page."""

from collections.abc import Iterator
from contextlib import contextmanager

from mazeart.boards.options import BoardRecipe
from mazeart.boards.plan.page import PageSpec
from mazeart.core.errors import InputError
from mazeart.drawing.printing.makers import GAMECRAFTER
from mazeart.words import OptionName


def page_spec(recipe: BoardRecipe, title: str, rules_line: str) -> PageSpec:
    in_book = recipe.printer == "kdp"
    return PageSpec(
        press=recipe.press,
        paper=recipe.wants_paper,
        landscape=bool(recipe.wants_landscape) if in_book else recipe.wants_landscape,
        split=recipe.split,
        title=title,
        rules_line=rules_line,
        lettered=recipe.lettered,
        ladders=recipe.look.board.jumps == "ladders",
        typeface=recipe.look.text.font,
        title_face=recipe.look.text.title_face,
        rules_face=recipe.look.text.instruction_face,
    )


@contextmanager
def sized_by(recipe: BoardRecipe) -> Iterator[None]:
    """Where another option sets the page's size, a refusal names that option and not --paper."""
    name = "sheets" if recipe.sheets else "board_size" if recipe.printer == GAMECRAFTER else None
    try:
        yield
    except InputError as error:
        if not name or error.option != "paper":
            raise
        facts = {"paper": error.values["paper"], "enough": error.values["enough"], "name": OptionName(name)}
        code = "printing.words_need_more_page" if "square" in error.values else "printing.board_needs_more_page"
        raise InputError(code, name, square=error.values.get("square"), **facts) from None

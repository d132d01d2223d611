"""What a board's recipe asks of its page."""

from mazeart.boards.options import BoardRecipe
from mazeart.boards.plan.page import PageSpec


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

"""How big a job may be. Each limit is checked before the work starts, and docs/reference/limits.md lists them all."""

from dataclasses import dataclass

from mazeart.core.errors import InputError
from mazeart.words import Phrase


@dataclass(eq=False)
class Limit:
    """The HTTP service lowers `most` in its own workers."""

    most: int
    unit: str
    what: str = ""

    def check(self, amount: float, code: str, option: str | None = None, /, **values: object) -> None:
        """The message may use `{need}`: "needs 12 pages and the limit is 10"."""
        if amount > self.most:
            facts = {"amount": amount, "most": self.most}
            need = Phrase("core.need", unit=Phrase("core.unit_" + self.unit.replace(" ", "_")), **facts)
            raise InputError(code, option, need=need, **facts, **values)


SQUARE_CELLS = Limit(25_000_000, "cells", "A maze or a level on plain squares, or a whole book of them")
MESH_CELLS = Limit(1_000_000, "cells", "A maze on any other grid, or in a shape (counted over its box)")
STYLED_CELLS = Limit(1_000_000, "cells", "A maze in any style but `line`, or for a plotter")
OUTLINED_CELLS = Limit(250_000, "cells", "Outlines of thick walls for a machine")
GRADED_CELLS = Limit(4_000_000, "cells", "`--difficulty`")
WOVEN_CELLS = Limit(1_000_000, "cells", "`--weave`")
WALK_STEPS = Limit(
    3_000_000_000,
    "random steps",
    "`wilson` and `aldous-broder`: 38,000 cells a side, and 11 million cells for the second",
)
SAVED_CELLS = Limit(6_000_000, "cells", "A maze or a book as JSON")
SHAPED_TEXT = Limit(100, "characters", "`--text`")
OUTLINE_CORNERS = Limit(1_000_000, "corners", "A polygon as a shape")
OUTLINE_PARTS = Limit(1_000, "pieces and holes", "A polygon or a mask as a shape")

ILLUSTRATED_CELLS = Limit(50_000, "cells", "A maze with `--story` or `--inside`")
EPISODES = Limit(2_000, "episodes", "A story")
STORY_BYTES = Limit(500_000_000, "bytes", "All the pictures of a story")
LETTERED_CELLS = Limit(100_000, "cells", "`--word` and `--follow`")
FOLLOWED_STEPS = Limit(2_000, "cells", "A range for `--follow`")
FOLLOWED_ROWS = Limit(10_000, "rows", "A table for `--follow`")
QUIZ_CELLS = Limit(2_500, "cells", "`--quiz`")
QUIZ_ROWS = Limit(1_000, "rows", "A table for `--quiz`")
ROW_CELLS = Limit(50, "filled cells", "A row of a table for `--follow` or `--quiz`")
CELL_TEXT = Limit(120, "characters", "A word, a question or an answer there")
REVEALED_CELLS = Limit(250_000, "cells", "`--reveal` and `--reveal-text`")
REVEALED_TEXT = Limit(60, "characters", "`--reveal-text`")
SEARCHED_CELLS = Limit(100_000, "cells", "`--keys`, `--collect`, `--avoid` and `--which`")

PAGES = Limit(2_000, "pages", "A book, or the sheets of `--split`")
ROWS_OF_PUZZLES = Limit(18_000, "rows", "A table for `--pages`")
# A book holds 18,000 puzzles at most.
CLASS_LIST_ROWS = Limit(20_000, "rows", "A class list")
CLASS_LIST_CELLS = Limit(100_000, "filled cells", "All the columns of a class list")
BOOK_MESH_CELLS = Limit(4_000_000, "cells", "A book's mazes on other grids or in shapes")
# The most pages, on A4 or Letter at 300 dpi.
BOOK_PIXELS = Limit(18_000_000_000, "pixels", "A book as PNG")
DRAWING_BYTES = Limit(60_000_000, "bytes unpacked", "The lines and type in `--front` or `--back`")
BLURB_LENGTH = Limit(1500, "characters", "`--blurb`")

TILES = Limit(160_000_000, "tiles", "A level")
FURNISHED_TILES = Limit(5_000_000, "tiles", "A dungeon, a cave, an arena, or any level with objects")
CAMPAIGN_CELLS = Limit(2_000_000, "cells", "All the levels of a campaign")
ROOMS = Limit(10_000, "rooms", "`--rooms`")
# The level is searched again for each.
LOCKS = Limit(100, "objects", "Keys of different ids in a saved level")
TILED_TILES = Limit(25_000_000, "tiles", "A level for Tiled")
GODOT_TILES = Limit(5_000_000, "tiles", "A level for Godot")
# Each tile is a JSON object there, and the editor reads a project as one string.
LDTK_TILES = Limit(2_000_000, "tiles", "A level for LDtk, or all the levels of its campaign")
ENGINE_SIDE = Limit(32_767, "tiles a side", "A level for any engine")
ENGINE_OBJECTS = Limit(250_000, "objects", "A map, a scene or an LDtk project")
SHEET_PIXELS = Limit(100_000_000, "pixels", "Your sheet in an engine's atlas, at its `--tile`")
SHEET_FRAMES = Limit(250_000, "tiles", "Your sheet in an engine's atlas")
CUT_TILES = Limit(100_000, "tiles", "A picture for `--autotile`, cut at your `--sheet-tile`")
PALETTE_COLOURS = Limit(256, "colours", "`--palette`")

SQUARES = Limit(2_000, "squares", "A board")
LANDMARKS = Limit(150, "squares", "Landmarks on a curved road")
ROUTE_POINTS = Limit(2_000, "corners", "Points typed for `--route`")
ROUTE_LINES = Limit(500, "elements", "Lines to choose among in an SVG for `--route`")
SUIT_EVENTS = Limit(1_000, "rows", "Each kind of event in a file for `board.story`")
RULES_TEXT = Limit(30_000, "characters", "A board's own rules")
DECK_CARDS = Limit(5_000, "cards", "A deck, counting every copy")
DECK_PICTURES = Limit(500, "pictures", "The picture files of a deck")
CARD_TEXT = Limit(2_000, "characters", "One cell of a deck's table")

PICTURE_PIXELS = Limit(80_000_000, "pixels", "A picture that you bring, such as a JPEG, a PNG or a HEIC")
SVG_BYTES = Limit(50_000_000, "bytes unpacked", "An SVG that you bring, with its entities and what it embeds")
SVG_ELEMENTS = Limit(200_000, "elements", "An SVG that you bring")
SVG_DRAWN = Limit(500_000, "elements", "An SVG, counting a part each time it is used, and a filter's step as 100")
SVG_NESTING = Limit(150, "levels", "Groups within groups in it")
SVG_EMBEDDING = Limit(3, "levels", "SVG files within it, one inside another")
SVG_FILTER_SIZE = Limit(100, "times", "A filter's region in it, against what is filtered")
SVG_SECONDS = Limit(15, "seconds", "Drawing it")

TEXT_FILE_BYTES = Limit(5_000_000, "bytes", "A theme, a story, a recipe file, or a map or a table as text")
TABLE_CELLS = Limit(500_000, "filled cells", "A table as text")
SPREADSHEET_BYTES = Limit(60_000_000, "bytes unpacked", "An xlsx or ods file")
SPREADSHEET_CELLS = Limit(2_000_000, "cells", "All the sheets in one, as far as they are filled")
SPREADSHEET_FORMATS = Limit(200_000, "cells", "Those with a number format in an xlsx file")
SPREADSHEET_TEXT = Limit(100_000_000, "characters", "All the cells in one")
JOBS = Limit(100_000, "jobs", "A recipe file")
SAVED_BYTES = Limit(300_000_000, "bytes", "Saved JSON")
PROJECT_BYTES = Limit(100_000_000, "bytes", "A project file of the studio")
FILE_BYTES = Limit(100_000_000, "bytes", "Any other file that you bring")

PIXELS = Limit(500_000_000, "pixels", "A PNG")
PAGE_SIDE = Limit(5_000, "mm a side", "A page")
TEXT_LENGTH = Limit(500, "characters", "A title, a name, a word or a seed")

# Without --dpi, a PNG stays below this.
EVERYDAY_PIXELS = 100_000_000

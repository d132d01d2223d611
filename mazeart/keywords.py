"""The keywords of each call, for editors and type checkers. Import this only under TYPE_CHECKING."""

# Written by docs/make.py from the declarations of the options. Edit those instead.
# ruff: noqa: E501
# fmt: off

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

from numpy.typing import NDArray
from PIL.Image import Image


class Geometry(Protocol):
    """A shapely polygon, or several."""

    @property
    def __geo_interface__(self) -> Any: ...


File: TypeAlias = str | PathLike[str]
Picture: TypeAlias = Image | NDArray[Any]
Outline: TypeAlias = Geometry | Sequence[Sequence[float]] | NDArray[Any]


class _MazeBookTilemapTilesetBoard(TypedDict, total=False):
    seed: int | str | None
    """A number or a word. The same seed gives the same result."""


class _MazeBookTilemapTilesetBoardRedraw(TypedDict, total=False):
    theme: File | Mapping[str, Any] | None
    """A built-in theme (see `mazeart themes`) or your own .toml file. Or a dict of theme tables."""
    set: str | Sequence[str] | Mapping[str, Any] | None
    """Change one theme key, such as palette.ink=navy or tiles.wall=teal."""


class _MazeBookBoardRedraw(TypedDict, total=False):
    title: str | None
    """A heading for the page."""
    lang: Literal["en", "ja"] | None
    """The language of labels and rules. Without it, Japanese if your own words are, else English."""
    landscape: bool | None
    """Turn the page on its side."""
    portrait: bool | None
    """Keep the page upright."""
    dpi: int | None
    """Dots an inch: 300, or fewer for a huge page."""
    ink: Literal["colour", "grey", "outline"] | None
    """grey suits a black-ink book; outline is black lines on white, to photocopy or colour in. Default: colour."""
    transparent: bool | None
    """Leave out the background."""
    printer: Literal["home", "kdp", "shop"] | None
    """Whose margins and rules to follow. Default: home."""
    bleed: str | None
    """Background beyond the trimmed edge. A shop gets 3mm without it."""
    crop_marks: bool | None
    """Mark where to trim."""
    cmyk: File | bytes | None
    """Convert every colour through this ICC profile."""


class _MazeBoardRedraw(TypedDict, total=False):
    paper: str | None
    """a4, a3, letter, jis-b4, iso-b5, 8.5x11in and so on. Without it, a page that fits."""
    split: str | None
    """Spread the page over sheets of this paper, to tape together."""


class _MazeTilemap(TypedDict, total=False):
    algorithm: Literal["backtracker", "digger", "hunt-and-kill", "growing-tree", "kruskal", "prim", "wilson", "aldous-broder", "eller", "sidewinder", "binary-tree", "division"] | None
    """How the passages are dug. Default: backtracker."""
    difficulty: int | None
    """From 1, for a small child, to 5. It digs the maze its own way."""
    ends: Literal["opposite", "top-bottom", "farthest", "centre"] | None
    """Where the start and the goal are. Default: opposite."""
    start: str | tuple[int, int] | None
    """Where it starts: top-left, top, left, centre and so on, or a cell as COLUMN,ROW from 0."""
    goal: str | tuple[int, int] | None
    """Where it ends, given like `start`."""
    braid: float | None
    """The share of dead ends to open into loops. Alone, it opens them all."""
    shape: File | Outline | Picture | bytes | None
    """An outline to fill: a name such as heart or cat, an emoji, or a picture. Or a polygon or its corners, with y
    down, or a mask that is true inside."""
    text: str | None
    """A name or a word whose letters hold the maze."""


class _MazeTilemapRedraw(TypedDict, total=False):
    solution: bool | None
    """Show the way through."""


class _MazeRedraw(TypedDict, total=False):
    instruction: str | None
    """A line under the title that says what to do."""
    cell: str | None
    """The width of a corridor, such as 6mm."""
    machine: Literal["plotter", "laser"] | None
    """Draw for a pen plotter (centre lines) or a laser cutter (outlines of thick walls)."""


class _BookRedraw(TypedDict, total=False):
    per_page: Literal[1, 2, 4, 6, 9] | None
    """Mazes on a page. Default: 1."""
    answers: Literal["back", "next", "none"] | None
    """Where the answers go. Default: back."""
    front: File | bytes | None
    """Your own first pages, such as title and copyright."""
    back: File | bytes | None
    """Your own last pages."""
    puzzle: int | None
    """Draw only the maze of this number, on a page of its own."""
    wall_width: str | Sequence[str] | None
    """How thick the walls are, such as 1.5mm. Without it, in proportion to the corridors."""
    cover: str | None
    """Also write a wrap-around cover."""
    subtitle: str | None
    """Under the cover's title. Without it, what the book holds."""
    author: str | None
    """On the cover and its spine."""
    stock: Literal["white", "cream"] | None
    """The paper of the pages, which sets the spine's width. Default: white."""


class _TilemapTilesetRedraw(TypedDict, total=False):
    tile: int | None
    """Pixels a tile: 16, or the size of your own tiles."""
    extrude: int | None
    """Repeat each tile's edge in the atlas, so that no seam shows when a game zooms."""
    autotile: File | Picture | bytes | None
    """Walls from an RPG Maker A2 block or file, a WOLF strip, or a 12×4 sheet."""
    autotile_index: int | None
    """Which block of a whole A2 file, from 0, row by row."""
    sheet: File | Picture | bytes | None
    """A plain sheet of tiles, whose frames count from 0, row by row."""
    sheet_tile: int | None
    """Pixels a tile in the sheet."""
    sheet_margin: int | None
    """Pixels before the sheet's first row and column."""
    sheet_spacing: int | None
    """Pixels between the sheet's tiles."""
    floor: int | None
    """The sheet's frame for the floor."""
    wall: int | None
    """The sheet's frame for walls."""
    start_tile: int | None
    """The sheet's frame for the start."""
    goal_tile: int | None
    """The sheet's frame for the goal."""


class _TilemapRedraw(TypedDict, total=False):
    tileset: str | None
    """Name the atlas and the tileset file, so that the levels in one folder share them."""


class _BoardRedraw(TypedDict, total=False):
    report: bool | None
    """Add a page on how the game plays."""
    kit: bool | None
    """Add the rules, a die to fold and pawns to cut out."""


class MazeKeywords(_MazeBookTilemapTilesetBoard, _MazeBookTilemapTilesetBoardRedraw, _MazeBookBoardRedraw, _MazeBoardRedraw, _MazeTilemap, _MazeTilemapRedraw, _MazeRedraw, total=False):
    follow: File | Sequence[Mapping[str, Any]] | bytes | None
    """Step by a rule: "count by 7", "7 14 21", A-Z, one letter, or a table with the columns right and wrong. Or a list
    with a dict for each row."""
    decoys: str | None
    """What the wrong cells hold, such as "d p q"."""
    quiz: File | Sequence[Mapping[str, Any]] | bytes | None
    """A question at each junction: add, subtract, times, divide, or a table of question, answer and wrong. Or a list
    with a dict for each row."""
    numbers: str | None
    """The numbers that sums use. Without it, to suit the age."""
    reveal: File | Outline | Picture | bytes | None
    """The solution, once coloured in, draws this. Or a polygon or its corners, with y down, or a mask that is true
    inside."""
    reveal_text: str | None
    """The solution, once coloured in, writes this."""
    keys: int | None
    """Locked doors, each with a key to find."""
    collect: int | None
    """Things to gather without passing a cell twice."""
    avoid: int | None
    """Things to keep clear of."""
    which: int | None
    """Several starts, of which one arrives."""
    encoding: str | None
    """The encoding of a table, if it is misread."""
    story: File | Mapping[str, Any] | bytes | None
    """A scene with a hero, a goal and a title: one of `mazeart stories`, or your own .toml file. Or a dict of theme
    tables."""
    episode: str | None
    """Which of the story's episodes. Without it, the seed picks one."""
    scene: Literal["roads", "inside", "walls"] | None
    """Roads across a landscape, a maze inside a figure, or walls round figures. Without it, to suit the age."""
    inside: File | Picture | bytes | None
    """A picture to draw, with the maze in its large plain areas."""
    stage: str | None
    """The area that a scene is laid out in before it is scaled to the page. Without it, the page's own."""
    age: int | None
    """The child's age, which sets the corridors, the size and the difficulty."""
    name_line: bool | None
    """A line for name and date."""
    size: str | int | tuple[int, int] | None
    """Cells across and down, or one number for a square or for rings. Without it, the maze fills the page."""
    across: float | None
    """In place of `size`, the width of a `shape` or `text` in corridors, such as 24.5."""
    grid: Literal["square", "hex", "triangle", "octagon", "circle", "organic"] | None
    """The shape of the cells. Default: square."""
    weave: float | None
    """How much the passages cross over and under. Alone, as much as they can."""
    passages: File | Sequence[Sequence[int]] | NDArray[Any] | None
    """Draw your own maze: the pairs of cells that are joined, such as 0-1 1-3. Cells count from 0, row by row."""
    word: str | None
    """Letters that spell this along the solution, or numbers such as 7 14 21, with decoys elsewhere."""
    style: Literal["line", "rounded", "inset", "pipe", "road", "sketch"] | None
    """How the walls are drawn. Without it, as the theme likes."""
    wall_width: str | None
    """How thick the walls are, such as 1.5mm. Without it, in proportion to the corridors."""
    markers: Literal["arrows", "labels", "icons", "none"] | None
    """What shows the start and the goal. Without it, as the theme likes."""


class BookKeywords(_MazeBookTilemapTilesetBoard, _MazeBookTilemapTilesetBoardRedraw, _MazeBookBoardRedraw, _BookRedraw, total=False):
    paper: str | None
    """a4, letter, jis-b5, 6x9in and so on. Without it A4, or larger if `size` needs it; for KDP, Letter."""
    count: int | None
    """How many mazes. Without it 12, or one for each name."""
    difficulty: str | int | None
    """A level from 1 to 5, or a range to rise through. Without it, ungraded."""
    age: str | int | None
    """The children's age, from 3 to 12, or a range to rise through."""
    instruction: str | None
    """A line on each page that says what to do. In a story, it replaces the episodes' own."""
    names: File | Sequence[str] | bytes | None
    """A class list (text, CSV, xlsx or ods): each pupil gets a maze with their name. Or a list of the names."""
    encoding: str | None
    """The encoding of the class list or of a puzzle's table, if it is misread."""
    name_line: Literal["auto", "yes", "no"] | None
    """A line for name and date. With auto, short books and class sets have one. Default: auto."""
    solution: bool | None
    """Show the way through on the puzzles themselves."""
    story: File | Mapping[str, Any] | bytes | Sequence[File | Mapping[str, Any] | bytes] | None
    """A scene with a hero, a goal and a title: one of `mazeart stories`, or your own .toml file. Its episodes are dealt
    out. Or a dict of theme tables."""
    episode: str | Sequence[str] | None
    """Which of the story's episodes. Without it, the seed picks one. A book without it has them all."""
    scene: str | Sequence[Literal["roads", "inside", "walls"]] | None
    """Roads across a landscape, a maze inside a figure, or walls round figures. Without it, to suit the age."""
    inside: File | Picture | bytes | Sequence[File | Picture | bytes] | None
    """A picture to draw, with the maze in its large plain areas."""
    follow: File | Sequence[Mapping[str, Any]] | bytes | Sequence[File | Sequence[Mapping[str, Any]] | bytes] | None
    """Step by a rule: "count by 7", "7 14 21", A-Z, one letter, or a table with the columns right and wrong. Write a
    comma of its own twice. Or a list with a dict for each row."""
    decoys: str | Sequence[str] | None
    """What the wrong cells hold, such as "d p q". Give it once, or once for each `follow`."""
    quiz: File | Sequence[Mapping[str, Any]] | bytes | Sequence[File | Sequence[Mapping[str, Any]] | bytes] | None
    """A question at each junction: add, subtract, times, divide, or a table of question, answer and wrong. Or a list
    with a dict for each row."""
    numbers: str | Sequence[str] | None
    """The numbers that sums use. Without it, to suit the age. Give one range, or one for each sum."""
    reveal: File | Outline | Picture | bytes | Sequence[File | Outline | Picture | bytes] | None
    """The solution, once coloured in, draws this. Or a polygon or its corners, with y down, or a mask that is true
    inside."""
    reveal_text: str | Sequence[str] | None
    """The solution, once coloured in, writes this. Write a comma of its own twice."""
    keys: str | int | Sequence[int] | None
    """Locked doors, each with a key to find. In a list, 0 is a plain maze."""
    collect: str | int | Sequence[int] | None
    """Things to gather without passing a cell twice. In a list, 0 is a plain maze."""
    avoid: str | int | Sequence[int] | None
    """Things to keep clear of. In a list, 0 is a plain maze."""
    which: str | int | Sequence[int] | None
    """Several starts, of which one arrives. In a list, 0 is a plain maze."""
    size: str | int | Sequence[str | int | tuple[int, int]] | None
    """Cells across and down, or one number for a square or for rings. Without it, the maze fills the page."""
    cell: str | Sequence[str] | None
    """The width of a corridor, such as 6mm."""
    grid: str | Sequence[Literal["square", "hex", "triangle", "octagon", "circle", "organic"]] | None
    """The shape of the cells."""
    shape: File | Outline | Picture | bytes | Sequence[File | Outline | Picture | bytes] | None
    """An outline to fill: a name such as heart or cat, an emoji, or a picture. In a list, none is the grid's own
    outline. Or a polygon or its corners, with y down, or a mask that is true inside."""
    text: str | Sequence[str] | None
    """A name or a word whose letters hold the maze. Write a comma of its own twice."""
    algorithm: str | Sequence[Literal["backtracker", "digger", "hunt-and-kill", "growing-tree", "kruskal", "prim", "wilson", "aldous-broder", "eller", "sidewinder", "binary-tree", "division"]] | None
    """How the passages are dug."""
    ends: str | Sequence[Literal["opposite", "top-bottom", "farthest", "centre"]] | None
    """Where the start and the goal are."""
    start: str | Sequence[str | tuple[int, int]] | None
    """Where it starts: top-left, top, left, centre and so on, or a cell as COLUMN,ROW from 0."""
    goal: str | Sequence[str | tuple[int, int]] | None
    """Where it ends, given like `start`."""
    braid: str | float | Sequence[float] | None
    """The share of dead ends to open into loops. Alone, it opens them all."""
    weave: str | float | Sequence[float] | None
    """How much the passages cross over and under. Alone, as much as they can."""
    word: str | Sequence[str] | None
    """Letters that spell this along the solution, or numbers such as 7 14 21, with decoys elsewhere. Write a comma of
    its own twice."""
    style: str | Sequence[Literal["line", "rounded", "inset", "pipe", "road", "sketch"]] | None
    """How the walls are drawn. Without it, as the theme likes."""
    markers: str | Sequence[Literal["arrows", "labels", "icons", "none"]] | None
    """What shows the start and the goal. Without it, as the theme likes."""


class TilemapKeywords(_MazeBookTilemapTilesetBoard, _MazeBookTilemapTilesetBoardRedraw, _MazeTilemap, _MazeTilemapRedraw, _TilemapTilesetRedraw, _TilemapRedraw, total=False):
    size: str | int | tuple[int, int] | None
    """Cells across and down, which make 2W+1 by 2H+1 tiles. 16x12 without it, and more for a shape."""
    rooms: int | None
    """How many rooms to open up."""
    corridor: int | None
    """The corridors' width in tiles. Default: 1."""
    border: int | None
    """More rings of wall around the level."""
    walls: File | Sequence[Sequence[int] | str] | NDArray[Any] | None
    """Draw your own map: rows with # or 1 for a wall, and a space, a dot or 0 for a floor."""
    markers: Literal["icons", "none"] | None
    """Whether the start and the goal are drawn. Default: icons."""


class TilesetKeywords(_MazeBookTilemapTilesetBoard, _MazeBookTilemapTilesetBoardRedraw, _TilemapTilesetRedraw, total=False):
    pass


class BoardKeywords(_MazeBookTilemapTilesetBoard, _MazeBookTilemapTilesetBoardRedraw, _MazeBookBoardRedraw, _MazeBoardRedraw, _BoardRedraw, total=False):
    layout: Literal["winding", "zigzag", "spiral", "walk", "cave"] | None
    """The shape of the road. Default: winding."""
    squares: int | None
    """The goal's number. Without it 40, or what suits the events file, `minutes` or the floor."""
    size: str | int | tuple[int, int] | None
    """The floor of walk and cave, in tiles."""
    straightness: float | None
    """From 0, a road that turns all the time, to 1, long straight runs."""
    forks: int | None
    """Side roads that leave and rejoin."""
    events: File | Sequence[Mapping[str, Any]] | bytes | None
    """Your own events (CSV, TSV, xlsx or ods), auto to have them dealt, or none for squares to write in. Default: auto.
    Or a list with a dict for each row."""
    fill: bool | None
    """Deal automatic events around those of the file."""
    encoding: str | None
    """The encoding of the events file, if it is misread."""
    finish: Literal["pass", "exact", "bounce"] | None
    """What a roll past the goal does: it wins, it is lost, or the rest is walked back. Default: pass."""
    dice: str | None
    """How many dice, and their faces. Default: 1d6."""
    players: int | None
    """The players that times and odds are worked out for. Default: 4."""
    minutes: float | None
    """Choose the length and the events so that the first player finishes in this time."""
    turn_seconds: float | None
    """How long one turn takes. Default: 15."""


class RedrawKeywords(_MazeBookTilemapTilesetBoardRedraw, _MazeBookBoardRedraw, _MazeBoardRedraw, _MazeTilemapRedraw, _MazeRedraw, _BookRedraw, _TilemapTilesetRedraw, _TilemapRedraw, _BoardRedraw, total=False):
    name_line: bool | Literal["auto", "yes", "no"] | None
    """A line for name and date."""
    style: Literal["line", "rounded", "inset", "pipe", "road", "sketch"] | str | Sequence[Literal["line", "rounded", "inset", "pipe", "road", "sketch"]] | None
    """How the walls are drawn. Without it, as the theme likes."""
    markers: Literal["arrows", "labels", "icons", "none"] | str | Sequence[Literal["arrows", "labels", "icons", "none"]] | Literal["icons", "none"] | None
    """What shows the start and the goal. Without it, as the theme likes."""

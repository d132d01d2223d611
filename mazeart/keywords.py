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


class _MazeBookTilemapTilesetBoardDeck(TypedDict, total=False):
    seed: int | str | None
    """A number or a word. The same seed gives the same result."""


class _MazeBookTilemapTilesetBoardDeckRedraw(TypedDict, total=False):
    theme: File | Mapping[str, Any] | None
    """A built-in theme (see `mazeart themes`) or your own .toml file. Or a dict of theme tables."""
    set: str | Sequence[str] | Mapping[str, Any] | None
    """Change one theme key, such as palette.ink=navy or tiles.wall=teal."""


class _MazeBookBoardRedraw(TypedDict, total=False):
    title: str | None
    """A heading for the page."""


class _MazeBookBoardDeckRedraw(TypedDict, total=False):
    lang: File | Mapping[str, Any] | None
    """The language of all that is printed: en, ja, es, de, fr, pt, zh, ko, or your own .toml file (see `mazeart
    words`). Without it, Japanese, Chinese or Korean if your own words are, else English. Or a dict of theme tables."""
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
    sheets: str | int | tuple[int, int] | None
    """Make the page fill this many sheets of `split`, or of a4: 4, or 3x2 for three across and two down."""


class _MazeBook(TypedDict, total=False):
    printer: Literal["home", "kdp", "shop"] | None
    """Whose margins and rules to follow. Default: home."""
    encoding: str | None
    """The encoding of a table, if it is misread."""


class _MazeTilemap(TypedDict, total=False):
    algorithm: Literal["backtracker", "digger", "hunt-and-kill", "growing-tree", "kruskal", "prim", "wilson", "aldous-broder", "eller", "sidewinder", "binary-tree", "division"] | None
    """How the passages are dug. Default: backtracker."""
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
    cover: str | None
    """Also write a wrap-around cover. A .png, .jpg or .webp is the front alone, for a listing."""
    subtitle: str | None
    """Under the cover's title. Without it, what the book holds."""
    author: str | None
    """On the cover and its spine."""
    blurb: str | None
    """The words on the back; \n\n starts a paragraph. Without it, ours about this book."""
    cover_art: File | Picture | bytes | None
    """Your own picture: a photo or a painting fills the front, and a cut-out stands on it."""
    cover_theme: Literal["midnight", "ember", "neon", "lagoon", "signal", "crimson", "emerald", "ivory", "sky", "grape", "tangerine", "lime", "berry", "dinosaurs", "farm", "garden", "castle", "ocean", "space", "halloween", "winter", "birthday", "wedding", "desert", "dungeon", "forest", "ice", "meadow", "new-year", "sweets"] | None
    """The cover's colours. Without it, the story's or the theme's, or else by the seed."""
    cover_design: Literal["scene", "playful", "halo", "plate", "slant", "flood", "classic"] | None
    """The front's layout. The first two are for children. Without it, what suits the book."""
    stock: Literal["white", "cream"] | None
    """The paper of the pages, which sets the spine's width. Default: white."""
    interior: Literal["black", "standard-colour", "premium-colour"] | None
    """KDP's ink, which sets its page limits and the spine. Without it, what the pages need."""
    per_page: Literal[1, 2, 4, 6, 9] | None
    """Mazes on a page. Default: 1."""
    answers: Literal["back", "next", "none"] | None
    """Where the answers go. Default: back."""
    extras: str | Sequence[Literal["title", "copyright", "owner", "certificate"]] | None
    """Pages to add, in the book's look. owner says whom the book belongs to."""
    copyright: str | None
    """More for the copyright page, such as a publisher and an ISBN."""
    year: int | None
    """The year on the copyright page. Without it, this one."""
    single_sided: bool | None
    """Leave the back of each puzzle free, so that pens do not show through."""
    front: File | bytes | None
    """Your own first pages."""
    back: File | bytes | None
    """Your own last pages."""
    puzzle: int | None
    """Draw only the maze of this number, on a page of its own."""
    wall_width: str | Sequence[str] | None
    """How thick the walls are, such as 1.5mm. Without it, in proportion to the corridors."""


class _TilemapTilesetRedraw(TypedDict, total=False):
    tile: int | None
    """Pixels a tile: 16, or the size of your own tiles."""
    extrude: int | None
    """Repeat each tile's edge in the atlas, so that no seam shows when a game zooms."""
    palette: File | Picture | bytes | Sequence[str] | None
    """Use only these colours: a .hex or .gpl file, a picture, or a list. Or a list of the names."""
    autotile: File | Picture | bytes | None
    """Walls that join up, from an autotile in any common layout, which is recognised."""
    autotile_layout: Literal["godot", "gamemaker", "tilesetter", "wang", "edges", "a2", "xp", "wolf", "nine", "nine-four", "nine-nine", "sixteen", "corners"] | None
    """The autotile's layout, where it is not recognised."""
    autotile_at: str | tuple[int, int] | None
    """The autotile's top left tile in its picture, counting from 0."""
    autotile_index: int | None
    """Which block of a whole A2 file, from 0, row by row."""
    sheet: File | Picture | bytes | None
    """A plain sheet of tiles, whose frames count from 0, row by row."""
    sheet_tile: int | None
    """Pixels a tile in the sheet, or else in the autotile."""
    sheet_margin: int | None
    """Pixels before its first row and column."""
    sheet_spacing: int | None
    """Pixels between its tiles."""
    floor: str | int | Sequence[int] | None
    """The sheet's frames for the floor. A repeated one is more common."""
    wall: str | int | Sequence[int] | None
    """The sheet's frames for walls."""
    start_tile: int | None
    """The sheet's frame for the start."""
    goal_tile: int | None
    """The sheet's frame for the goal."""
    sprite: str | Sequence[str] | Mapping[str, Any] | None
    """The sheet's frames for an object, such as key=101."""


class _TilemapRedraw(TypedDict, total=False):
    tileset: str | None
    """Name the atlas and the tileset file, so that the levels in one folder share them."""


class _BoardRedraw(TypedDict, total=False):
    story: File | Mapping[str, Any] | bytes | None
    """Dress the board in one of `mazeart stories`, or your own .toml file: its land, figures, title and events. Or a
    dict of theme tables."""
    map: File | Picture | bytes | None
    """Your picture as the ground. Without `route`, the road keeps to its opaque part."""
    report: bool | None
    """Add a page on how the game plays."""
    caption: str | None
    """Your own words for the strip under the title, or none."""
    kit: bool | None
    """Add the rules, a die to fold, pawns to cut out and any cards."""
    rules: File | bytes | None
    """Add your own rules, from text or Markdown, in place of the kit's."""
    pawns: str | Sequence[str] | None
    """The pawns' figures: emoji, drawings' names or pictures. Or a list of the names."""
    card: str | None
    """The size of the cards. Default: poker."""
    backs: Literal["duplex", "fold", "none"] | None
    """Print the cards' backs on the other side, beside the faces to fold over, or not at all. Default: duplex."""
    board_size: Literal["square", "bi-fold", "quad-fold", "six-fold"] | None
    """Which of The Game Crafter's boards: 10x10, 9x18, 18x18 or 27x18 inches. Default: quad-fold."""


class _DeckRedraw(TypedDict, total=False):
    token_size: str | None
    """How far across a token is. Without it, 1in."""


class MazeKeywords(_MazeBookTilemapTilesetBoardDeck, _MazeBookTilemapTilesetBoardDeckRedraw, _MazeBookBoardRedraw, _MazeBookBoardDeckRedraw, _MazeBoardRedraw, _MazeBook, _MazeTilemap, _MazeTilemapRedraw, _MazeRedraw, total=False):
    difficulty: int | None
    """From 1, for a small child, to 5. It digs the maze its own way."""
    follow: File | Sequence[Mapping[str, Any]] | bytes | Sequence[int] | None
    """Step by a rule: "count by 7", "7 14 21", A-Z, one letter, or a table with the columns right and wrong. Or a list
    with a dict for each row."""
    decoys: str | None
    """What the wrong cells hold, such as "d p q"."""
    quiz: File | Sequence[Mapping[str, Any]] | bytes | None
    """A question at each junction: add, subtract, times, divide, or a table of question, answer and wrong. Or a list
    with a dict for each row."""
    numbers: str | Sequence[int] | None
    """The range that sums use, or times tables such as 2,5. Without it, to suit the age."""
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
    effort: float | None
    """The measured effort to dig for, in wrong turns. `difficulty` or `age` still sets the corridors."""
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


class BookKeywords(_MazeBookTilemapTilesetBoardDeck, _MazeBookTilemapTilesetBoardDeckRedraw, _MazeBookBoardRedraw, _MazeBookBoardDeckRedraw, _MazeBook, _BookRedraw, total=False):
    paper: str | None
    """a4, letter, jis-b5, 6x9in and so on. Without it A4, or larger if `size` needs it; for KDP, Letter."""
    count: int | None
    """How many mazes. Without it 12, or one for each name or row."""
    difficulty: str | int | None
    """A level from 1 to 5, or a range to rise through. Without it, ungraded."""
    age: str | int | None
    """The children's age, from 3 to 12, or a range to rise through."""
    instruction: str | None
    """A line on each page that says what to do. In a story, it replaces the episodes' own."""
    names: File | Sequence[str] | bytes | None
    """A class list (text, CSV, xlsx or ods): each pupil gets a maze with their name. Or a list of the names."""
    pages: File | Sequence[Mapping[str, Any]] | bytes | None
    """A table with a row for each puzzle. Its columns are chapter and any options of a maze, such as title. Or a list
    with a dict for each row."""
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
    follow: File | Sequence[Mapping[str, Any]] | bytes | Sequence[int] | Sequence[File | Sequence[Mapping[str, Any]] | bytes | Sequence[int]] | None
    """Step by a rule: "count by 7", "7 14 21", A-Z, one letter, or a table with the columns right and wrong. Write a
    comma of its own twice. Or a list with a dict for each row."""
    decoys: str | Sequence[str] | None
    """What the wrong cells hold, such as "d p q". Give it once, or once for each `follow`."""
    quiz: File | Sequence[Mapping[str, Any]] | bytes | Sequence[File | Sequence[Mapping[str, Any]] | bytes] | None
    """A question at each junction: add, subtract, times, divide, or a table of question, answer and wrong. Or a list
    with a dict for each row."""
    numbers: str | Sequence[int] | Sequence[str | Sequence[int]] | None
    """The range that sums use, or times tables such as 2,5. Without it, to suit the age. Give one range, or one for
    each sum."""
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
    """Letters that spell this along the solution, or numbers such as 7 14 21, with decoys elsewhere. Or a file with one
    to a line. Write a comma of its own twice."""
    style: str | Sequence[Literal["line", "rounded", "inset", "pipe", "road", "sketch"]] | None
    """How the walls are drawn. Without it, as the theme likes."""
    markers: str | Sequence[Literal["arrows", "labels", "icons", "none"]] | None
    """What shows the start and the goal. Without it, as the theme likes."""


class TilemapKeywords(_MazeBookTilemapTilesetBoardDeck, _MazeBookTilemapTilesetBoardDeckRedraw, _MazeTilemap, _MazeTilemapRedraw, _TilemapTilesetRedraw, _TilemapRedraw, total=False):
    difficulty: str | int | None
    """From 1 to 5, or a range for ``levels`` to rise through."""
    layout: Literal["maze", "dungeon", "cave", "arena"] | None
    """The kind of level: corridors, rooms in rock, caverns, or a mirrored chase. Default: maze."""
    size: str | int | tuple[int, int] | None
    """Cells across and down, which make 2W+1 by 2H+1 tiles. 16x12 without it, and more for a shape."""
    rooms: int | None
    """How many rooms to open up in a maze; or all those of a dungeon or a cave."""
    corridor: int | None
    """The corridors' width in tiles. Default: 1."""
    wall_width: int | None
    """The walls' width in tiles. Default: 1."""
    border: int | None
    """More rings of wall around the level."""
    walls: File | Sequence[Sequence[int] | str] | NDArray[Any] | Picture | bytes | None
    """Your own map: text or CSV with # or 1 for a wall, and S and G; or a picture with dark walls."""
    map_tile: int | None
    """Pixels a tile in the picture of your own map, where they are not recognised."""
    levels: int | None
    """Make a campaign of so many levels, each harder than the last, joined by stairs."""
    keys: int | None
    """Locked doors, each with its key. Without it a dungeon or a cave has some."""
    enemies: int | None
    """Enemies, which thicken toward the goal. Without it a dungeon or a cave has some."""
    treasure: int | None
    """Chests, off the direct way. Without it a dungeon or a cave has some."""
    markers: Literal["icons", "letters", "none"] | None
    """Whether the start and the goal are drawn. letters marks them, and any objects, in text. Default: icons."""


class TilesetKeywords(_MazeBookTilemapTilesetBoardDeck, _MazeBookTilemapTilesetBoardDeckRedraw, _TilemapTilesetRedraw, total=False):
    order: Literal["godot", "gamemaker", "a2", "corners", "edges", "a2-file"] | None
    """Write the walls alone, in this layout. a2 is RPG Maker's block, and a2-file its whole A2 picture."""
    numbered: bool | None
    """Show each tile with its number. A sheet with no frame named is always shown so."""


class BoardKeywords(_MazeBookTilemapTilesetBoardDeck, _MazeBookTilemapTilesetBoardDeckRedraw, _MazeBookBoardRedraw, _MazeBookBoardDeckRedraw, _MazeBoardRedraw, _BoardRedraw, total=False):
    printer: Literal["home", "kdp", "shop", "gamecrafter", "tabletop"] | None
    """Whose margins and rules to follow. Default: home."""
    layout: Literal["winding", "zigzag", "spiral", "grid", "walk", "cave"] | None
    """The shape of the road. Default: winding."""
    squares: int | None
    """The goal's number. Without it 40, or what suits the events file, `minutes` or the floor."""
    size: str | int | tuple[int, int] | None
    """The squares of grid, or the floor of walk and cave in tiles."""
    straightness: float | None
    """From 0, a road that turns all the time, to 1, long straight runs."""
    forks: int | None
    """Side roads that leave and rejoin."""
    route: File | Sequence[Sequence[float]] | NDArray[Any] | bytes | None
    """A line for the road to follow: a shape such as heart, an .svg file, or points such as "0.1,0.8 0.9,0.2" (shares
    of the page or the map, from its top left)."""
    events: File | Sequence[Mapping[str, Any]] | bytes | None
    """Your own events (CSV, TSV, xlsx or ods), auto to have them dealt, or none for squares to write in. Default: auto.
    Or a list with a dict for each row."""
    fill: bool | None
    """Deal automatic events around those of the file."""
    cards: File | Sequence[Mapping[str, Any]] | bytes | None
    """A table of cards, as for `mazeart deck`, to draw on squares with the effect card. Or a list with a dict for each
    row."""
    right_answers: float | None
    """The per cent of the cards' questions that players get right. Default: 75.0."""
    encoding: str | None
    """The encoding of the events, cards or rules, if it is misread."""
    finish: Literal["pass", "exact", "bounce"] | None
    """What a roll past the goal does: it wins, it is lost, or the rest is walked back. Default: pass."""
    dice: str | Sequence[int] | None
    """How many dice and their faces, or the numbers on one die. Default: 1d6."""
    players: int | None
    """The players that times and odds are worked out for. Default: 4."""
    minutes: float | None
    """Choose the length and the events so that the first player finishes in this time."""
    turn_seconds: float | None
    """How long one turn takes. Default: 15.0."""


class DeckKeywords(_MazeBookTilemapTilesetBoardDeck, _MazeBookTilemapTilesetBoardDeckRedraw, _MazeBookBoardDeckRedraw, _DeckRedraw, total=False):
    title: str | None
    """The deck's name, for the backs."""
    paper: str | None
    """a4, letter, a3 and so on. Without it, a4."""
    printer: Literal["home", "shop", "gamecrafter", "tabletop"] | None
    """Whose margins and rules to follow. Default: home."""
    cards: File | Sequence[Mapping[str, Any]] | bytes | None
    """A table (CSV, TSV, xlsx or ods) with any of the columns title, text, effect, picture, answer, count, back and
    colour. Or a list with a dict for each row."""
    encoding: str | None
    """The table's encoding, if it is misread."""
    card: str | None
    """The size: poker, bridge, mini, tarot, square, token, or a width and a height. Default: poker."""
    backs: Literal["duplex", "fold", "none"] | None
    """Print the backs on the other side of each sheet, beside the faces to fold over, or not at all. Default:
    duplex."""
    story: File | Mapping[str, Any] | bytes | None
    """Dress the cards in one of `mazeart stories`, or your own .toml file. Or a dict of theme tables."""


class RedrawKeywords(_MazeBookTilemapTilesetBoardDeckRedraw, _MazeBookBoardRedraw, _MazeBookBoardDeckRedraw, _MazeBoardRedraw, _MazeTilemapRedraw, _MazeRedraw, _BookRedraw, _TilemapTilesetRedraw, _TilemapRedraw, _BoardRedraw, _DeckRedraw, total=False):
    printer: Literal["home", "kdp", "shop"] | Literal["home", "kdp", "shop", "gamecrafter", "tabletop"] | Literal["home", "shop", "gamecrafter", "tabletop"] | None
    """Whose margins and rules to follow. Default: home."""
    name_line: bool | Literal["auto", "yes", "no"] | None
    """A line for name and date."""
    style: Literal["line", "rounded", "inset", "pipe", "road", "sketch"] | str | Sequence[Literal["line", "rounded", "inset", "pipe", "road", "sketch"]] | None
    """How the walls are drawn. Without it, as the theme likes."""
    markers: Literal["arrows", "labels", "icons", "none"] | str | Sequence[Literal["arrows", "labels", "icons", "none"]] | Literal["icons", "letters", "none"] | None
    """What shows the start and the goal. Without it, as the theme likes."""

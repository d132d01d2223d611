"""The options that choose the tiles, for a level and for a tileset alone."""

from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from mazeart.core.errors import InputError, NeedlessOptionError, nearest
from mazeart.core.units import plain
from mazeart.core.validation import one_of
from mazeart.product.option import Picture, Whole, option
from mazeart.product.recipe import Recipe
from mazeart.tilesets.art.catalogue import SMALLEST, check_tile_size, themed_tileset
from mazeart.tilesets.autotiles import LAYOUT_NAMES
from mazeart.tilesets.engines.catalogue import LEVEL_FORMATS, TILESET_FORMATS
from mazeart.tilesets.frames import MARKERS, Frames, SheetPlace, Sprites, sprite_frames
from mazeart.tilesets.palette_option import PaletteSource
from mazeart.words import OptionName, Phrase

if TYPE_CHECKING:
    from mazeart.tilesets.atlas import Atlas
    from mazeart.tilesets.autotiles.reading import Autotile
    from mazeart.tilesets.sprite_sheet import SpriteSheet
    from mazeart.tilesets.tileset import Tileset

PICTURED = ("png", "jpg", "webp", *LEVEL_FORMATS, *TILESET_FORMATS)
USUAL_TILE = 16
# The parts that have an option of their own.
_FRAME_OPTIONS = {"floor": "floor", "wall": "wall", "start": "start_tile", "goal": "goal_tile"}
CUTTING = ("sheet_tile", "sheet_margin", "sheet_spacing")
_MARKED = {"options.no_markers": [("markers", "none")]}


art_option = partial(option, group="Your own tiles", formats=PICTURED, redraw=True)
sheet_option = partial(art_option, needs="sheet")


class TileOptions(Recipe):
    default_theme = "dungeon"
    theme_tables = ("palette", "tiles")

    tile: Whole | None = art_option(
        None, f"Pixels a tile: {USUAL_TILE}, or the size of your own tiles.", "PX", group="Look", common=True, ge=1
    )
    extrude: Whole = art_option(
        0,
        "Repeat each tile's edge in the atlas, so that no seam shows when a game zooms.",
        "PX",
        group="Engine",
        ge=0,
        le=32,
    )
    palette: PaletteSource | None = art_option(
        None, "Use only these colours: a .hex or .gpl file, a picture, or a list.", "FILE|COLOURS", group="Look"
    )
    autotile: Picture | None = art_option(
        None,
        "Walls that join up, from an autotile in any common layout, which is recognised.",
        "FILE",
        clashes={"options.both_draw_walls": ["wall"]},
    )
    autotile_layout: Annotated[str, one_of(*LAYOUT_NAMES)] | None = art_option(
        None, "The autotile's layout, where it is not recognised.", "NAME", needs="autotile"
    )
    autotile_at: SheetPlace | None = art_option(
        None, "The autotile's top left tile in its picture, counting from 0.", "COLUMN,ROW", needs="autotile"
    )
    autotile_index: Whole | None = art_option(
        None, "Which block of a whole A2 file, from 0, row by row.", "I", needs="autotile", ge=0
    )
    sheet: Picture | None = art_option(
        None,
        "A plain sheet of tiles, whose frames count from 0, row by row.",
        "FILE",
        brings={"sheet_tile": 16, "floor": 0, "wall": 1},
    )
    sheet_tile: Whole | None = art_option(None, "Pixels a tile in the sheet, or else in the autotile.", "PX", ge=1)
    sheet_margin: Whole = art_option(0, "Pixels before its first row and column.", "PX", ge=0)
    sheet_spacing: Whole = art_option(0, "Pixels between its tiles.", "PX", ge=0, le=1024)
    floor: Frames | None = sheet_option(None, "The sheet's frames for the floor. A repeated one is more common.", "I,…")
    wall: Frames | None = sheet_option(None, "The sheet's frames for walls.", "I,…")
    start_tile: Whole | None = sheet_option(None, "The sheet's frame for the start.", "I", clashes=_MARKED, ge=0)
    goal_tile: Whole | None = sheet_option(None, "The sheet's frame for the goal.", "I", clashes=_MARKED, ge=0)
    sprite: Sprites = sheet_option((), "The sheet's frames for an object, such as key=101. Repeatable.", "NAME=I,…")

    def check(self) -> None:
        super().check()
        if self.palette is not None:
            self.colours()
        if not self.has_own_art:
            for name in filter(self.given, CUTTING):
                needed = [OptionName("sheet"), OptionName("autotile")]
                raise NeedlessOptionError("options.needs", name, name=OptionName(name), needed=needed)
            check_tile_size(self.look, self.tile_size)
            return
        if self.sheet:
            self.check_sheet()
        self._in_own_colours()

    def implied_when_saved(self, error: InputError) -> dict[str, Any]:
        """In JSON of version 0.1.0, an autotile's proportions stand for its layout."""
        if not (self.autotile and error.code.startswith("autotiles.")) or self.autotile_layout:
            return {}
        from mazeart.tilesets.sprite_sheet import read_pixels

        height, width = read_pixels(self.autotile).shape[:2]
        shapes = {"a2": (2, 3), "wolf": (1, 5), "godot": (12, 4)}
        layout = next((name for name, (across, down) in shapes.items() if width * down == height * across), None)
        return {"autotile_layout": layout} if layout else {}

    def check_sheet(self) -> None:
        if not self.frames and not self.sheet_holds_autotile:
            frames = [*map(OptionName, [*_FRAME_OPTIONS.values(), "sprite"])]
            raise InputError("options.sheet_without_frame", "sheet", frames=frames)
        if not self.sheet_tile and not self.autotile:
            raise InputError("options.sheet_without_size", "sheet_tile")

    @property
    def has_own_art(self) -> bool:
        return bool(self.sheet or self.autotile)

    @property
    def sheet_holds_autotile(self) -> bool:
        return bool(self.sheet and self.autotile and self.sheet.data == self.autotile.data)

    @property
    def frames(self) -> tuple[tuple[str, str, tuple[int, ...]], ...]:
        """Each part that the sheet plays, the option that says so, and its frames."""
        given = {part: (name, getattr(self, name)) for part, name in _FRAME_OPTIONS.items() if self.given(name)}
        for part, frames in sprite_frames(self.sprite).items():
            if part in given or part in ("floor", "wall"):
                raise InputError(
                    "tilesets.sprite_has_option", "sprite", name=part, own=OptionName(_FRAME_OPTIONS[part])
                )
            if part in MARKERS and len(set(frames)) > 1:
                raise InputError("tilesets.one_frame", "sprite", name=part)
            given[part] = "sprite", frames
        return tuple((part, name, (each,) if isinstance(each, int) else each) for part, (name, each) in given.items())

    @property
    def sets_floor(self) -> bool:
        """Whether --set asks for the theme's floor, which then takes the place of an autotile's own."""
        return any(plain(change).partition("=")[0].strip() == "tiles.floor" for change in self.set)

    @property
    def tile_size(self) -> int:
        return self._in_own_colours().size if self.has_own_art else self.tile or USUAL_TILE

    def own_walls(self) -> "Autotile | None":
        if not self.autotile:
            return None
        from mazeart.tilesets.autotiles.reading import read_autotile

        is_cut_alike = not self.sheet or self.sheet_holds_autotile
        tile, *gaps = (self.sheet_tile, self.sheet_margin, self.sheet_spacing) if is_cut_alike else (None, 0, 0)
        return read_autotile(self.autotile, self.autotile_layout, self.autotile_at, tile, self.autotile_index, *gaps)

    def own_sheet(self) -> "SpriteSheet | None":
        if not self.sheet:
            return None
        from mazeart.tilesets.sprite_sheet import SpriteSheet

        tile = self.sheet_tile or (walls.tile if (walls := self.own_walls()) else USUAL_TILE)
        return SpriteSheet(self.sheet, tile, self.sheet_margin, self.sheet_spacing, self.frames)

    def tiles(self, whole: bool = False, themed_floor: bool = False) -> "Tileset":
        """What a picture of a level needs, or if `whole`, all that an engine gets."""
        if not self.palette:
            return self._in_own_colours(whole, themed_floor)
        from mazeart.tilesets.arranging import packed
        from mazeart.tilesets.palettes.painting import in_palette

        # Each tile's colours depend on the others, and a picture must match the engines'.
        tileset = in_palette(self._in_own_colours(True, themed_floor), self.colours())
        return packed(tileset) if self.sheet and not whole else tileset

    def colours(self) -> tuple[str, ...]:
        from mazeart.tilesets.palettes.reading import read_palette

        return read_palette(self.palette or "")

    def _in_own_colours(self, whole: bool = False, themed_floor: bool = False) -> "Tileset":
        if not self.has_own_art:
            return themed_tileset(self.look, self.tile_size, whole)
        from mazeart.tilesets.sources import users_tileset

        themed_floor |= self.sets_floor
        return users_tileset(self.look, self.tile, self.own_sheet(), self.own_walls(), whole, themed_floor)

    def atlas(self, name: str = "", shared: bool = False) -> "Atlas":
        """A user's sheet keeps its margin and spacing, unless it is extruded."""
        from mazeart.tilesets.atlas import Atlas

        tileset, sheet = self.tiles(whole=True), self.own_sheet()
        if not sheet or self.extrude:
            return Atlas(tileset, self.extrude, 2 * self.extrude, None, name, shared)
        picture = sheet.pixels if sheet.tile == tileset.size and not self.palette else None
        return Atlas(tileset, sheet.margin, sheet.spacing, picture, name, shared)

    def art_notes(self) -> list[Phrase]:
        notes = [walls.note] if (walls := self.own_walls()) else []
        if self.sprite:
            smallest = themed_tileset(self.look, SMALLEST * (self.look.tiles.pixel or 1))
            known = [*smallest.sprites, *MARKERS]
            unknown = [name for name in sprite_frames(self.sprite) if name not in known]
            notes += [Phrase("tilesets.own_sprite", name=name, nearest=nearest(name, known)) for name in unknown]
        return notes

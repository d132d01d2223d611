"""The options of a sugoroku board."""

from collections.abc import Collection

from mazeart.boards.dress.options import DressOptions
from mazeart.boards.game_options import OWN_EVENTS, GameOptions
from mazeart.boards.paper_options import PaperOptions
from mazeart.boards.road_options import RoadOptions
from mazeart.core.errors import NeedlessOptionError
from mazeart.words import OptionName


class BoardRecipe(PaperOptions, GameOptions, RoadOptions, DressOptions):
    """A sugoroku board, with your own events or automatic ones, and how long it takes to play."""

    kind = "board"
    formats = ("pdf", "svg", "png", "jpg", "webp", "json")
    default_theme = "meadow"
    theme_tables = ("palette", "text", "board")

    def check_outputs(self, formats: Collection[str], among: Collection[str] | None = None) -> None:
        for name in () if self.lettered or self.report or self.kit or self.rules else self.must_show(formats, among):
            if name in ("title", "lang") or (name == "events" and self.holds(OWN_EVENTS)):
                raise NeedlessOptionError("options.theme_without_text", name, name=OptionName(name), layout=self.layout)
        for name in self.must_show(formats, among):
            if name in ("caption", "cards") and not self.lettered:
                raise NeedlessOptionError("options.theme_without_text", name, name=OptionName(name), layout=self.layout)
            if name in ("card", "backs") and not self.kit:
                raise NeedlessOptionError("options.needs", name, name=OptionName(name), needed=[OptionName("kit")])
        super().check_outputs(formats, among)

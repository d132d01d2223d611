"""The option that dresses a board in a story."""

from collections.abc import Sequence

from mazeart.core.assets import Resolver
from mazeart.product.option import DRAWN, option
from mazeart.product.printed_options import SplitRecipe, StorySource
from mazeart.themes.theme import Theme
from mazeart.themes.values import icon_text


class DressOptions(SplitRecipe):
    theme_options = ("theme", "story")

    story: StorySource | None = option(
        None,
        "Dress the board in one of `mazeart stories`, or your own .toml file: its land, figures, title and events.",
        group="General",
        metavar="NAME[/EPISODE]|FILE",
        formats=DRAWN,
        redraw=True,
        common=True,
        clashes={"stories.is_the_theme": ["theme"]},
    )

    def loaded_theme(self, changes: Sequence[str], resolver: Resolver) -> Theme:
        if not self.story:
            return super().loaded_theme(changes, resolver)
        from mazeart.boards.dress.story_theme import story_theme

        return story_theme(self.story, changes, resolver)

    def implied_changes(self, theme: Theme) -> tuple[str, ...]:
        """A saved board keeps its words under another theme, but a story brings its own."""
        return (f"board.story={icon_text(theme.board.story)}",) if self.story else ()

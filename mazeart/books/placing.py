"""A book's puzzles on their pages: the words and the look of each, and what each page is drawn from."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from mazeart.books.draw.model import BookStyle, PlacedPuzzle
from mazeart.books.interior import Interior
from mazeart.books.page_job import PageJob
from mazeart.books.pagination import EXTRAS, Leaf, pages_of
from mazeart.books.puzzles import BookPuzzle
from mazeart.drawing.text.language import language_of
from mazeart.mazes.draw.placing import with_blanks
from mazeart.mazes.look import draw_options, puzzle_words
from mazeart.mazes.puzzles.wording import instruction_of
from mazeart.themes.theme import Theme
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.books.extras.model import ExtraWords
    from mazeart.books.own_pages.pages import OwnPage

_LENDERS = 4


class Placing:
    def __init__(self, interior: Interior, puzzles: list[BookPuzzle]) -> None:
        self.recipe, self.interior, self.puzzles = interior.recipe, interior, puzzles

    def _language(self) -> str:
        names = [each.place.name for each in self.puzzles if each.place.name]
        titles = [text for each in self.puzzles for text in (each.recipe.title, each.place.chapter) if text]
        # One Japanese pupil does not make a Japanese class.
        deciding = [
            text for own in (names, titles) if 2 * sum(map(bool, map(language_of, own))) > len(own) for text in own
        ]
        deciding += [text for each in self.puzzles for text in puzzle_words(each.recipe, each.puzzle.maze)]
        return self.recipe.language(*deciding, *self.recipe.text, *self.recipe.word, self.recipe.instruction or "")

    @cached_property
    def style(self) -> BookStyle:
        return self._style_in(self.recipe.look, self._language(), self.recipe.ink)

    def _style_of(self, each: BookPuzzle) -> BookStyle:
        """Of a page that holds this puzzle alone."""
        own, recipe = each.place.own, each.recipe
        style = self._style_in(recipe.look, self.style.lang, recipe.ink) if each.place.look else self.style
        return style._replace(lang=recipe.language()) if "lang" in own else style

    def _style_in(self, look: Theme, lang: str, ink: str) -> BookStyle:
        return BookStyle(
            look.maze,
            look.text.font,
            lang,
            self.recipe.title or "",
            self.interior.name_line,
            look.text.title_face,
            look.text.instruction_face,
            ink,
        )

    @cached_property
    def entries(self) -> list[PlacedPuzzle]:
        pages, answer_pages = (pages_of(self.interior.leaves, role) for role in ("puzzles", "answers"))
        return [self._entry(place, pages[place], answer_pages.get(place)) for place in range(len(self.puzzles))]

    def _entry(self, place: int, page: int, answer_page: int | None) -> PlacedPuzzle:
        each = self.puzzles[place]
        recipe, (maze, letters, picture), (title, instruction) = each.recipe, each.puzzle, self._wanted_words(each)
        return PlacedPuzzle(
            number=place + 1,
            maze=maze,
            letters=letters,
            options=replace(draw_options(recipe), lang=self._style_of(each).lang, solution=self._is_solved(each)),
            cell=recipe.cell,
            level=each.level,
            name=each.place.name,
            page=page,
            answer_page=answer_page,
            title=title,
            instruction="" if picture and self.is_cramped else instruction,
            illustration=picture,
            room=self.interior.puzzle_box(place),
            word=recipe.word or "",
            blanks=self.interior.blanks_for(recipe.word),
            chapter=each.place.chapter,
            row=each.place.row,
        )

    def _is_solved(self, each: BookPuzzle) -> bool:
        return each.recipe.solution if "solution" in each.place.own else self.recipe.solution

    def keeps_its_line(self, each: BookPuzzle) -> bool:
        """A book's instruction was not written for a kind of puzzle that the book's own options do not ask for."""
        recipe, own = self.recipe, each.recipe
        return bool(recipe.instruction and (own.puzzle_name or own.word) and not (recipe.has_rules or recipe.word))

    def _wanted_words(self, each: BookPuzzle) -> tuple[str, str]:
        """Its title and its instruction."""
        picture, lang = each.puzzle.illustration, self._style_of(each).lang
        title, own = picture.telling.words(lang) if picture and picture.telling else (self.style.title, "")
        if each.place.spare_title:
            title = Phrase(f"titles.{each.place.spare_title}").worded(lang)
        word = self.interior.blanks_for(each.recipe.word)
        is_own = "instruction" in each.place.own or self.keeps_its_line(each)
        asked = (each.recipe if is_own else self.recipe).instruction
        line = instruction_of(each.puzzle.maze, word, asked, lang, self._is_solved(each))
        return (each.recipe.title or "") if "title" in each.place.own else title, own if line is None else line

    @cached_property
    def is_cramped(self) -> bool:
        """Whether the pictures are too small for their own instructions."""
        if not any(each.recipe.story for each in self.puzzles) or self.recipe.instruction is not None:
            return False
        from mazeart.books.draw.story_page import instruction_fits

        fitting = set()
        for place, each in enumerate(self.puzzles):
            # A row's own words are refused, and not dropped.
            if not (picture := each.puzzle.illustration) or each.place.own & {"title", "instruction"}:
                continue
            box = with_blanks(self.interior.puzzle_box(place), self.interior.blanks_for(each.recipe.word))[0]
            words = self._wanted_words(each)
            if (words, box) not in fitting and not instruction_fits(each.puzzle.maze, picture, words, box, self.style):
                return True
            fitting.add((words, box))
        return False

    def job(self, leaf: Leaf, format: str, flattened: "OwnPage | None" = None) -> PageJob:
        recipe, style, words = self.recipe, self.style, None
        entries = self.entries[leaf.holds.start : leaf.holds.stop] if leaf.role in ("puzzles", "answers") else []
        if leaf.role == "puzzles" and leaf.slots == 1:
            style = self._style_of(self.puzzles[leaf.holds[0]])
            recipe = recipe if style.ink == recipe.ink else recipe.model_copy(update={"ink": style.ink})
        # At home, a blank back saves ink.
        elif leaf.role in (*EXTRAS, "contents", "divider") or (leaf.role == "reverse" and recipe.printer != "home"):
            words, entries = self._extra_words, self._lenders(leaf)
        frame, grid = self.interior.frame(leaf), self.interior.grid(leaf)
        return PageJob(recipe, leaf, frame, grid, style, entries, flattened, words, format)

    @cached_property
    def _extra_words(self) -> "ExtraWords":
        from mazeart.books.extras.model import ExtraWords

        recipe, dividers = self.recipe, [leaf for leaf in self.interior.leaves if leaf.role == "divider"]
        chapters = [(self.entries[leaf.holds[0]].chapter, leaf.number) for leaf in dividers]
        texts = recipe.title or "", recipe.subtitle or "", recipe.author or "", recipe.copyright or ""
        return ExtraWords(*texts, recipe.year, len(self.entries), chapters)

    def _lenders(self, leaf: Leaf) -> list[PlacedPuzzle]:
        """The puzzles whose scenes or whose look a page without one borrows."""
        if leaf.role == "divider":
            return self.entries[leaf.holds.start : leaf.holds.stop][:_LENDERS]
        # Each sort of page starts at other puzzles, so that they do not all show the same cast.
        first = _LENDERS * {"owner": 1, "contents": 2, "certificate": -1, "reverse": leaf.number}.get(leaf.role, 0)
        return [self._usual[(first + step) % len(self._usual)] for step in range(_LENDERS)]

    @cached_property
    def _usual(self) -> list[PlacedPuzzle]:
        """The scenes or the others, whichever are more."""
        scenes = [each for each in self.entries if each.illustration]
        others = [each for each in self.entries if not each.illustration]
        usual = max(scenes, others, key=len)
        # A rule's scene may have no hero.
        return [each for each in usual if not each.maze.rule] or usual

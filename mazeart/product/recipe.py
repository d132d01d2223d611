"""The options that every command has, and the checking of a whole recipe."""

import os
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from pydantic_core import ValidationError
from pydantic_core.core_schema import ValidationInfo

from mazeart.core.assets import Asset, Resolver, typed_path
from mazeart.core.declared import Declared, Parsed
from mazeart.core.errors import InputError, NeedlessOptionError
from mazeart.core.units import plain
from mazeart.core.validation import first_problem
from mazeart.product.guesses import option_meant
from mazeart.product.option import A_FILE, DRAWN, Condition, Seed, in_memory, option, resolver_of, spelt_out, traits
from mazeart.stories import story_names
from mazeart.themes.theme import Theme, find_theme, load_theme, theme_names
from mazeart.words import OptionName, Phrase, quoted
from mazeart.words.languages import dotted

THEMED = (*DRAWN, "tmx", "tmj", "tscn", "ldtk", "tsx", "tsj", "tres")


def _theme(typed: object, info: ValidationInfo) -> str | Asset:
    if isinstance(typed, Asset | Mapping):
        return in_memory(typed, ["tables"], resolver_of(info))
    if (name := plain(typed)) in story_names() and name not in theme_names():
        raise InputError("options.story_as_theme", typed=name, names=theme_names())
    return find_theme(typed, resolver_of(info))


def _changes(typed: object) -> tuple[str, ...]:
    if isinstance(typed, Mapping):
        from mazeart.product.in_memory import as_json

        return tuple(f"{name}={as_json(value)}" for name, value in dotted(typed))
    return tuple(map(str, typed)) if isinstance(typed, list | tuple) else (str(typed),)


ThemeSource = Annotated[
    str | Asset,
    Parsed(
        _theme,
        {"type": "string", "x-file": True, "x-takes": ["tables"], "examples": list(theme_names())},
        with_info=True,
    ),
]
Changes = Annotated[
    tuple[str, ...], Parsed(_changes, {"type": "array", "items": {"type": "string"}, "x-takes": ["tables"]}, dump=list)
]


def named(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that have a value, under their Python names."""
    return {plain(name).replace("-", "_"): value for name, value in options.items() if value is not None}


class Recipe(Declared):
    kind: ClassVar[str]
    formats: ClassVar[tuple[str, ...]]
    """The first is written when no output is named."""
    default_theme: ClassVar[str]
    theme_tables: ClassVar[tuple[str, ...]]
    """Those that this kind is drawn from."""
    theme_options: ClassVar[tuple[str, ...]] = ("theme",)
    """The options that each give a whole theme."""
    seeded: ClassVar[bool] = True
    """Whether the seed changes the result, and so is worth showing."""
    file_options: ClassVar[tuple[str, ...]] = ()
    """The options that name a further file to write."""
    ruled_out: ClassVar[Mapping[Condition, Collection[str]]] = {}
    """The options that `check` refuses under each condition, beyond the clashes that they declare."""

    seed: Seed = option(
        0,
        "A number or a word. The same seed gives the same result.",
        group="General",
        metavar="SEED",
        common=True,
    )
    theme: ThemeSource | None = option(
        None,
        "A built-in theme (see `mazeart themes`) or your own .toml file.",
        group="General",
        metavar="NAME|FILE",
        formats=THEMED,
        redraw=True,
        common=True,
    )
    set: Changes = option(
        (),
        "Change one theme key, such as palette.ink=navy or tiles.wall=teal. Repeatable.",
        group="General",
        metavar="KEY=VALUE",
        formats=THEMED,
        redraw=True,
    )

    _theme: Theme

    @classmethod
    def parse(cls, options: Mapping[str, Any], resolver: Resolver, theme: Theme | None = None) -> Self:
        """Checks the options and reads their files. Without a seed, one is drawn. `theme` is one already loaded."""
        recipe = cls.read_options({"seed": int.from_bytes(os.urandom(4)) % 1_000_000} | named(options), resolver)
        recipe._theme = theme or recipe.loaded_theme(recipe.set, resolver)
        recipe.check()
        return recipe

    @classmethod
    def read_options(cls, options: Mapping[str, Any], resolver: Resolver) -> Self:
        """Each option checked alone."""
        for name in options:
            if name not in cls.model_fields:
                meant, typed = option_meant(name, cls.model_fields), OptionName(quoted(name)[1:-1])
                code = "options.unknown" if meant else "options.unknown_and_unlike"
                raise InputError(code, name, kind=cls.kind, name=typed, nearest=OptionName(meant))
        try:
            return cls.model_validate(options, context={"resolver": resolver})
        except ValidationError as error:
            name, problem = first_problem(error)
            raise problem.at(OptionName(name)) if name else problem from None

    def loaded_theme(self, changes: Sequence[str], resolver: Resolver) -> Theme:
        return load_theme(self.theme or self.default_theme, changes, resolver)

    def implied_changes(self, theme: Theme) -> tuple[str, ...]:
        """What choosing its theme anew for saved JSON stands for, in the words of --set."""
        return ()

    @property
    def has_own_theme(self) -> bool:
        """Whether its theme is anything but a built-in one, and so has to be saved."""
        return isinstance(self.theme, Asset) or any(self.given(name) for name in ("set", *self.theme_options[1:]))

    @property
    def look(self) -> Theme:
        """The theme, loaded, with --set applied."""
        return self._theme

    def given(self, name: str) -> bool:
        """Whether the user asked for this option. A flag that is off, or an empty list, was not asked for."""
        value = getattr(self, name)
        is_empty = value is False or (isinstance(value, tuple) and not value)
        return name in self.model_fields_set and not is_empty

    def holds(self, condition: Condition) -> bool:
        name, *values = spelt_out(condition)
        if not values:
            return self.given(name)
        value = getattr(self, name, None)
        return (A_FILE if isinstance(value, Asset) else str(value)) in values

    def _asked(self) -> list[str]:
        return [name for name in self.model_fields if self.given(name)]

    def shaping(self, *also: str) -> dict[str, Any]:
        """The options asked for that decide the structure, and `also` these."""
        fields = self.model_fields
        return {name: getattr(self, name) for name in self._asked() if name in also or not traits(fields[name]).redraw}

    def check(self) -> None:
        """Refuses options that contradict each other or pass a limit. Overrides call this one too."""
        for name in self._asked():
            own = traits(self.model_fields[name])
            for reason, conditions in own.clashes.items():
                for other, *values in map(spelt_out, filter(self.holds, conditions)):
                    second = OptionName(other, str(getattr(self, other)) if values else "")
                    raise NeedlessOptionError(
                        "options.clash", name, other, first=OptionName(name), second=second, reason=Phrase(reason)
                    )
            # An option for a further file may wait in saved JSON, so it is checked with the outputs.
            if own.needs not in self.file_options:
                self._check_need(name)

    def _check_need(self, name: str) -> None:
        own = traits(self.model_fields[name])
        if own.needs and not self.holds(own.needs):
            other, *values = spelt_out(own.needs)
            needed = [OptionName(other, value) for value in values or [""]]
            raise NeedlessOptionError(own.unmet, name, name=OptionName(name), needed=needed)

    def implied_when_saved(self, error: InputError) -> dict[str, Any]:
        """For a saved recipe that is now refused: the options that the version which saved it took for granted."""
        return {}

    def formats_for(self, name: str) -> Collection[str]:
        """The formats that an option changes. Overridden where that depends on other options."""
        return traits(self.model_fields[name]).formats or self.formats

    def must_show(self, formats: Collection[str], among: Collection[str] | None = None) -> list[str]:
        """The options that have to change one of these outputs.

        JSON stores any option. When drawing saved JSON, only those `among` the ones just asked for count.
        """
        return [name for name in self._asked() if "json" not in formats and (among is None or name in among)]

    def idle_options(self, formats: Collection[str], among: Collection[str] | None = None) -> list[str]:
        """The options asked for that would change none of these outputs."""
        idle = [name for name in self.must_show(formats, among) if {*formats}.isdisjoint(self.formats_for(name))]
        # Black on white with nothing else is just what text is.
        return [name for name in idle if (name, self.theme) != ("theme", "plain")]

    def check_outputs(self, formats: Collection[str], among: Collection[str] | None = None) -> None:
        """Refuses an option that would do nothing."""
        for name in self.idle_options(formats, among):
            asked, useful = [*dict.fromkeys(formats)], [each for each in self.formats if each in self.formats_for(name)]
            raise NeedlessOptionError("options.idle", name, name=OptionName(name), formats=asked, useful=useful)
        for name in self.must_show(formats, among):
            self._check_need(name)
            if name == "set" and not any(plain(change).partition(".")[0] in self.theme_tables for change in self.set):
                raise NeedlessOptionError("options.idle_keys", "set", kind=self.kind, tables=self.theme_tables)

    def output_notes(self, formats: Collection[str]) -> list[Phrase]:
        """Which of these outputs are not as asked."""
        return []

    @property
    def usual_format(self) -> str:
        """What the command writes when no output is named."""
        return self.formats[0]

    @classmethod
    def format_of(cls, typed: str) -> str:
        format = plain(typed).removeprefix(".")
        format = "jpg" if format == "jpeg" else format
        if format not in cls.formats:
            raise InputError("options.unknown_format", kind=cls.kind, typed=typed, formats=cls.formats)
        return format

    @classmethod
    def format_of_file(cls, name: str) -> str:
        if "." not in name:
            raise InputError("options.no_extension", file=name, format=cls.formats[0])
        return cls.format_of(name[name.rindex(".") :])

    @staticmethod
    def seed_in_name(seed: int | str) -> str:
        """A seed as part of a file's name."""
        name = re.sub(r"[^\w -]+", "_", str(seed))[:60]
        # To Windows, nul.svg is a device.
        return name + "_" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", name) else name

    @classmethod
    def unnamed_output(cls, seed: str, format: str | None = None) -> str:
        return f"{cls.kind}{f'-{seed}' if cls.seeded else ''}.{format or cls.formats[0]}"

    def output_options(self) -> list[str]:
        """The options asked for that name a further file to write."""
        return [name for name in self.file_options if self.given(name)]

    def extra_outputs(self) -> list[Path]:
        return [typed_path(getattr(self, name)) for name in self.output_options()]

    def saved(self) -> dict[str, Any]:
        """The options asked for, as they could be typed again."""
        kept = {name for name in self._asked() if not traits(self.model_fields[name]).in_structure}
        return self.dump(kept - {*self.file_options})

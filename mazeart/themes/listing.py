"""Themes as text: the list of them, and one as commented TOML to start from."""

import json
import textwrap

from mazeart.themes.theme import FORMAT, SECTIONS, Theme, built_in_tables, theme_names


def descriptions() -> dict[str, str]:
    return {name: built_in_tables(name)["description"] for name in theme_names()}


def toml_value(value: object) -> str:
    # JSON writes strings, numbers, booleans and lists as TOML does.
    return json.dumps(value, ensure_ascii=False)


def commented_toml(theme: Theme) -> str:
    """Every key, with its meaning. The text loads as the same theme."""
    tables = theme.tables()
    lines = ["# A mazeart theme. Use it with --theme FILE.toml.", f"format = {FORMAT}"]
    for table, section in SECTIONS.items():
        lines += ["", *_comment(section.__doc__), f"[{table}]"]
        for key, field in section.model_fields.items():
            value = tables.get(table, {}).get(key, field.default)
            lines += [
                *_comment(field.description),
                f"# {key} =" if value is None else f"{key} = {toml_value(value)}",
            ]
    return "\n".join(lines) + "\n"


def _comment(text: str | None) -> list[str]:
    return textwrap.wrap(" ".join((text or "").split()), 100, initial_indent="# ", subsequent_indent="# ")

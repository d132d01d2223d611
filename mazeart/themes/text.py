from mazeart.themes.values import File, Section, key


class TextLook(Section):
    """Lettering on every printed output."""

    font: File = key("", "Your own .ttf or .otf file. Characters that it lacks come from the built-in fonts.")

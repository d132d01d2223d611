"""How big a job may be. Each limit is checked before the work starts."""

from dataclasses import dataclass

from mazeart.errors import InputError


@dataclass(eq=False)
class Limit:
    """The HTTP service lowers `most` in its own workers."""

    most: int
    unit: str

    def check(self, amount: float, subject: str, cure: str) -> None:
        if amount > self.most:
            raise InputError(f"{subject} needs {amount:,.0f} {self.unit} and the limit is {self.most:,}; {cure}.")


SQUARE_CELLS = Limit(25_000_000, "cells")
PIXELS = Limit(500_000_000, "pixels")
PAGES = Limit(2_000, "pages")
SQUARES = Limit(2_000, "squares")
PAGE_SIDE = Limit(5_000, "mm a side")
TEXT_LENGTH = Limit(500, "characters")
JOBS = Limit(100_000, "jobs")
FILE_BYTES = Limit(100_000_000, "bytes")
TEXT_FILE_BYTES = Limit(5_000_000, "bytes")
SAVED_BYTES = Limit(300_000_000, "bytes")
PICTURE_PIXELS = Limit(80_000_000, "pixels")

# Without --dpi, a PNG stays below this.
EVERYDAY_PIXELS = 100_000_000

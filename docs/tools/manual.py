"""The manual's pages, with the code and the pictures in them."""

import io
import re
import shlex
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from mazeart import cli

ROOT = Path(__file__).parents[2]
EXAMPLES, IMAGES = ROOT / "examples", ROOT / "docs" / "images"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


class Step(NamedTuple):
    """One command line, or one block of Python."""

    language: str
    code: str

    def writes(self, name: str) -> bool:
        """Whether it writes a file of this name, with any extension. An atlas is named after its level."""
        stem = re.escape(name.removesuffix(".tiles"))
        return bool(re.search(rf'(-o |--cover |save\("){stem}\.\w', self.code))

    def run(self) -> None:
        if self.language == "python":
            exec(self.code, {})
            return
        program, *words = shlex.split(self.code, comments=True)
        words, target = (words[:-2], words[-1]) if words[-2:-1] == [">"] else (words, None)
        stdout, stderr = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True), io.StringIO()
        with redirect_stdout(stdout), redirect_stderr(stderr):
            assert (program, cli.run(words)) == ("mazeart", 0), f"{self.code}\n{stderr.getvalue()}"
        if target:
            Path(target).write_bytes(stdout.buffer.getvalue())


def blocks(page: Path) -> list[tuple[str, str]]:
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def steps(page: Path) -> Iterator[Step]:
    """All but the lines that install and test, which CI runs itself."""
    for language, code in blocks(page):
        if language == "python":
            yield Step(language, code)
        elif language == "sh":
            yield from (Step(language, line) for line in code.replace("\\\n", " ").splitlines() if ".venv" not in line)


def pictures(page: Path) -> dict[str, float]:
    """The name of each of its pictures, and the share of the text's width that it takes."""
    found = re.findall(r'images/([a-z0-9.-]+)\.(?:png|jpg)(?:" width="([\d.]+)%)?', page.read_text("utf-8"))
    return {name: float(per_cent or 100) / 100 for name, per_cent in found}

"""Start-up is most of an everyday run, so a run imports only the libraries that it uses."""

import subprocess
import sys

import pytest

SELDOM = {"pydantic", "rich", "svgwrite", "pypdf", "pypdfium2", "chardet", "budoux", "markdown_it", "fastapi"}


@pytest.mark.parametrize(
    ("line", "unused"),
    [
        ("maze -o a.pdf", {"shapely", "PIL"}),
        ("maze --story farm --age 5 -o a.pdf", set()),
        ("book --count 2 -o a.pdf", {"shapely", "PIL"}),
        ("tilemap -o a.png", {"shapely", "uharfbuzz"}),
        ("board --squares 10 -o a.pdf", set()),
    ],
)
def test_an_everyday_run_imports_little(folder, line, unused):
    code = "import sys; from mazeart.cli import run; assert not run(sys.argv[1:]); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code, *line.split()], capture_output=True, check=True, text=True)
    assert "numpy" in modules.stdout.split()
    assert (SELDOM | unused).isdisjoint(modules.stdout.split())

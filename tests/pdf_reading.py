"""A PDF as poppler and qpdf see it."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from support import output_of

MM = 25.4 / 72


def boxes(pdf):
    """For each page, its boxes as left, bottom, right and top in millimetres."""
    pages = {}
    listing = output_of("pdfinfo", "-box", "-f", 1, "-l", 9999, "-", data=pdf).decode()
    for number, name, sides in re.findall(r"Page +(\d+) (\w+)Box: +(.*)", listing):
        pages.setdefault(number, {})[name] = [float(side) * MM for side in sides.split()]
    return list(pages.values())


def fonts(pdf):
    """Each font's name, and whether it is embedded."""
    rows = [line.split() for line in output_of("pdffonts", "-", data=pdf).decode().splitlines()[2:]]
    return {row[0]: row[-5] == "yes" for row in rows}


def expanded(pdf):
    """The file with its streams decompressed. qpdf fails on a damaged one."""
    with TemporaryDirectory() as folder:
        (Path(folder) / "a.pdf").write_bytes(pdf)
        return output_of("qpdf", "--qdf", "--normalize-content=n", Path(folder) / "a.pdf", "-")


def colours(pdf):
    """Every colour set, as (operator, levels)."""
    found = re.findall(rb"(?<![\w./])((?:[\d.]+ +){1,4})(rg|RG|g|G|k|K)\s", expanded(pdf))
    return {(operator.decode().lower(), tuple(map(float, levels.split()))) for levels, operator in found}


def pages(pdf, dpi, mode="RGB"):
    with TemporaryDirectory() as folder:
        output_of("pdftoppm", "-r", dpi, "-", Path(folder) / "page", data=pdf)
        return [np.asarray(Image.open(path).convert(mode)) for path in sorted(Path(folder).iterdir())]


def margins(page, dpi):
    """The clear paper at the left, top, right and bottom of a grey page, in millimetres."""
    rows, columns = np.nonzero(page < 250)
    dots = columns.min(), rows.min(), page.shape[1] - 1 - columns.max(), page.shape[0] - 1 - rows.max()
    return np.array(dots) * 25.4 / dpi


def identifier(pdf):
    """Both halves of the file's /ID."""
    with TemporaryDirectory() as folder:
        (Path(folder) / "a.pdf").write_bytes(pdf)
        trailer = output_of("qpdf", "--show-object=trailer", Path(folder) / "a.pdf")
    return re.search(rb"/ID \[ (\S+) (\S+) \]", trailer).groups()

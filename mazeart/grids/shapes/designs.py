"""The named shapes."""

from typing import NamedTuple


class Design(NamedTuple):
    aliases: str
    drawing: str


DESIGNS = {"heart": Design("ハート", "❤"), "star": Design("星", "⭐")}

"""The page that says how a board plays."""

from collections.abc import Sequence

from mazeart.art.scenery.horizons import draw_horizon
from mazeart.boards.draw.theming import paints_of
from mazeart.boards.extras.charts import length_chart, seat_chart
from mazeart.boards.extras.heat_map import heat_map
from mazeart.boards.extras.stationery import Stationery, columns, rows
from mazeart.boards.game.analysis import Analysis
from mazeart.boards.game.track import Track
from mazeart.boards.game.wording import dice_words, finish_words, players_words, time_phrase
from mazeart.boards.layout.model import BoardLayout
from mazeart.core.units import Box
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Frame, Group, Item, Page, in_layers
from mazeart.drawing.text.fonts import HEAVIEST
from mazeart.drawing.text.lettering import LEAST_TYPE
from mazeart.drawing.text.shaping import width_of
from mazeart.themes.theme import Theme
from mazeart.words import Phrase


def draw_report(
    track: Track,
    layout: BoardLayout,
    analysis: Analysis,
    theme: Theme,
    frame: Frame,
    *,
    title: str,
    lang: str,
    basis: Sequence[Phrase] = (),
) -> Page:
    """`basis` is what the figures assume."""
    desk = Stationery(frame, theme, lang, "report")
    u, gap = desk.unit, 4 * desk.unit
    height = desk.area.height / u
    head, figures, body = rows(desk.area, (33, 22, height - 63), gap)
    assumed: list[Item] = []
    if basis:
        strip, body = rows(body, (8, body.height / u - 12), gap)
        words = desk.facts(*(phrase.worded(lang) for phrase in basis))
        assumed = [*desk.card(strip), desk.note(words, *strip.centre, strip.width - 6 * u)]
    if desk.wide:
        side, board = columns(body, (2, 3), gap)
        lengths, seats = rows(side, (4, 3), gap) if track.rules.players > 1 else (side, None)
    else:
        board, below = rows(body, (5, 3), gap)
        lengths, seats = columns(below, (4, 3), gap) if track.rules.players > 1 else (below, None)
    layers = {
        "ground": _sky(desk, head.top + 0.72 * head.height),
        "title": _heading(desk, head, track, title),
        "figures": _figures(desk, figures, track, analysis) + assumed,
        "game-length": length_chart(desk, lengths, analysis),
        "seats": seat_chart(desk, seats, analysis.seat_wins) if seats else [],
        "landings": heat_map(desk, board, track, layout, analysis.landing),
    }
    return Page(frame, in_layers(layers), desk.look.background, ".report")


def _sky(desk: Stationery, skyline: float) -> list[Item]:
    if desk.look.horizon == "none":
        return []
    look, bleed = desk.look, desk.frame.bleed
    horizon = draw_horizon(look.horizon, paints_of(look), look.sky, bleed._replace(bottom=skyline), "report")
    return [Group(horizon, clip=Path.rectangle(bleed))]


def _heading(desk: Stationery, box: Box, track: Track, title: str) -> list[Item]:
    rules, lang = track.rules, desk.lang
    icons, middle = desk.flanked(box, 28, desk.unit, 4 * desk.unit)
    banner, line = rows(middle, (3, 1), desk.unit)
    squares = desk.say("report.squares", n=track.goal)
    facts = [squares, players_words(rules.players, lang), dice_words(rules, lang), finish_words(rules, lang)]
    # The first two give way on a small page, where the charts show them anyway.
    ems = 0.95 * line.width / LEAST_TYPE
    while len(facts) > 2 and width_of(desk.facts(*facts), desk.instruction_face) > ems:
        del facts[0]
    return [*icons, *desk.title(title, banner), *desk.label(desk.facts(*facts), line)]


def _figures(desk: Stationery, box: Box, track: Track, analysis: Analysis) -> list[Item]:
    seconds = track.rules.turn_seconds
    figures = [
        (time_phrase(analysis.minutes), "report.to_first"),
        (time_phrase(analysis.minutes_to_last), "report.to_last"),
        (Phrase("report.turns", n=round(analysis.mean_turns, 1)), "report.on_average"),
        (Phrase("play.time.seconds", n=int(seconds) if seconds % 1 == 0 else round(seconds, 3)), "report.for_a_turn"),
    ]
    if track.rules.players == 1:
        median = Phrase("report.turns", n=analysis.median_turns)
        figures[:2] = [(figures[0][0], "report.to_finish"), (median, "report.median")]
    u = desk.unit
    items: list[Item] = []
    for (figure, meaning), tile in zip(figures, columns(box, (1, 1, 1, 1), 4 * u), strict=True):
        # The number is set large, and the rest of its phrase small.
        amount, room = desk.number(figure.values["n"], ","), tile.width - 3 * u
        unit = figure.worded(desk.lang).replace(amount, "", 1).strip()
        after = desk.width(unit, 4.4 * u) + 1.4 * u
        size = min(10 * u, (tile.width - 5 * u - after) / desk.width(amount, 1, HEAVIEST))
        x, y = tile.centre[0] + (desk.width(amount, size, HEAVIEST) - after) / 2, tile.top + 0.38 * tile.height
        items += [
            *desk.card(tile),
            desk.text(amount, x, y, size, desk.accent, anchor="end", weight=HEAVIEST),
            desk.text(unit, x + 1.4 * u, y + 0.36 * (size - 4.4 * u), 4.4 * u, anchor="start"),
            desk.note(desk.say(meaning), tile.centre[0], tile.bottom - 4.8 * u, room),
        ]
    return items

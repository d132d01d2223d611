"""A road one tile wide that never touches itself: it keeps to every second row and column."""

from mazeart.boards.layout.floors import Gait

GAIT = Gait(stride=2, straightness=0.5, pulls=(3.0, 5.0), cover=0.075, leeway=1.3, fullest=1.0, most_turns=0.32)

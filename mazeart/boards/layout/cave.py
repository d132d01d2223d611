"""A free self-avoiding walk. Where it doubles back beside itself, it opens into chambers."""

from mazeart.boards.layout.floors import Gait

GAIT = Gait(stride=1, straightness=0.1, pulls=(1.5, 2.0, 3.5), cover=0.12, leeway=2.2, fullest=0.8, most_turns=1.0)

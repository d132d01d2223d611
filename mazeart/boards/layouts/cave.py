"""A free self-avoiding walk. Where it doubles back beside itself, it opens into chambers."""

from mazeart.boards.layouts.floors import Gait

GAIT = Gait(stride=1, straightness=0.1, pull=1.25, fullest=0.8, most_turns=1.0)

"""A user's SVG as pixels. No count foresees all that a filter or a pattern can cost, so it is drawn in a process of
its own, which can be stopped.
"""

import json
import os
import subprocess
import sys
from functools import lru_cache

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.drawing.svg_checking import checked_svg

_MEMORY = 3 << 30
_UNREADABLE, _KILLED = 3, -9
# Where the processor's time can be limited, a busy machine may take this many times as long by the clock.
_PATIENCE = 4 if sys.platform == "linux" else 1
_PROGRAM = f"""
import json, sys
sys.path, seconds, options = json.load(sys.stdin)
import resvg_py
if sys.platform == "linux":
    import resource
    for kind, most in ((resource.RLIMIT_AS, {_MEMORY}), (resource.RLIMIT_CPU, seconds)):
        if resource.getrlimit(kind)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(kind, (most, most))
try:
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(**options))
except ValueError:
    sys.exit({_UNREADABLE})
"""
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


@lru_cache(maxsize=8)
def svg_as_png(asset: Asset, side: int | None) -> bytes:
    """With its longer side `side` pixels, or else at its own size."""
    text = checked_svg(asset.name, asset.data, side)
    options: dict[str, object] = {"svg_string": text, "width": side, "height": side, "dpi": 96}
    # No name can be found beneath the null device.
    options |= {"skip_system_fonts": True, "resources_dir": os.devnull}
    if "<text" in text:
        from mazeart.drawing.text.fonts import font_paths

        options |= {"font_files": list(map(str, font_paths()))}
        options |= {f"{family}_family": "Noto Sans" for family in _FAMILIES}
    seconds = limits.SVG_SECONDS.most
    too_slow = InputError("pictures.svg_too_slow", file=asset.name, seconds=seconds)
    try:
        done = subprocess.run(
            [sys.executable, "-I", "-S", "-c", _PROGRAM],
            input=json.dumps([list(map(str, sys.path)), seconds, options]).encode(),
            capture_output=True,
            timeout=_PATIENCE * seconds,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise too_slow from None
    if done.returncode == _KILLED:
        raise too_slow
    if b"ModuleNotFoundError" in done.stderr:
        raise ModuleNotFoundError("resvg_py")
    if done.returncode:
        is_broken = done.returncode == _UNREADABLE
        raise InputError("pictures.svg_broken" if is_broken else "pictures.svg_too_heavy", file=asset.name)
    return done.stdout

"""Working through a large array a few rows at a time."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

_BAND = 1 << 17


def bands(field: NDArray[np.generic], weight: int = 1) -> Iterator[slice]:
    """Runs of rows small enough for numpy's temporaries to stay in the cache. `weight` is the values a place."""
    rows = max(1, _BAND // (field.shape[1] * weight))
    return (slice(top, top + rows) for top in range(0, len(field), rows))

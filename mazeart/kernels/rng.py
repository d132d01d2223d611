"""The project's own random numbers, so that no library or platform changes what a seed gives."""

from hashlib import blake2b
from typing import Final, TypeVar

from librt.strings import BytesWriter, write_i32_le
from mypy_extensions import i32, i64

T = TypeVar("T")

# Multiply-with-carry. MULTIPLIER * 2**32 - 1 is a safe prime, which gives a period near 2**62.
MULTIPLIER: Final = 2083801278
LOW_BITS: Final = 0xFFFFFFFF
SIGN_BIT: Final = 0x80000000


class Rng:
    """One stream of a seed. Structure and decoration draw from streams with different names."""

    def __init__(self, seed: int | str, stream: str) -> None:
        digest = blake2b(f"{seed}/{stream}".encode("utf-8", "surrogatepass"), digest_size=8).digest()
        self.state: i64 = (int.from_bytes(digest, "big") >> 2) | 1

    def bits(self) -> i64:
        """32 random bits."""
        state = MULTIPLIER * (self.state & LOW_BITS) + (self.state >> 32)
        self.state = state
        return (state ^ (state >> 32)) & LOW_BITS

    def below(self, count: i64) -> i64:
        """A whole number from 0 to `count` - 1, for counts up to 2**31."""
        return (self.bits() * count) >> 32

    def random(self) -> float:
        return float(self.bits()) / 4294967296.0

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def choice(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: list[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result

    def block(self, count: i64) -> bytes:
        """`count` draws of 32 bits, little-endian, for `np.frombuffer(block, "<u4")`."""
        data = BytesWriter()
        for _ in range(count):
            write_i32_le(data, i32((self.bits() ^ SIGN_BIT) - SIGN_BIT))
        return data.getvalue()

"""All chance, from the seed alone, exactly as `spec/chance.md` defines it."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import count
from struct import unpack
from typing import Any

from .._base.checks import native, wrong_type
from .._base.errors import ShanghaiError
from .._base.limits import MAX_TEXT
from .._cards.card import Card, Cards


def as_seed(seed: object) -> str:
    seed = native(seed)
    if isinstance(seed, bool) or not isinstance(seed, int | str):
        raise wrong_type("seed", "text or an int", seed)
    if isinstance(seed, int):
        if seed.bit_length() > 2048:
            raise ShanghaiError("A seed that is a number has 2,048 bits at most, the limit.")
        return str(int(seed))
    if len(seed) > MAX_TEXT:
        raise ShanghaiError(f"The seed is over {MAX_TEXT:,} characters, the limit.")
    try:
        return seed.encode().decode()
    except UnicodeEncodeError:
        raise ShanghaiError("The seed isn't valid Unicode text.") from None


def given_or_fresh(seed: object) -> str:
    if seed is not None:
        return as_seed(seed)
    import secrets  # slow to import, and an app that only judges melds never needs it

    return secrets.token_hex(16)


class Stream:
    """The random numbers for one purpose."""

    def __init__(self, seed: str, purpose: str, round: int, index: int = 0) -> None:
        self._words = _words(f"{purpose}/{round}/{index}/", f"/{seed}")

    def below(self, bound: int) -> int:
        fair = 2**32 - 2**32 % bound
        word = next(self._words)
        while word >= fair:
            word = next(self._words)
        return word % bound

    def shuffled(self, cards: Iterable[Card]) -> Cards:
        pile = list(cards)
        for i in range(len(pile) - 1, 0, -1):
            j = self.below(i + 1)
            pile[i], pile[j] = pile[j], pile[i]
        return tuple(pile)


def _words(before: str, after: str) -> Iterator[int]:
    sha256 = _sha256()
    for block in count():
        yield from unpack(">8I", sha256(f"{before}{block}{after}".encode()).digest())


@cache
def _sha256() -> Callable[[bytes], Any]:
    from hashlib import sha256  # it loads OpenSSL, which judging melds never needs

    return sha256

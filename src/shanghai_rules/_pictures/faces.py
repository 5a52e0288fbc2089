"""One card. Its rank and its suit are paths, so it looks the same whatever fonts there are."""

from .._cards.card import Card, Rank, Suit
from .._cards.meld import Place

WIDTH, HEIGHT = 34, 48
RED, _BLACK, _PURPLE = "#c4121f", "#17171c", "#5b21a8"

# Strokes, in a box 8 wide and 12 high. The ten is half as wide again.
_RANKS = {
    "2": "M.4 3.2C.4-1 7.6-1 7.6 3.2C7.6 6 2 8.6 .4 12H8",
    "3": "M.6 0H7.4L3.4 4.8C9.6 4.4 9 12.1 3.9 12.1Q1.2 12.1 .2 10",
    "4": "M6 12V0L0 8.4H8.4",
    "5": "M7.2 0H1.4L.9 5.2C8.8 2.2 10 12.1 3.8 12.1Q1.2 12.1 .2 10.2",
    "6": "M6.2 0Q.2 1.6 .2 8.2A3.8 3.8 0 0 0 7.8 8.2A3.8 3.8 0 0 0 .2 8.2",
    "7": "M.2 0H7.8Q3.6 5.6 2.8 12",
    "8": "M4 5.4A3.1 2.7 0 0 1 4 0A3.1 2.7 0 0 1 4 5.4A3.8 3.3 0 0 0 4 12A3.8 3.3 0 0 0 4 5.4",
    "9": "M1.8 12Q7.8 10.4 7.8 3.8A3.8 3.8 0 0 0 .2 3.8A3.8 3.8 0 0 0 7.8 3.8",
    "10": "M-.6 1.6L1.4 0V12M5.2 3.2A3.2 3.2 0 0 1 11.6 3.2V8.8A3.2 3.2 0 0 1 5.2 8.8Z",
    "J": "M6.8 0V8.7A3.2 3.2 0 0 1 .4 8.9",
    "Q": "M0 4A4 4 0 0 1 8 4V8A4 4 0 0 1 0 8ZM4.6 8.6L8.8 13",
    "K": "M.6 0V12M7.6 0L.6 7.4M3.2 4.9L8 12",
    "A": "M-.4 12L4 0L8.4 12M1.2 8.2H6.8",
}
# Outlines, in a box 20 wide and high, with the origin at its centre.
_SUITS = {
    "C": "M0-10A4.7 4.7 0 0 1 3.7-2.4A4.7 4.7 0 1 1 1.1 3.9Q1.4 8 4 10H-4"
    "Q-1.4 8-1.1 3.9A4.7 4.7 0 1 1-3.7-2.4A4.7 4.7 0 0 1 0-10Z",
    "D": "M0-10.5Q3.6-4.6 8.4 0Q3.6 4.6 0 10.5Q-3.6 4.6-8.4 0Q-3.6-4.6 0-10.5Z",
    "H": "M0 10C-3 5-9.6 1-9.6-4.2C-9.6-10.4-1.6-11 0-4.8C1.6-11 9.6-10.4 9.6-4.2C9.6 1 3 5 0 10Z",
    "S": "M0-10.4C3-5.6 9.4-2.6 9.4 2C9.4 7 3 7.6 1 3.8Q1.4 8 4 10H-4Q-1.4 8-1 3.8"
    "C-3 7.6-9.4 7-9.4 2C-9.4-2.6-3-5.6 0-10.4Z",
}
_STAR = "M0-10L2.9-3.2 10.2-2.6 4.7 2.2 6.4 9.4 0 5.6-6.4 9.4-4.7 2.2-10.2-2.6-2.9-3.2Z"
_CROSS = "M-2.4-2.4L2.4 2.4M2.4-2.4L-2.4 2.4"


def face(card: Card, stands_for: Place | None = None, *, at_fault: bool = False) -> str:
    """A card, with its top left corner at the origin. A wild card is tinted."""
    wild = card.is_joker or stands_for is not None
    drawn = _blank("#efe3ff" if wild else "#fffefa", at_fault)
    if stands_for:
        drawn += _name(card.rank, card.suit, 7) if card.rank else _sign(None, 17, 13, 0.85)
        drawn += (
            '<rect x="2.5" y="26" width="29" height="19.5" rx="3" fill="#fff" stroke="#b79be0"/>'
        )
        drawn += _name(*stands_for, 31)
    elif card.rank:
        drawn += _rank(card.rank, card.suit, 5, 5.5, 1.1) + _sign(card.suit, 20, 33.5, 1.05)
    else:
        drawn += _sign(None, 8, 8.5, 0.4) + _sign(None, 17, 24, 1.15) + _sign(None, 26, 39.5, 0.4)
    if at_fault:  # a cross as well as a colour, which not everyone can tell apart
        drawn += (
            f'<g transform="translate(29 4)"><circle r="6" fill="{RED}" stroke="#fff"/>'
            f'<path d="{_CROSS}" stroke="#fff" stroke-width="1.6"/></g>'
        )
    return drawn


def back() -> str:
    panel = '<rect x="3.5" y="3.5" width="27" height="41" rx="2" fill="#27458f"/>'
    diamond = (
        '<path d="M17 9L27 24 17 39 7 24ZM17 17L22 24 17 31 12 24Z" fill="none" stroke="#b9c8f2"/>'
    )
    return _blank("#fffefa", at_fault=False) + panel + diamond


def _blank(fill: str, at_fault: bool) -> str:
    edge = f'stroke="{RED}" stroke-width="2"' if at_fault else 'stroke="#85858a"'
    return f'<rect x=".5" y=".5" width="33" height="47" rx="4" fill="{fill}" {edge}/>'


def _name(rank: Rank, suit: Suit | None, y: float) -> str:
    """A small rank, and its suit if it has one, centred across the card."""
    rank_width = 10 if rank is Rank.TEN else 7
    x = (WIDTH - rank_width - (12 if suit else 0)) / 2
    drawn = _rank(rank, suit, x, y, 0.82)
    return drawn + _sign(suit, x + rank_width + 7.5, y + 5, 0.52) if suit else drawn


def _rank(rank: Rank, suit: Suit | None, x: float, y: float, scale: float) -> str:
    return (
        f'<path transform="translate({x:g} {y:g}) scale({scale})" d="{_RANKS[rank]}" fill="none" '
        f'stroke="{_ink(suit)}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _sign(suit: Suit | None, x: float, y: float, scale: float) -> str:
    """A suit's sign, or the joker's star."""
    outline, ink = (_SUITS[suit], _ink(suit)) if suit else (_STAR, _PURPLE)
    return f'<path transform="translate({x:g} {y:g}) scale({scale})" d="{outline}" fill="{ink}"/>'


def _ink(suit: Suit | None) -> str:
    return RED if suit in (Suit.DIAMONDS, Suit.HEARTS) else _BLACK

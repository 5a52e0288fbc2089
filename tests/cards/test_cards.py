import copy
import itertools
import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shanghai_rules as sh


def read(text):
    return " ".join(map(str, sh.parse_cards(text)))


def test_the_faces_are_in_order():
    assert list(sh.CARDS) == sorted(set(sh.CARDS))
    assert [str(sh.CARDS[at]) for at in (0, 12, 13, 51, 52)] == ["2C", "AC", "2D", "AS", "JK"]


def test_a_card_and_the_joker():
    ten, joker = sh.parse_cards("10S JK")
    assert (ten.rank, ten.suit, ten.is_joker, ten.symbol, str(ten)) == (
        "10",
        "S",
        False,
        "10♠",
        "10S",
    )
    assert (joker.rank, joker.suit, joker.is_joker, joker.symbol) == (None, None, True, "JK")


@pytest.mark.parametrize("card", sh.CARDS, ids=str)
def test_every_face_reads_back_and_has_one_identity(card):
    assert sh.parse_card(str(card)) is sh.parse_card(card.symbol.lower()) is card
    assert sh.Card(card.rank, card.suit) is pickle.loads(pickle.dumps(card)) is copy.deepcopy(card)


def test_a_card_is_immutable_and_is_no_number():
    card = sh.CARDS[0]
    with pytest.raises(AttributeError):
        card.rank = "A"
    with pytest.raises(TypeError):
        json.dumps(card)
    with pytest.raises(TypeError):
        assert card < 3
    assert card != 0


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("", ""),
        (" ,; ", ""),
        ("7h 8H qS", "7H 8H QS"),
        ("7H,8H;9H-10H\r\nJH\tQH\u00a0KH", "7H 8H 9H 10H JH QH KH"),
        ("7H - 8H – 9H", "7H 8H 9H"),
        ("10d Td 0d", "10D 10D 10D"),
        ("A♠ A♥ A♦ A♣ A♤ A♡ A♢ A♧", "AS AH AD AC AS AH AD AC"),
        ("A♠\ufe0f K♥\ufe0f Q❤\ufe0f", "AS KH QH"),
        ("7♥8♥9♥JK", "7H 8H 9H JK"),
        ("H7 SA HJ d10 CT ♠K", "7H AS JH 10D 10C KS"),
        ("♥7♥8♥9", "7H 8H 9H"),
        ("🂡 🂫 🂭 🂮 🂲🃊🃛", "AS JS QS KS 2H 10D JC"),
        ("queen of hearts, Ten of Clubs 2 of spades", "QH 10C 2S"),
        ("ace_of_spades king-of-diamonds", "AS KD"),
        ("JK jk joker Joker * 🃏", "JK JK JK JK JK JK"),
        ("4-5-6-7♦", "4D 5D 6D 7D"),
        ("10-j-q-k-As 8-8-8h", "10S JS QS KS AS 8H 8H 8H"),
        ("4-5-6 of hearts", "4H 5H 6H"),
        ("\ufeff7H", "7H"),
        ("7 ♥ 10 H q s", "7H 10H QS"),
        ("7H 2 jokers, three Jokers 1 joker", "7H JK JK JK JK JK JK"),
        ("Jkr", "JK"),
        ("7h8h9h 10sjsjk H7H8", "7H 8H 9H 10S JS JK 7H 8H"),
        ("7-8-9-10 hearts 2-3-4 ♠", "7H 8H 9H 10H 2S 3S 4S"),
        ("7, 8, 9 of clubs 5 6 7 ♥ A,2,3 of spades", "7C 8C 9C 5H 6H 7H AS 2S 3S"),
        ("[7H, 8H]", "7H 8H"),
        ("""('7H', "8H") (<9H>, <JK>)""", "7H 8H 9H JK"),
        ("7H 8H.", "7H 8H"),
        ("7H and 8H + 9H & 10H", "7H 8H 9H 10H"),
        ("\u200e7\u200fH \u202a8♥\u202c \u20669H\u2069", "7H 8H 9H"),
        ("７Ｈ，８Ｈ", "7H 8H"),
        (
            "4S-9S-KD 4S-9D 3H-4H 4H-3H KS-AS AD-2D 7C-7C",
            "4S 9S KD 4S 9D 3H 4H 4H 3H KS AS AD 2D 7C 7C",
        ),
        ("- 3H\n- 6H", "3H 6H"),
        ("7H * 9H,*,(*) *", "7H JK 9H JK JK JK"),
        ("JK AS 2S Jk As 2s jk, as 2s ks jk as", "JK AS 2S JK AS 2S JK AS 2S KS JK AS"),
        ("a of hearts, a s, A hearts, A 2 3 of clubs", "AH AS AH AC 2C 3C"),
        ("7s Ks ts king spades", "7S KS 10S KS"),
    ],
)
def test_notations(text, cards):
    assert read(text) == cards


@pytest.mark.parametrize(
    ("token", "advice"),
    [
        ("1H", "AH for the ace, or 10H"),
        ("11S", "JS, QS"),
        ("J", "JK for a joker"),
        ("7", "as in 7H"),
        ("6-9♠", "6S 9S for two cards"),
        ("A-2-3-4", "give each card a suit, as in AH"),
        ("k-k-jk", "give each card a suit, as in KH"),
        ("🂬", "knight"),
        ("🂠", "write a rank"),
        ("7X", "write a rank"),
        ("7HS", "write a rank"),
        ("ſa", "write a rank"),
        *[(word, "each card with its suit") for word in ("kings", "Aces", "tens", "twos", "sixes")],
        ("jack-queen-kings", "write a rank"),
        ("jokers", "how many"),
        ("JK(9H)", "without the card that it stands for"),
        ("JK [9♥]", "without the card that it stands for"),
        ("3-6", "every rank of a run"),
        ("to", "write a rank"),
        ("7h8", "write a rank"),
    ],
)
def test_what_could_mean_two_things_is_refused_by_name(token, advice):
    with pytest.raises(sh.CardError) as caught:
        sh.parse_cards(f"2C {token} 3C")
    assert f'"{token}"' in str(caught.value)
    assert advice in str(caught.value)


@pytest.mark.parametrize(
    "text", ["3H..6H", "3H ... 6H", "3H…6H", "3H->6H", "3H>6H", "3H/6H", "2 joker"]
)
def test_what_may_be_a_range_or_a_choice_is_refused(text):
    with pytest.raises(sh.CardError):
        sh.parse_cards(text)


@pytest.mark.parametrize(
    ("texts", "advice"),
    [
        ("3H-6H 9C | 6♥ – 3♥ | ten of clubs-KC | KH-3H | AH-KH | 2H-AH | 3H-6H-", "every rank"),
        ("*7H 8H 9H* | **7H** | 7H*2 | 7H*9H | * 7H 8H | 7H\n * 8H | 7H **", "leave out the star"),
        ("5h 6h jk as 7h 8h | 7♥ JK (JK as 8♥) | 5h 2c as 7h | joker as 7H", "write AS"),
        ("a heart | A spade | a 7 8 9 of hearts | a king of clubs | a joker", 'leave out "a"'),
    ],
)
def test_what_reads_as_cards_but_may_mean_others_is_refused(texts, advice):
    for text in texts.split(" | "):
        with pytest.raises(sh.CardError, match=advice):
            sh.parse_cards(text)


def test_ranks_and_ends_compare_in_their_order():
    assert sorted(sh.Rank) == list(sh.Rank)
    assert "9" < sh.Rank.TEN <= sh.Rank.TEN < "J" < sh.Rank.ACE >= sh.Rank.KING
    assert sh.End.LOW < sh.End.HIGH
    with pytest.raises(TypeError):
        assert sh.Rank.TEN < "Z"


def test_a_bad_token_is_shown_short_and_inert():
    with pytest.raises(sh.CardError, match=r'"\\x1b\[2Jx{36}\.\.\."'):
        sh.parse_cards("\x1b[2J" + "x" * 5000)


@pytest.mark.parametrize("text", ["", "7H 8H"])
def test_parse_card_wants_just_one(text):
    with pytest.raises(sh.CardError, match="one card"):
        sh.parse_card(text)


def test_the_limits():
    assert len(sh.parse_cards("7H " * 400)) == 400
    assert sh.parse_cards(" " * 10_000) == ()
    with pytest.raises(sh.CardError, match="400 cards"):
        sh.parse_cards("7H " * 401)
    with pytest.raises(sh.CardError, match="10,000 characters"):
        sh.parse_cards(" " * 10_001)
    with pytest.raises(sh.CardError, match="400 cards"):
        sh.validate_meld(itertools.repeat("7H"), sh.MAY_I)


def test_cards_may_be_given_as_any_iterable_of_cards_and_text():
    given = iter([sh.parse_card("7H"), "7d", "seven of spades"])
    assert sh.Meld("set", given) == sh.Meld("set", "7D 7H 7S")


@pytest.mark.parametrize("cards", [7, None, [7], [None], b"7H"])
def test_what_is_not_cards_is_a_type_error(cards):
    with pytest.raises(TypeError):
        sh.validate_meld(cards, sh.MAY_I)


PIECES = [
    *"0123456789AJQKTCDHS♠♡*-,; 🂡🂬\U0001f0e5\ufe0f",
    " of ",
    "hearts",
    "joker",
    "ten",
    *"[]<>.\u200e",
]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_fuzzed_text_is_cards_or_a_card_error(text):
    try:
        cards = read(text)
    except sh.CardError as error:
        cards = "" if str(error).isprintable() else None
    assert read(cards) == cards


def test_the_bad_card_is_blamed_and_not_the_bracket_before_it():
    with pytest.raises(sh.CardError, match='read "X"'):
        sh.parse_cards("<5C>, X")

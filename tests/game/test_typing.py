"""What players type. Every legal action can be typed, and nothing is guessed at."""

import random
import re
from itertools import islice

import pytest
from hypothesis import given, settings

import shanghai_rules as sh
from shanghai_rules._game.judging.legality import ACTION_TYPES
from shanghai_rules._typed.writing import as_typed, what_can_be_typed
from tests.support.play import made_up, whole_game
from tests.support.seeded import position
from tests.support.strategies import any_rules, busy_position, rngs

HOUSE = sh.FAMILY.replace(
    {
        "melds.wild_twos": True,
        "play.joker_swap": "runs-and-sets",
        "play.swapped_joker": "kept",
        "play.new_melds": True,
        "play.shanghai_calls": True,
    }
)
MOVING = HOUSE.replace({"play.swap_who": "down", "play.swapped_joker": "relaid"})
TABLE = [(0, "5H JK 7H 8H"), (1, sh.Meld("set", "9C 9D JK 2S")), (2, "10H JH QH KH")]


def seen(rules, hand, *actions, seat=0, **facts):
    state = position(rules, [hand, "3C 3D", "4C 4D", "6C 6D"], **facts)
    for action in actions:
        state = sh.apply(state, action)
    return sh.view(state, seat)


def buying(rules, seat=1):
    return seen(rules, "5H", sh.DrawStock(0), seat=seat, discards="9D")


DRAW, BUY = seen(sh.MAY_I, "5H KS", discards="9D"), buying(sh.MAY_I)
UP = seen(sh.MAY_I, "7H 8H 9H JK KS KD KC QS QD", round=2, phase="play")
DOWN, MOVE = (
    seen(rules, "4H 6H 9H JK JK KS 3S", phase="play", table=TABLE) for rules in (HOUSE, MOVING)
)
CALL, LATER_CALL = (
    seen(HOUSE, "9H 4H 3S", sh.Discard(0, card), seat=seat, phase="play", table=TABLE)
    for card, seat in (("9H", 1), ("4H", 2))
)
OVER = seen(sh.TEN_ROUND, "KS", sh.Discard(0, "KS"), phase="play")
OVER = seen(sh.TEN_ROUND, "KS", sh.Discard(0, "KS"), phase="play", seat=OVER.to_act)
CONTRACT = sh.LayDown(0, [sh.Meld("run", "7H 8H 9H JK"), sh.Meld("set", "KS KD KC")])
VIEWS = [DRAW, BUY, UP, DOWN, MOVE, CALL, LATER_CALL, OVER]

SAID = [
    (
        DRAW,
        sh.DrawStock(0),
        "draw | /DRAW! | *draw* | **draw** one | draw a card | take from the deck | stock",
    ),
    (
        DRAW,
        sh.DrawDiscard(0),
        "take | I'll take it | grab it | pick-up | take the 9♦ | draw the discard",
    ),
    (BUY, sh.Buy(1), "may i | May I? | buy | yes | buy the nine | may I have it, please"),
    (BUY, sh.Pass(1), "pass | no thanks | n | ｐａｓｓ"),
    (buying(sh.MAY_I, 2), sh.Buy(2), "may i"),
    (UP, CONTRACT, "lay 7h 8h 9h jk, ks kd kc | lay 7h 8h 9h jk ks kd kc"),
    (UP, CONTRACT, "lay 7h,8h,9h,jk,ks,kd,kc | meld (K♠K♦K♣) (7♥️8♥️9♥️🃏) | down * 9h 8h 7h/kskdkc"),
    (UP, CONTRACT, "lay down a book of ks kd kc and a run: 7-8-9h joker."),
    (UP, CONTRACT, "**lay 7h 8h 9h jk, ks kd kc** | *lay 7h 8h 9h jk, ks kd kc*"),
    (UP, CONTRACT, "lay **7h 8h 9h jk**, **ks kd kc** | lay:\n* 7h 8h 9h jk\n* ks kd kc"),
    (UP, CONTRACT, "lay -> 7h 8h 9h * - ks kd kc"),
    (UP, sh.Discard(0, "QS"), "discard qs | Throw away the queen of spades. | discard\u200b Q♠"),
    (UP, sh.Discard(0, "7H"), "discard 7 | drop a seven | discard my 7"),
    (DOWN, sh.LayOff(0, "4H", 0, end="low"), "add 4h to 1 | add 4h | lay off 4h #1 | put 4 on 1"),
    (DOWN, sh.LayOff(0, "9H", 0, end="high"), "add 9h to my run | add 9h -> meld 1"),
    (DOWN, sh.LayOff(0, "9H", 1), "add 9h to the set | play 9h on set 2 | add 9 2"),
    (DOWN, sh.LayOff(0, "JK", 2, end="low"), "add jk 3 left | add joker to the low end of 3"),
    (DOWN, sh.LayMeld(0, sh.Meld("set", "KS JK JK")), "lay set ks jk jk"),
    (DOWN, sh.SwapJoker(0, "6H", 0, at=1), "swap 6h | swap 6h with 1 | swap 6h for the wild card"),
    (DOWN, sh.SwapJoker(0, "6H", 0, at=1), "replace the joker in 1 with 6h | swap 6h in 1 at 2"),
    (DOWN, sh.SwapJoker(0, "9H", 1, at=2), "swap 9h for 2s | swap 9h for the 2 in 2"),
    (
        MOVE,
        sh.SwapJoker(0, "6H", 0, at=1, onto=2, end="high"),
        "swap 6h in 1 onto 3 high | swap 6h into 1, and move the joker to the top of 3",
    ),
    (DOWN, sh.Discard(0, "9H", shanghai=True), "discard 9h and call Shanghai! | shanghai 9h"),
    (CALL, sh.CallShanghai(1, 1), "shanghai on 2 | call 2 | Shanghai! Add the 9♥ to the set"),
    (LATER_CALL, sh.CallShanghai(2, 0, end="low"), "shanghai | yes"),
    (OVER, sh.Deal(OVER.seat), "deal | next hand | yes"),
]


@pytest.mark.parametrize(("view", "action", "texts"), SAID, ids=[each[2][:20] for each in SAID])
def test_the_ways_to_say_it(view, action, texts):
    assert {sh.parse_action(text, view) for text in texts.split(" | ")} == {action}


def reads_back(view, most=30):
    """The types of the legal actions, each of which was typed and read back."""
    legal = sh.legal_actions(view)
    actions = [action for kind in ACTION_TYPES for action in islice(legal.of(kind), most)]
    for action in actions:
        assert sh.parse_action(as_typed(action, view), view) == action
    verbs = {as_typed(action, view).split()[0] for action in actions}
    assert {pattern.split()[0] for pattern in what_can_be_typed(view)} == verbs
    return set(map(type, actions))


@settings(max_examples=25)
@given(any_rules, rngs)
def test_every_legal_action_can_be_typed_and_reads_back_as_itself(rules, rng):
    for _ in range(5):
        state = busy_position(rules, rng, rng.choice([1, 2, 6, 9, 12, 14]))
        for _ in range(4):
            if not state.is_over:
                reads_back(sh.view(state, state.to_act), most=12)
                state = sh.apply(state, rng.choice(list(islice(sh.legal_actions(state), 40))))


def test_that_holds_for_every_type_of_action_and_for_twin_wild_cards():
    table = [(0, sh.Meld("set", "9C 9D JK JK 2S")), (1, sh.Meld("run", "2H 3H 4H 2H"))]
    twins = seen(HOUSE, "9H 5H AH 2C 2D KS", phase="play", table=table)
    assert set().union(*map(reads_back, [DRAW, BUY, UP, DOWN, MOVE, CALL, OVER, twins])) == set(
        ACTION_TYPES
    )


@pytest.mark.parametrize(
    ("view", "text", "choices"),
    [
        *[
            (DRAW, text, "draw | take")
            for text in ("take a card", "take one", "pick card", "pick", "draw it", "take top card")
        ],
        (UP, "discard qs?", "discard qs"),
        (BUY, "buy?", "may i"),
        (DOWN, "play 4h", "discard 4h | add 4h to 1"),
        (DRAW, "9d", "take"),
        (UP, "discard q", "discard qd | discard qs"),
        (UP, "discard a spade", "discard qs | discard ks"),
        (UP, "qs", "discard qs"),
        (UP, "lay 9h 7h 8h jk, ks kd kc", "lay kc kd ks, jk 7h 8h 9h | lay kc kd ks, 7h 8h 9h jk"),
        (UP, "lay down", "lay kc kd ks, jk 7h 8h 9h | lay kc kd ks, 7h 8h 9h jk"),
        (DOWN, "add 9h", "add 9h to 1 | add 9h to 2 | add 9h to 3"),
        (DOWN, "add jk to 1", "add jk to 1 low | add jk to 1 high"),
        (DOWN, "4h", "discard 4h | add 4h to 1"),
        (DOWN, "swap 9h", "swap 9h for 2s in 2 | swap 9h for jk in 2"),
        (DOWN, "swap the joker in 1", "swap 6h in 1"),
        (
            MOVE,
            "swap 6h",
            "swap 6h in 1 onto 2 | swap 6h in 1 onto 3 low | swap 6h in 1 onto 3 high",
        ),
        (CALL, "shanghai", "shanghai on 1 | shanghai on 2 | shanghai on 3"),
    ],
)
def test_text_that_could_mean_two_things_gets_choices_to_type_back(view, text, choices):
    with pytest.raises(sh.ShanghaiError, match=r"could mean|If you mean") as error:
        sh.parse_action(text, view)
    offered = re.findall('"(.+?)"', str(error.value))
    assert sorted(offered) == sorted(choices.split(" | "))
    assert len({sh.parse_action(each, view) for each in offered}) == len(offered)


def test_the_ace_of_spades_can_be_typed_after_a_joker():
    view = seen(HOUSE, "JK AS 2S 3S 4S 9D", phase="play", table=TABLE[:1])
    reads_back(view, most=200)
    assert sh.parse_action("lay set jk AS 2s", view).meld == sh.Meld("set", "JK AS 2S")


def test_the_meld_that_an_action_names_is_the_one_to_type():
    action = sh.LayOff(0, "9H", 1)
    assert str(action) == "lay off 9♥ on meld 2"
    assert sh.parse_action(str(action), DOWN) == action


def test_one_natural_card_may_be_either_kind():
    view = seen(HOUSE.replace({"melds.min_run": 3}), "KS JK JK 3S", phase="play", table=TABLE)
    with pytest.raises(sh.ShanghaiError, match='"lay set ks jk jk" or "lay run jk ks jk"'):
        sh.parse_action("lay jk ks jk", view)


@pytest.mark.parametrize(
    ("view", "text", "message"),
    [
        (DRAW, "hello\x1b", 'Can\'t read "hello\\x1b". You can type "draw" or "take".'),
        (BUY, " ", 'You can type "may i" or "pass".'),
        (BUY, "no, may i", 'You can type "may i" or "pass".'),
        (UP, "yes", 'You can type "lay CARDS, CARDS" or "discard CARD".'),
        (MOVE, "add 4h to bo", '"add CARD to MELD", "swap CARD in MELD onto MELD", "discard CARD"'),
        (buying(sh.MAY_I, 0), "hello", "It isn't your move."),
        (buying(sh.MAY_I, None), "pass", "a spectator can't act"),
        (DRAW, "take 8d", "the discard is the 9♦"),
        (DRAW, "draw " * 3000, "10,000"),
        (UP, "discard j", "Your hand has no J."),
        (UP, "discard qs qd", "one card at a time"),
        (UP, "discard 1h", "write AH for the ace, or 10H for the ten"),
        *[(UP, f"lay 7h{to}9h jk, ks kd kc", "every rank of a run") for to in ("-", " – ")],
        *[(UP, f"lay 7h{to}9h jk, ks kd kc", "Can't read") for to in ("..", "…", "->", "~")],
        (UP, "lay seven of hearts-nine of hearts jk, ks kd kc", "every rank of a run"),
        (UP, "lay 7h jk=8h 9h, ks kd kc", "Can't read"),
        (UP, "lay 7h jk as 8h 9h, ks kd kc", "leave out what the wild card stands for"),
        (UP, "lay *7h 8h 9h*, ks kd kc", "leave out the star"),
        *[(BUY, text, 'You can type "may i"') for text in ("can i discard?", "may i discard 9d")],
        (UP, "lay 7h 8h ks 9h jk kd kc", "commas"),
        (DOWN, "lay ks jk, 3s jk", "one meld at a time"),
        (DOWN, "add ks", "No meld on the table takes that card."),
        (DOWN, "add 9h to set 1", "Meld 1 is 5♥ JK 7♥ 8♥, which isn't a set."),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_text_that_is_no_action_says_why(view, text, message):
    with pytest.raises(sh.ShanghaiError, match=re.escape(message)) as error:
        sh.parse_action(text, view)
    assert not isinstance(error.value, sh.IllegalAction)


@pytest.mark.parametrize(
    ("view", "text", "code"),
    [
        (DRAW, "discard 5h", "turn.phase"),
        (DRAW, "lay 5h ks", "turn.phase"),
        (BUY, "take", "turn.phase"),
        (buying(sh.MAY_I, 2), "pass", "turn.player"),
        (buying(sh.MAY_I, 3), "may i", "buy.own-discard"),
        (UP, "discard 2h", "hand.holds"),
        (UP, "lay 7h 8h 9h 2c, ks kd kc", "hand.holds"),
        (UP, "lay 7h 8h 9h qs, ks kd kc", "meld.shape"),
        (UP, "lay ks kd kc", "contract.shape"),
        (UP, "add 7h to 1", "turn.down"),
        (DOWN, "add ks to 1", "lay-off.fit"),
        (DOWN, "swap 6h in 1 onto 3", "swap.onward"),
        (DOWN, "swap 6h for 2s in 1", "swap.fit"),
    ],
)
def test_what_is_understood_but_illegal_raises_the_usual_violation(view, text, code):
    with pytest.raises(sh.IllegalAction) as error:
        sh.parse_action(text, view)
    assert [each.code for each in error.value.violations] == [code]


@pytest.mark.parametrize("text", ["add 4h to 0", "add 4h to 4", "swap 6h in 1 onto 4"])
def test_a_missing_meld_is_called_by_the_number_that_was_typed(text):
    with pytest.raises(sh.IllegalAction, match=f"no meld {text[-1]} on the table"):
        sh.parse_action(text, MOVE)


def test_a_typed_action_is_refused_for_the_same_reason_as_the_action():
    rng = random.Random(0)
    for state, _, _ in whole_game(sh.MAY_I)[::9]:
        view, action = sh.view(state, state.to_act), made_up(state, rng)
        if isinstance(action, sh.LayOff | sh.Discard) and action.player == view.seat:
            refusals = [each.code for each in sh.validate_action(view, action).violations]
            if refusals and refusals != ["lay-off.end"] and getattr(action, "target", 0) >= 0:
                with pytest.raises(sh.IllegalAction, match=refusals[0]):
                    sh.parse_action(as_typed(action, view), view)


def test_the_tables_own_words():
    words = {"set": "Trío", "run": "big snake", "buy": "¡Mine!", "lay_off": "sticking"}
    rules = HOUSE.replace({f"words.{key}": word for key, word in words.items()})
    view = seen(rules, "9H KS JK JK 3S", phase="play", table=TABLE)
    assert sh.parse_action("stick 9h on my big snake", view).target == 0
    assert as_typed(sh.parse_action("lay TRÍO ks jk jk", view), view) == "lay trío ks jk jk"
    assert what_can_be_typed(buying(rules)) == ["mine", "pass"]
    assert sh.parse_action("Mine!", buying(rules)) == sh.parse_action("buy", buying(rules))
    view = seen(sh.FAMILY, "4H KS 3S", phase="play", table=TABLE[:1])
    assert sh.parse_action("rummy 4h", view) == sh.LayOff(0, "4H", 0, end="low")


@pytest.mark.parametrize("word", ["pass", "take", "discard", "run", "down", "jk", "2", "?", "low"])
def test_no_word_of_a_table_puts_a_move_out_of_reach(word):
    rules = HOUSE.replace({f"words.{key}": word for key in ("set", "buy", "lay_off")})
    reads_back(buying(rules))
    reads_back(seen(rules, "5H", discards="9D"))
    reads_back(seen(rules, "6H KS JK JK 3S", phase="play", table=TABLE), most=4)


def test_jumbled_words_give_a_legal_action_or_an_error_for_a_player():
    rng = random.Random(0)
    texts = [text.split() for _, _, texts in SAID for text in texts.split(" | ")]
    words = [word for text in texts for word in text] + ["0", "²", "٣", "9" * 5000, "\ud800", "at"]
    for _ in range(2000):
        view, text = rng.choice(VIEWS), list(rng.choice(texts))
        for _ in range(rng.randint(0, 3)):
            at = rng.randint(0, len(text))
            text[at : at + rng.randint(0, 2)] = rng.sample(words, rng.randint(0, 1))
        try:
            action = sh.parse_action(" ".join(text), view)
        except sh.ShanghaiError as error:
            said = str(error)
        else:
            said = as_typed(action, view)
            assert action in sh.legal_actions(view) or action in sh.claims(view, view.seat)
        assert said.isprintable()
        assert "from 0" not in said


@pytest.mark.parametrize("arguments", [(None, DRAW), ("draw", sh.new_game(sh.MAY_I, 3))])
def test_a_wrong_type(arguments):
    with pytest.raises(TypeError, match=r"text must be a str|view must be a View"):
        sh.parse_action(*arguments)


def test_a_is_the_ace_only_where_it_is_no_article():
    seen = sh.view(position(sh.FAMILY, ["5H 9S AS", "2C", "3C"], phase="play"), 0)
    for text in ("discard a", "discard a of spades", "discard an ace"):
        assert sh.parse_action(text, seen) == sh.Discard(0, "AS")
    assert sh.parse_action("discard a heart", seen) == sh.Discard(0, "5H")
    with pytest.raises(sh.ShanghaiError, match='"discard 5h", "discard 9s" or "discard as"'):
        sh.parse_action("discard a card", seen)
    with pytest.raises(sh.ShanghaiError, match="Your hand has no club"):
        sh.parse_action("discard a club", seen)

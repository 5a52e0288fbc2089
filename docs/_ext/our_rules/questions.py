"""Each option as a question for a player. The option's declaration gives the allowed answers.

A blank such as {a run} is filled with the table's own word.
"""

from typing import NamedTuple


class Question(NamedTuple):
    text: str
    hint: str = ""
    # A label for each value of a choice, and for any number that needs a label.
    answers: dict = {}  # noqa: RUF012


VARIANTS = {
    "ten-round": ("Ten-round", "Ten rounds, with three buys to last the whole game."),
    "may-i": ("May I?", "Seven rounds. You ask “May I?” for a discard, and may call “Shanghai!”."),
    "family": ("Family", "Seven rounds. You score what you meld, and the highest total wins."),
}

# The labels of an answer that differs by the kind of meld.
KINDS = {"set": "In {a set}", "run": "In {a run}"}

COMMON = {
    "name": Question("What do you call your rules?", "This heads your rulebook and your sheet."),
    "deal.max_players": Question("How many can play, at most?"),
    "deal.decks": Question(
        "How many decks do you use?",
        answers={"auto": "2, or 3 from six players, or 4 from nine"},
    ),
    "contracts": Question(
        "What must you lay down in each {round}?",
        "{A set} is cards of one rank, and {a run} is cards of one suit in order. "
        "Write “2 sets”, or “1 set of 4 and 1 run of 7”. For a choice, write “2 sets or 1 run of "
        "7”. A “pure run” has no wild card, and a “pure set” also has no suit twice.",
    ),
    "deal.cards": Question("How many cards is each player dealt?"),
    "melds.ace": Question(
        "Where can an ace go in {a run}?",
        answers={
            "high": "High only: J-Q-K-A",
            "either": "High or low: J-Q-K-A or A-2-3-4",
            "low": "Low only: A-2-3-4",
            "around": "Anywhere, even round the corner: Q-K-A-2",
        },
    ),
    "melds.wild_twos": Question("Are twos wild, like jokers?"),
    "melds.wild_cards": Question(
        "Are any other cards wild?",
        "Write “threes”, “red aces” or “JH JS”. Leave this empty if there are none.",
        {"none": "No others"},
    ),
    "melds.wild_limit": Question(
        "How many wild cards can {a set} or {a run} have?",
        answers={
            "none": "None",
            "one": "Just one",
            "minority": "Fewer than half its cards",
            "half": "Up to half its cards",
            "two-naturals": "All but two of its cards",
            "one-natural": "All but one of its cards",
            "any": "Any number, even all",
        },
    ),
    "play.joker_swap": Question(
        "Can you take a joker from the table, by giving the card that it stands for?",
        answers={
            "never": "No",
            "runs": "Yes, from {a run}",
            "runs-and-sets": "Yes, from {a run} or {a set}",
            "run-ends": "Only from the end of {a run}",
        },
    ),
    "buying.limit": Question(
        "How many {buys} does each player get?",
        "{A buy} is taking a discard out of turn. Leave this empty for no limit.",
        {"unlimited": "No limit"},
    ),
    "buying.per": Question(
        "How long must those {buys} last?",
        answers={
            "game": "The whole game",
            "round": "One {round}, and then you get new ones",
            "carried": "One {round}, but you keep any that you don't use",
        },
    ),
    "buying.penalty": Question("How many extra cards do you draw with {a buy}?"),
    "ending.last_card": Question(
        "How do you play your last card, to go out?",
        answers={
            "either": "Meld it or discard it",
            "discard": "Discard it",
            "meld": "Meld it, with no discard",
            "all-at-once": "Lay the whole hand at once",
        },
    ),
    "scoring.method": Question(
        "What do you score?",
        answers={
            "penalty": "The cards left in your hand, and the lowest total wins",
            "melded": "The cards that you melded, and the highest total wins",
        },
    ),
    "scoring.values": Question("How many points is each card worth?"),
}

_THE_DEAL = {
    "deal.min_players": Question("How many players do you need, at least?"),
    "deal.jokers_per_deck": Question("How many jokers come with each deck?"),
    "deal.jokers": Question(
        "Or do you use a fixed number of jokers, however many decks there are?",
        answers={"per-deck": "No, they come with each deck"},
    ),
    "deal.first_dealer": Question(
        "Who deals first?",
        answers={
            "high-card": "Whoever draws the highest card",
            "first-seat": "Whoever is in the first seat",
            "low-card": "Whoever draws the lowest card",
        },
    ),
    "deal.next_dealer": Question(
        "Who deals the next {round}?",
        answers={"left": "The player on the dealer's left", "went-out": "Whoever went out"},
    ),
    "deal.perfect_cut_bonus": Question(
        "How many points is a perfect cut worth?",
        "That is cutting off exactly the cards for the deal. Put 0 if you don't play this.",
    ),
    "deal.cutter": Question(
        "Who cuts for those points?",
        answers={"dealer": "The dealer", "right": "The player on the dealer's right"},
    ),
}

_MELDS = {
    "melds.min_set": Question("How many cards are in the smallest {set}?"),
    "melds.min_run": Question("How many cards are in the shortest {run}?"),
    "melds.max_run": Question(
        "How many cards can {a run} have, at most?", answers={"unlimited": "As many as will fit"}
    ),
    "melds.wild_gap": Question(
        "Must wild cards in {a run} be kept apart? By how many other cards?",
        answers={0: "No, they can be side by side"},
    ),
    "melds.distinct_suits": Question("Must the cards of {a set} all be of different suits?"),
    "melds.natural_twos": Question(
        "If twos or other cards are wild, can such a card still count as itself?",
        answers={
            "in-place": "Yes, in its own place in {a run}, or in {a set} of its rank",
            "in-sets": "Only in {a set} of its rank",
            "never": "No, it is always wild",
        },
    ),
    "melds.limits_on_lay_offs": Question(
        "Do your limits on wild cards and suits still hold when you add to a meld on the table?"
    ),
    "melds.full_at": Question(
        "At how many cards is a meld full, so that nobody can add to it?",
        "Leave this empty for no limit.",
        {"unlimited": "No limit"},
    ),
}

_LAYING_DOWN = {
    "lay_down.exact_size": Question("Must you lay down just the contract, and not a card more?"),
    "lay_down.same_rank_sets": Question("Can you lay down two {sets} of the same rank?"),
    "lay_down.consecutive_runs": Question(
        "Can you lay down two {runs} of a suit that follow on, such as 3-4-5-6 and 7-8-9-10?"
    ),
    "lay_down.run_gap": Question(
        "Must two {runs} of a suit have a gap between them? Of how many cards?",
        "A gap overrules the answer above.",
        {0: "No gap is needed", 13: "They can't be of the same suit"},
    ),
    "play.same_turn": Question("Can you add to melds in the same turn that you lay down?"),
    "play.new_melds": Question("Once you are down, can you start new melds?"),
    "play.take_discard_when_down": Question(
        "Once you are down, can you still take the discard in your turn?"
    ),
}

_SWAPS = {
    "play.swap_who": Question(
        "If jokers can be taken from the table, who can take one?",
        answers={
            "down": "Only a player who is down",
            "not-down": "Only a player who isn't down yet",
            "anyone": "Anyone",
        },
    ),
    "play.swapped_joker": Question(
        "Where does that joker go?",
        answers={
            "kept": "Into your hand",
            "relaid": "Straight onto another meld",
            "slides": "To an end of the same {run}",
        },
    ),
    "play.swap_twos": Question("Can a wild two, or any other wild card, be taken in the same way?"),
}

_DISCARDS = {
    "play.discard_wilds": Question(
        "Can you discard a wild card?", "If not, you still can when all your cards are wild."
    ),
    "buying.free_discard": Question(
        "In your own turn, can you take the discard without using {a buy}?",
        "If not, it is free only in the first turn of {a round}. After that you are asked first, "
        "and buy it like anyone else.",
    ),
    "buying.window": Question(
        "When are the others asked whether they want to buy?",
        answers={
            "before-draw": "Before the next player draws",
            "after-draw": "After the next player has drawn",
        },
    ),
    "buying.own_discard": Question("Can you buy back your own discard?"),
    "buying.uncovered": Question(
        "Once a discard is bought, can the card under it be had too?",
        "If you ask after the draw, this also covers the card under a discard that was drawn.",
    ),
    "buying.when_down": Question("Can you still buy once you are down?"),
    "play.shanghai_calls": Question(
        "Can you call “Shanghai!” when someone discards a card that fits a meld?"
    ),
}

_ENDINGS = {
    "scoring.one_turn_bonus": Question(
        "What is the bonus for laying down and going out in one turn?", "Put 0 for no bonus."
    ),
    "scoring.one_turn_clean_bonus": Question(
        "What is the bonus for doing that with no wild card?",
        "Leave this empty if it is the same.",
        {"none": "The same"},
    ),
    "scoring.low_ace": Question(
        "If you score what you meld, what is the ace in A-2-3-4 worth?",
        "Leave this empty if it is the same as any ace.",
        {None: "The same"},
    ),
    "scoring.down_players_subtract": Question(
        "If you score what you meld, does a player who is down lose points for cards left in hand?"
    ),
    "ending.reshuffles": Question(
        "How many times in {a round} can the discards be shuffled to make a new stock?",
        "Leave this empty for no limit.",
        {"unlimited": "No limit"},
    ),
    "ending.turn_limit": Question("After how many turns do you end {a round} that nobody has won?"),
}

_WORDS = {
    "words.set": Question("What do you call cards of one rank?", "Such as set, book or trio."),
    "words.run": Question(
        "What do you call cards of one suit in order?", "Such as run, straight or sequence."
    ),
    "words.buy": Question(
        "What do you call taking a discard out of turn?", "Such as buy, or May I?"
    ),
    "words.round": Question("What do you call one deal, played out?", "Such as round or hand."),
    "words.lay_off": Question(
        "What do you call adding a card to a meld?", "Such as laying off, or hitting."
    ),
}

# The rarer questions, which the page folds away under these headings.
FOLDED = {
    "Players, jokers and the deal": _THE_DEAL,
    "{Sets} and {runs}": _MELDS,
    "Laying down": _LAYING_DOWN,
    "Taking jokers": _SWAPS,
    "Buying and discards": _DISCARDS,
    "Bonuses and long rounds": _ENDINGS,
    "Your table's words": _WORDS,
}

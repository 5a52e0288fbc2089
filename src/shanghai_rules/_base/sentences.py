"""The messages of the card reader and the validators, which the JavaScript package shares.

A blank that starts with `a_` takes a word with its article.
"""

# Arguments
MUST_BE = "{name} must be {wanted}, not {found}."
FAR_TOO_LARGE = "{name} is far too large."
OUT_OF_RANGE = "{name} must be from {low} to {high}, not {number}."
TOO_MANY_ITEMS = "{name} has more than {most} items, the limit."
NO_SUCH_ROUND = "There is no round {round}: {rules} has {rounds}, counted from 1."
OTHER_KIND = 'kind is "{kind}", but the Meld given is a {given}.'
TOO_MANY_READINGS = "These cards have more than {most} readings, the limit. Give a Meld to fix one."
TOO_MANY_STEPS = "These cards need a search of more than {most} steps, the limit."
WHICH_READING = "These cards could be {one} or {other}: give the Meld you mean."
TOO_MANY_GROUPS = "There are {groups} groups, and the contract is {contract}."
NOT_AMONG = "There are too few of the {card} among the cards given."
NO_SUCH_BLANK = "The entry {key} has {blank}, but takes {known}."

# Cards
TEXT_TOO_LONG = "The card text is over {most} characters, the limit."
TOO_MANY_CARDS = "There are more than {most} cards, the limit."
NOT_ONE_CARD = "Expected one card, such as 7H, but {text} has {count}."
UNREADABLE = "Can't read {text}: {advice}."
JUST_THE_JOKER = "write just JK, without the card that it stands for"
NO_KNIGHTS = "that is a knight, which the pack doesn't have; write a jack or a queen, as JH or QH"
COUNT_THE_JOKERS = "say how many, as in 2 jokers"
NO_PLURALS = "write each card with its suit, as in KH KS, or king of spades"
JOKER_OR_JACK = "write JK for a joker, or give the jack its suit, as in JH"
ACE_OR_TEN = "write A{suit} for the ace, or 10{suit} for the ten"
USE_LETTERS = "write the high cards with letters: J{suit}, Q{suit}, K{suit} or A{suit}"
PAIR_OR_RUN = "write {low} {high} for two cards, or every rank of a run, as 6-7-8-9S"
GIVE_A_SUIT = "give it a suit, as in {rank}H"
RANK_AND_SUIT = (
    "write a rank (2 to 10, J, Q, K, A) and a suit (C, D, H, S), as in 10H, or JK for a joker"
)
RANK_OR_COUNT = "the number could be a card or a count, so write every card, with commas between"
NO_HYPHENS = "a hyphen could mean a range, so write every card, with spaces between"
ACE_OR_ARTICLE = 'leave out "a", or write "ace" for the ace'
ACE_OR_AS = "write AS for the ace of spades, or leave out what the wild card stands for"
STAR_OR_JOKER = "leave out the star, or write JK for a joker"

# Melds
TOO_SHORT = "{a_kind} needs at least {minimum} cards, and this has {size}."
TOO_LONG = "Too many cards: this {kind} must have exactly {maximum}, and it has {size}."
TWO_KINDS = "A meld is all one rank ({a_set}) or all one suit ({a_run})."
ONE_RANK = "{a_set} must be all one rank."
ONE_SUIT = "{a_run} must be all one suit."
NO_ANCHOR = "{a_run} needs a natural card that isn't a two."
NO_NATURAL = "A meld needs at least one natural card."
ONE_WILD = "A meld may hold only one {wild}."
FEWER_WILDS = "A meld must hold fewer {wild}s than natural cards."
HALF_WILDS = "A meld may not hold more {wild}s than natural cards."
COPIES = "The pack has only {limit} of the {card}, and this has {held}."
JOKER_COPIES = "The pack has only {jokers}, and this has {held}."
NO_JOKERS = "The pack has no jokers, and this has {held}."
PACK_RUNS_OUT = "The pack hasn't the cards left to make this {a_kind} of {size}."
EACH_SUIT_ONCE = "{a_set} may hold each suit only once, so 4 cards at most."
RUN_GAP = "{a_run} can't skip a rank."
RUN_REPEAT = "{a_run} can't hold the same card twice."
RUN_ORDER = "{a_run} must go from low to high, with no gap."
RUN_LENGTH = "{a_run} can't be longer than {longest} cards."
ACE_HIGH = "Aces are high only: in {a_run}, an ace goes above the king, never below the two."
ACE_LOW = "Aces are low only: in {a_run}, an ace goes below the two, never above the king."
ACE_EITHER = "An ace is high or low, not both: {a_run} can't turn the corner, K-A-2."
BELOW_THREE = "{a_run} can't reach below the three."

# Lay-downs
CONTRACT_EXACTLY = "{round} {number} needs {contract} (exactly), and no other meld."
CONTRACT_OR_LONGER = "{round} {number} needs {contract} (or longer), and no other meld."
SAME_RANK = "A lay-down may not have two {sets} of the same rank."
SAME_SUIT = "A lay-down may not have two {runs} of one suit."
RUNS_TOO_CLOSE = "Two {runs} of one suit in a lay-down need {ranks} between them."
CONSECUTIVE_RUNS = (
    "Two {runs} of one suit may not follow straight on from each other in a lay-down. "
    "They must overlap or leave a gap."
)

# Lay-offs
NO_FIT = "The {card} doesn't fit the {kind} {meld}."
NO_FIT_AT_END = "The {card} doesn't fit the {end} end of the {kind} {meld}."
FULL = "That {kind} is full: it takes no more once it has {cards}."
BOTH_ENDS = "The {card} fits both ends: choose {ends}."
NO_ENDS = "{a_set} has no low or high end."

# Scores
RANK_COPIES = "The pack has only {limit} cards of the rank {rank}, and this has {held}."
NOT_A_MELD = "{cards} isn't a meld, so give its cards one by one. {why}"
SAY_LOW_ACES = "The cards don't settle how many aces began a run: give low_aces, or the melds."
SAY_DOWN = "The cards don't settle whether the player is down: give down, or the melds."
NOT_CLEAN = "A player who melded a joker isn't clean."
STILL_HOLDS = "A player who still holds {cards} didn't lay down and go out in one turn."
NEVER_LAID_DOWN = "A player who isn't down didn't lay down and go out in one turn."
MELDED_WHILE_UP = "A player who isn't down can't have melded under these rules."

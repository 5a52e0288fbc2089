"""A bot that searches over `sample_state`: python examples/search_bot.py [GAMES].

When the greedy bot would buy, this one guesses at the hidden cards, plays each guess to the end of
the round with the buy and without, and takes the way that scores better. Otherwise it plays as the
greedy bot does.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor

import shanghai_rules as sh

GUESSES = 6


def lead_after(state: sh.State, seat: int, rng: random.Random) -> int:
    """How much better than the others the seat does in this round, if greedy bots finish it."""
    while state.phase not in ("round-over", "game-over"):
        state = sh.apply(state, sh.bots.greedy(sh.view(state, state.to_act), rng))
    scores = state.results[-1].scores
    lead = scores[seat] * state.players - sum(scores)
    return -lead if state.rules.scoring.lowest_wins else lead


def search_bot(view: sh.View, rng: random.Random) -> sh.Action:
    action = sh.bots.greedy(view, rng)
    if not isinstance(action, sh.Buy):
        return action
    seat = action.player
    guesses = [sh.sample_state(view, rng.getrandbits(64)) for _ in range(GUESSES)]

    def value(choice: sh.Action) -> int:
        return sum(lead_after(sh.apply(guess, choice), seat, rng) for guess in guesses)

    choices: list[sh.Action] = [action, sh.Pass(seat)]
    return max(choices, key=value)


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    bots = [search_bot, sh.bots.greedy, sh.bots.greedy]
    with ProcessPoolExecutor() as pool:
        wins = sh.simulate(sh.MAY_I, 3, games, bots=bots, executor=pool).wins[0]
    print(f"It won {wins.value:.0%} of {games} games, give or take {wins.margin:.0%}. Even is 33%.")

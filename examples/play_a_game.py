"""A whole game, from the deal to the winner: python examples/play_a_game.py."""

import random
import sys

import shanghai_rules as sh

NAMES = ["North", "East", "South", "West"]
# Not every terminal has the suit signs.
SUITS = str.maketrans("♣♦♥♠", "♣♦♥♠" if sys.stdout.encoding.lower().startswith("utf") else "CDHS")

state = sh.new_game(sh.MAY_I, players=len(NAMES))
rng = random.Random()
while (seat := state.to_act) is not None:
    # An app would send this seat its view, and wait for one of its `legal_actions`.
    action = sh.bots.greedy(sh.view(state, seat), rng)
    step = sh.transition(state, action)
    for event in step.events(None):
        if isinstance(event, sh.LaidDown | sh.RoundEnded | sh.GameEnded):
            print(sh.describe(event, state, names=NAMES).translate(SUITS))
    state = step.state

for name, total in zip(NAMES, state.totals, strict=True):
    print(f"{name:6}{total:5}")

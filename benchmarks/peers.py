"""Random play in the peers' gin rummy. Each function plays for a while and counts its decisions."""

import random

import pyspiel
import rlcard

_GIN = pyspiel.load_game("gin_rummy")


def open_spiel_in_place(seed, games=25):
    rng, decisions = random.Random(seed), 0
    for _ in range(games):
        state = _GIN.new_initial_state()
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
    return decisions


def open_spiel_child(seed, games=25):
    """It keeps the state before each decision, as we do. Chance is applied in place."""
    rng, decisions = random.Random(seed), 0
    for _ in range(games):
        state = _GIN.new_initial_state()
        while not state.is_terminal():
            action = rng.choice(state.legal_actions())
            if state.is_chance_node():
                state.apply_action(action)
            else:
                state = state.child(action)
                decisions += 1
    return decisions


def rlcard_game(seed, games=10):
    """Its bare game, without the environment that also encodes each observation."""
    rng, decisions = random.Random(seed), 0
    game = rlcard.make("gin-rummy", config={"seed": seed}).game
    for _ in range(games):
        game.init_game()
        while not game.is_over():
            game.step(rng.choice(game.judge.get_legal_actions()))
            decisions += 1
    return decisions

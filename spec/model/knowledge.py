"""What each seat may know."""

from copy import deepcopy


def copy_state(state):
    """Nothing ever changes the rules, so the copy shares them."""
    return {key: value if key == "rules" else deepcopy(value) for key, value in state.items()}


# rule: know.hands
def view(state, seat):
    seen = copy_state(state)
    hands, stock = seen.pop("hands"), seen.pop("stock")
    del seen["seed"]
    return seen | {
        "seat": seat,
        "hand": [] if seat is None else list(hands[seat]),
        "hand_sizes": [len(hand) for hand in hands],
        "stock_size": len(stock),
        "hands": hands if state["phase"] in ("round-over", "game-over") else None,
    }

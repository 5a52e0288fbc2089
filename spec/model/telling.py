"""The events that open and close a step, and what each seat is told.

A *log* is a step's events with every secret: no card is hidden, and `dealt` has all the `hands`.
"""

from .rounds import cutter


def event(type, **keys):
    return {"type": type, **keys}


# rule: event.round
def dealt(state):
    keys = {key: state[key] for key in ("round", "dealer", "perfect_cut")}
    if state["rules"]["deal"]["perfect_cut_bonus"] and cutter(state) != state["dealer"]:
        keys["cutter"] = cutter(state)
    hands = [list(hand) for hand in state["hands"]]
    return event("dealt", hands=hands, card=state["discards"][-1], **keys)


# rule: event.round
def closing_events(state, action_type):
    """The last events of a step of that type, which has led to this state."""
    if state["phase"] == "draw" and action_type != "buy":
        return [event("turn-began", player=state["turn"])]
    if state["phase"] not in ("round-over", "game-over"):
        return []
    log = [event("round-ended", round=state["round"], result=state["results"][-1])]
    if state["is_over"]:
        log.append(event("game-ended", totals=state["totals"], winners=state["winners"]))
    return log


def own_hand(state, seat):
    return [] if seat is None else list(state["hands"][seat])


# rule: event.hidden
def as_seen(next_state, log, seat):
    """What a seat, or a spectator as None, is told of the step that led to `next_state`."""

    def told(entry):
        match entry["type"]:
            case "dealt":
                public = {key: value for key, value in entry.items() if key != "hands"}
                return public | {"hand": own_hand(next_state, seat)}
            case "drew-stock" if seat != entry["player"]:
                return entry | {"card": None}
            case "took-card" if seat not in (entry["player"], entry["giver"]):
                return entry | {"card": None}
        return entry

    return [told(entry) for entry in log]


def opening_events(state, seat):
    """The events of the first deal, for a state from `new_game`."""
    return as_seen(state, [dealt(state), *closing_events(state, "deal")], seat)

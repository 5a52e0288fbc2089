"""A refusal as a sentence. The key of its entry is "refusal.CODE" or "refusal.CODE.CASE"."""

from collections.abc import Mapping
from typing import Any

from .._cards.card import BY_TEXT, JOKER, Cards, Rank
from .._cards.meld import RUN
from .catalogue import Terms
from .scene import Scene

Params = Mapping[str, Any]

MOST_NAMED = 6  # the most cards that a sentence lists; more would be no help
# The sentences of other refusals depend on the cards only by whether there are any.
ABOUT_THE_CARDS = frozenset(["run.ace", "run.sequence", "lay-off.full", "hand.holds"])


def refusal_in_words(scene: Scene, code: str, cards: Cards, params: Params) -> str | None:
    """The sentence, or `None` for a refusal from a later release."""
    case = _case(scene.terms, code, cards, params)
    key = f"refusal.{code}.{case}" if case else f"refusal.{code}"
    if key not in scene.entries:
        return None
    if "to_act" in params:
        if params.get("player") == params["to_act"]:  # someone else acted for that player
            return scene.say(f"{key}.you")
        return scene.by(key, params["to_act"])
    said = scene.say(key, **{**params, **_blanks(scene, code, cards, params)})
    if takes := [BY_TEXT[card] for card in params.get("takes", ())]:
        return f"{said} {scene.say('refusal.lay-off.takes', cards=scene.any_of(takes, 'or'))}"
    return said


def _case(terms: Terms, code: str, cards: Cards, params: Params) -> object:
    """The CASE in the key of this refusal's entry, or `None` if the key has none."""
    match code:
        case "meld.shape":
            return "no-anchor" if params["kind"] == RUN and not cards else params["kind"]
        case "meld.jokers":
            return terms.wild_limits[params.get("kind") == RUN]
        case "meld.copies" if params["card"] == str(JOKER):
            return "jokers" if params["limit"] else "no-jokers"
        case "run.ace":
            shows_an_ace = any(card.is_joker or card.rank is Rank.ACE for card in cards)
            return params["ace"] if shows_an_ace else "corner"
        case "run.sequence" if 0 < len(params.get("missing", ())) <= MOST_NAMED:
            return "missing"
        case "run.sequence" | "swap.onward":
            return params["problem"]
        case "run.wild-gap":
            return "one" if params["gap"] == 1 else None
        case "meld.stated":
            return params["kind"]
        case "contract.run-gap":
            return {1: "one", 13: "banned"}.get(params["gap"])
        case "contract.shape":
            return "exact" if terms.exact[params["round"] - 1] else "or-longer"
        case "lay-off.fit":
            return params["end"]
        case "lay-off.end":
            return "both" if params["ends"] else "set"
        case "swap.allowed":
            return params["joker_swap"]
        case "buy.limit":
            return params["per"] if params["limit"] or params["per"] == "carried" else "none"
        case "turn.phase":
            return params["phase"]
    return None


def _blanks(scene: Scene, code: str, cards: Cards, params: Params) -> dict[str, object]:
    """The values for the blanks that can't be copied straight from `params`."""
    match code:
        case "meld.size" | "meld.pack" | "contract.size" | "meld.jokers":
            return {**scene.kind(params.get("kind"))}
        case "meld.copies" | "lay-off.fit" | "swap.fit" | "shanghai.playable" | "discard.wild":
            return {"card": scene.card(BY_TEXT[params["card"]])}
        case "run.sequence" if params.get("missing"):
            missing = [BY_TEXT[f"{rank}{cards[0].suit}"] for rank in params["missing"]]
            return {"missing": scene.any_of(missing, "and")}
        case "contract.shape":
            number, word = params["round"], scene.words["round"]
            return {"number": number, "round": word, "contract": scene.contract(number)}
        case "lay-off.full":
            full = [at for at, (_, meld) in enumerate(scene.table or ()) if meld.cards == cards]
            return {"target": scene.meld(full[0]) if full else scene.say("meld.that")}
        case "lay-off.target":
            return {"number": params["target"] + 1}
        case "hand.holds":
            return {"cards": scene.row(cards)}
    return {}

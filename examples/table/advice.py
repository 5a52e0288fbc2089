"""Feedback on the cards that a seat has picked, or has put in its trays.

The page tells two copies of a card apart by an id, such as "7H/0" and "7H/1".
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import shanghai_rules as sh

from .readings import choose, readings
from .screen import Json, choices
from .story import refusal

Ids = Sequence[str]
Group = Sequence[str] | sh.Meld
Filled = Sequence[tuple[Ids, int | None]]  # each tray's cards, and the number of the reading chosen
Advised = tuple[Json, list[sh.Action]]  # feedback, and the move that the cards would make


def advice(
    seen: sh.View,
    seat: int,
    names: Sequence[str],
    picked: Ids,
    filled: Filled,
    choice: int | None = None,
    reading: int | None = None,
) -> Json:
    contracts = choices(seen)
    choice = 0 if len(contracts) == 1 else choice
    if not contracts:
        told, wanted = on_new_meld(seen, seat, picked, reading)
    elif choice is None or not 0 <= choice < len(contracts):
        told, wanted = on_picked(seen, picked), []
    else:
        told, wanted = on_trays(seen, seat, picked, filled, choice)
    verdicts = [sh.validate_action(seen, action) for action in wanted]
    if verdicts and not any(verdicts) and sh.legal_actions(seen) and not sh.claims(seen, seat):
        told["note"] = refusal(wanted[0], seen, names)
    return told | {"moves": [sh.to_data(verdict.readings[0]) for verdict in verdicts if verdict]}


@dataclass(frozen=True)
class Layout:
    """What lies in the trays. A whole meld is held as one reading of its cards."""

    seen: sh.View
    choice: int
    groups: tuple[Group, ...]

    def put(self, at: int, group: Group) -> "Layout":
        return replace(self, groups=(*self.groups[:at], group, *self.groups[at + 1 :]))

    @cached_property
    def progress(self) -> tuple[sh.Progress, ...]:
        rules, round = self.seen.rules, self.seen.round
        return sh.contract_progress(self.groups, rules, round, choice=self.choice)

    def takes(self, at: int, group: Group) -> bool:
        """Whether the tray `at` could hold `group` instead, with no harm to it or another tray."""
        before, after = self.progress, self.put(at, group).progress
        if any(after[i].violations and not before[i].violations for i in range(len(after))):
            return False
        gap_narrows = (after[at].needed or 0) < (before[at].needed or 0)
        spoilt = is_spoilt(before[at]) or is_spoilt(after[at])
        return not after[at].violations or (gap_narrows and not spoilt)

    def fits(self, at: int, ids: Ids) -> list[str]:
        """The cards that would bring the tray `at` nearer to a meld, if it held `ids`."""
        layout = self.put(at, codes(ids))
        cards = map(str, layout.progress[at].fits)
        return [card for card in cards if layout.takes(at, [*codes(ids), card])]


def lay_out(seen: sh.View, filled: Filled, choice: int) -> tuple[Layout, list[Json]]:
    """The trays with their chosen readings, and each tray's readings that suit the other trays."""
    layout, offers = Layout(seen, choice, tuple(codes(ids) for ids, _ in filled)), []
    for at, (slot, (ids, chosen)) in enumerate(
        zip(choices(seen)[choice].slots, filled, strict=True)
    ):
        whole = layout.progress[at].needed == 0
        melds = readings(codes(ids), seen.rules, slot.kind) if whole else []
        meld, offer = choose(melds, chosen, partial(layout.takes, at), seen)
        layout = layout.put(at, meld) if meld else layout
        offers.append(offer)
    return layout, offers


def on_trays(seen: sh.View, seat: int, picked: Ids, filled: Filled, choice: int) -> Advised:
    """Feedback for a seat that isn't down, and its lay-down if every tray is whole."""
    count = len(choices(seen)[choice].slots)
    filled = [*filled, *[((), None)] * count][:count]
    layout, offers = lay_out(seen, filled, choice)
    held, progress = [ids for ids, _ in filled], layout.progress
    melds = {at: group for at, group in enumerate(layout.groups) if isinstance(group, sh.Meld)}
    grown = {at: [*ids, *picked] for at, ids in enumerate(held) if picked}
    takers = {at: ids for at, ids in grown.items() if layout.takes(at, codes(ids))}
    # Several picked cards are a meld in the making, so light the cards that fit them.
    growing = takers if len(picked) > 1 else {at: ids for at, ids in enumerate(held) if ids}
    told: Json = {
        "trays": [
            {
                "note": sh.describe(progress[at], seen),
                "spoilt": is_spoilt(progress[at]),
                "takes_picked": at in takers,
                "order": find(melds[at].cards if at in melds else sh.sort_cards(codes(ids)), ids),
                **offers[at],
            }
            for at, ids in enumerate(held)
        ],
        "note": None,
        "fits": [card for at, ids in growing.items() for card in layout.fits(at, ids)],
        "blamed": [each for one in progress for each in blame(one, held)],
    }
    if len(picked) > 1:
        alone = sh.meld_progress(codes(picked), seen.rules)
        trials = [layout.put(at, codes(ids)).progress[at] for at, ids in takers.items()]
        nearest = min(trials, key=lambda trial: trial.needed or 0, default=alone)
        told["note"] = sh.describe(nearest, seen)
        told["blamed"] += [] if takers else blame(alone, [picked])
    return told, [sh.LayDown(seat, list(melds.values()))] if len(melds) == len(held) else []


def on_picked(seen: sh.View, picked: Ids) -> Json:
    """Feedback on the picked cards alone, for a seat that has no trays."""
    progress = sh.meld_progress(codes(picked), seen.rules)
    return {
        "trays": [],
        "note": sh.describe(progress, seen) if len(picked) > 1 else None,
        "fits": [str(card) for card in progress.fits if len(picked) > 1 and card in seen.hand],
        "blamed": list(blame(progress, [picked])),
    }


def on_new_meld(seen: sh.View, seat: int, picked: Ids, chosen: int | None) -> Advised:
    """Feedback for a seat that is down, and the move that lays the picked cards as a meld."""

    def may_lay(meld: sh.Meld) -> bool:
        return bool(sh.validate_action(seen, sh.LayMeld(seat, meld)))

    def completes(card: str) -> bool:
        return any(map(may_lay, readings([*codes(picked), card], seen.rules)))

    told, melds = on_picked(seen, picked), readings(codes(picked), seen.rules)
    meld, offer = choose(melds, chosen, may_lay, seen)
    told |= {"fits": list(filter(completes, told["fits"])), "new_meld": offer}
    # With no reading allowed, one is tried all the same, so that the seat is told the rule.
    tried = [meld] if meld else [] if offer["readings"] else melds[:1]
    return told, [sh.LayMeld(seat, each) for each in tried]


def is_spoilt(progress: sh.Progress) -> bool:
    """Whether there is more wrong than a gap that cards can fill."""
    faults = [each for each in progress.violations if "missing" not in each.params]
    return progress.needed is None or bool(faults)


def blame(progress: sh.Progress, groups: Sequence[Ids]) -> Iterator[str]:
    for violation in progress.violations:
        # Search the violation's own groups first, since a copy elsewhere isn't at fault.
        named = violation.params.get("groups", [violation.params.get("group", 0)])
        order = sorted(range(len(groups)), key=lambda at: at not in named)
        yield from find(violation.cards, [each for at in order for each in groups[at]])


def find(cards: Sequence[sh.Card], ids: Ids) -> list[str]:
    return [ids[at] for at in sh.locate(cards, codes(ids))]


def codes(ids: Ids) -> list[str]:
    return [each.partition("/")[0] for each in ids]


def arranged(seen: sh.View, choice: int | None = None) -> Json:
    """The contract's nearest choice, and the cards for its trays. The seat's choice wins a tie."""
    ways = [sh.arrange(seen.hand, seen.rules, seen.round, choice=each) for each in {choice, None}]
    best = min(ways, key=lambda way: (way.needed, way.choice != choice))
    return {"choice": best.choice, "trays": [list(map(str, group)) for group in best.groups]}

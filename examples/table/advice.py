"""Feedback on the cards that a seat has picked, or has put in its trays.

The page tells two copies of a card apart by an id, such as "7H/0" and "7H/1".
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import shanghai_rules as sh

from .screen import Json, shown, trays

Ids = Sequence[str]
Group = Sequence[str] | sh.Meld
Filled = Sequence[tuple[Ids, int]]  # each tray's cards, and the number of the reading chosen


def advice(seen: sh.View, seat: int, names: Sequence[str], picked: Ids, filled: Filled) -> Json:
    if count := len(trays(seen)):
        told, wanted = on_trays(seen, seat, picked, [*filled, *[((), 0)] * count][:count])
    else:
        told, wanted = on_new_meld(seen, seat, picked)
    verdicts = [sh.validate_action(seen, action) for action in wanted]
    if verdicts and not any(verdicts) and sh.legal_actions(seen):
        told["note"] = sh.describe(verdicts[0].violations[0], seen, names=names, you=seat)
    return told | {"moves": [sh.to_data(verdict.readings[0]) for verdict in verdicts if verdict]}


@dataclass(frozen=True)
class Layout:
    """What lies in the trays. A whole meld is held as one reading of its cards."""

    seen: sh.View
    groups: tuple[Group, ...]

    def put(self, at: int, group: Group) -> "Layout":
        return replace(self, groups=(*self.groups[:at], group, *self.groups[at + 1 :]))

    @cached_property
    def progress(self) -> tuple[sh.Progress, ...]:
        return sh.contract_progress(self.groups, self.seen.rules, self.seen.round)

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


def lay_out(seen: sh.View, filled: Filled) -> tuple[Layout, list[dict[int, sh.Meld]]]:
    """The trays with their chosen readings, and each tray's readings that suit the other trays."""
    layout, offers = Layout(seen, tuple(codes(ids) for ids, _ in filled)), []
    for at, ((kind, _), (ids, choice)) in enumerate(zip(trays(seen), filled, strict=True)):
        whole = layout.progress[at].needed == 0
        readings = sh.validate_meld(codes(ids), seen.rules, kind=kind).readings if whole else ()
        offers.append({n: meld for n, meld in enumerate(readings) if layout.takes(at, meld)})
        if offered := offers[at]:
            layout = layout.put(at, offered.get(choice, offered[min(offered)]))
    return layout, offers


def on_trays(seen: sh.View, seat: int, picked: Ids, filled: Filled) -> tuple[Json, list[sh.Action]]:
    """Feedback for a seat that isn't down, and its lay-down if every tray is whole."""
    layout, offers = lay_out(seen, filled)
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
                "meld": shown(melds[at]) if at in melds else None,
                "readings": {number: shown(meld) for number, meld in offers[at].items()},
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


def on_new_meld(seen: sh.View, seat: int, picked: Ids) -> tuple[Json, list[sh.Action]]:
    """Feedback for a seat that is down, and each way to lay the picked cards as a meld."""

    def ways(*more: sh.Card) -> list[sh.Action]:
        readings = sh.validate_meld([*codes(picked), *more], seen.rules).readings
        return [sh.LayMeld(seat, meld) for meld in readings]

    progress = sh.meld_progress(codes(picked), seen.rules)
    fits = [c for c in progress.fits if any(sh.validate_action(seen, way) for way in ways(c))]
    feedback = {
        "trays": [],
        "note": sh.describe(progress, seen) if len(picked) > 1 else None,
        "fits": [str(card) for card in fits],
        "blamed": list(blame(progress, [picked])),
    }
    return feedback, ways()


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


def arranged(seen: sh.View) -> list[list[str]]:
    """The cards for each tray that bring the hand nearest to the contract."""
    groups = sh.arrange(seen.hand, seen.rules, seen.round).groups
    return [[str(card) for card in group] for group in groups]

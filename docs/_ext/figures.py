"""A variant's figures, each in a few words, from its `Rules`."""

import shanghai_rules as sh
from shanghai_rules._base.wording import counted
from shanghai_rules._formats.rulebook import LAST_CARD, Phrasing
from shanghai_rules._options.choices import LastCard
from shanghai_rules._options.wild_options import by_kind

_ACE = {
    "high": "high only",
    "either": "high or low",
    "low": "low only",
    "around": "high, low or both",
}
_WILD_LIMITS = {
    "none": "none",
    "one": "one at most",
    "minority": "under half the cards",
    "half": "up to half the cards",
    "two-naturals": "all but two cards",
    "one-natural": "all but one card",
    "any": "any number",
}


def key_figures(rules):
    """What opens a rulebook: for each figure its label, the rule that states it, and its value."""
    table, deal, melds = Phrasing(rules), rules.deal, rules.melds
    decks = " to ".join(
        map(str, sorted({_decks(rules, deal.min_players), _decks(rules, deal.max_players)}))
    )
    jokers = f"{counted(deal.jokers_per_deck, 'joker')} each"
    if not table.rounds_where("jokers"):
        jokers = "no jokers"
    elif deal.jokers != "per-deck":
        jokers = "{deal.jokers|joker}"
    rows = [
        ("Players", "pack.players", "{players}"),
        ("Decks", "pack.cards", f"{decks}, with {jokers}"),
        ("{Rounds}", "deal.contracts", str(rules.rounds)),
        ("Cards dealt", "deal.cards", "{deal.cards}"),
        ("Smallest melds", "meld.size", "{a set} of {melds.min_set}, {a run} of {melds.min_run}"),
        ("Ace in {a run}", "run.ace", _ACE[melds.ace]),
    ]
    if melds.max_run:
        rows.append(("Longest {run}", "run.sequence", "{longest run}"))
    if table.rounds_where("wild cards"):
        rows += _wild_figures(table)
    rows.append(("{Buys}", "buy.limit", _buys(rules.buying)))
    if not rules.buying.free_discard:
        rows.append(("Free discard", "buy.not-free", "only in the first turn of {a round}"))
    if table.rounds_where("buying.limit != 0"):
        rows.append(("Penalty cards", "buy.penalty", "{buying.penalty}"))
    return [
        *[(label, rule_id, table.fill(value)) for label, rule_id, value in rows],
        ("Last card", "end.out", _last_card(table)),
        ("Winner", "score.winner", f"{'lowest' if rules.scoring.lowest_wins else 'highest'} total"),
    ]


def finer_points(rules):
    """The other ways in which the variants differ, as rows like those of `key_figures`."""
    lay_down, buying, full_at = rules.lay_down, rules.buying, rules.melds.full_at
    bonus = rules.deal.perfect_cut_bonus
    scored = "cards still held" if rules.scoring.lowest_wins else "cards melded"
    dealer = {"high-card": "highest card", "low-card": "lowest card", "first-seat": "first seat"}
    rows = [
        ("What is scored", "score.values", scored),
        ("Longer melds in a lay-down", "contract.shape", not lay_down.exact_size),
        ("Two sets of one rank", "contract.same-rank", lay_down.same_rank_sets),
        ("Consecutive runs", "contract.consecutive-runs", lay_down.consecutive_runs),
        ("New melds once down", "turn.new-melds", rules.play.new_melds),
        ("Cap on a growing meld", "lay-off.full", f"{full_at} cards" if full_at else "none"),
        ("Buying your own discard", "buy.own-discard", buying.own_discard),
        ("A buy puts the next discard on offer", "buy.uncovered", buying.uncovered),
        ("“Shanghai!” calls", "shanghai.calls", rules.play.shanghai_calls),
        ("First dealer", "deal.dealer", dealer[rules.deal.first_dealer]),
        ("Perfect cut", "deal.perfect-cut", f"{bonus} points" if bonus else False),
    ]
    words = {True: "yes", False: "no"}
    return [(label, rule_id, words.get(value, value)) for label, rule_id, value in rows]


def _wild_figures(table):
    melds, wilds = table.rules.melds, table.fill("{Wilds}")
    if table.rounds_where("wild faces"):
        names = {"jokers": "every joker", "melds.wild_twos": "every two"}
        names["melds.wild_cards"] = "{wild cards}"
        which = ", ".join(name for when, name in names.items() if table.rounds_where(when))
        yield wilds, "meld.readings", which
    limits = by_kind(melds.wild_limit)
    if len(set(limits.values())) == 1:
        yield f"{wilds} in a meld", "meld.jokers", _WILD_LIMITS[melds.wild_limit]
    else:
        for kind, limit in limits.items():
            yield f"{wilds} in {{a {kind}}}", "meld.jokers", _WILD_LIMITS[limit]
    if melds.wild_gap:
        yield (
            f"{wilds} apart",
            "run.wild-gap",
            "by {melds.wild_gap|natural card} or more in {a run}",
        )
    if not table.rules.play.discard_wilds:
        yield "Discarding {a wild}", "discard.wild", "only if all your cards are wild"


def _decks(rules, players):
    return rules.pack(players).count(sh.CARDS[0])


def _buys(buying):
    if isinstance(buying.limit, tuple):
        return "as the list of contracts shows"
    if not buying.limit:
        return "no limit" if buying.limit is None else "none"
    per = {"game": "the whole game", "round": "each {round}", "carried": "each {round}, carried on"}
    return f"{buying.limit} in {per[buying.per]}"


def _last_card(table):
    conditions = {way: f"ending.last_card = {way}" for way in LastCard}
    used = {
        way: condition for way, condition in conditions.items() if table.rounds_where(condition)
    }
    when = " {in those rounds}" if len(used) > 1 else ""
    return ", ".join(table.fill(LAST_CARD[way] + when, used[way]) for way in used)
